import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, shell } from 'electron';
import { homepageOf } from '#shared/homepage.ts';

/** Opens package.json's `homepage` in the player's browser. Returns false while there is none. */
export async function openSource(): Promise<boolean> {
  const homepage = homepageOf(JSON.parse(await readFile(join(app.getAppPath(), 'package.json'), 'utf8')));
  if (homepage) await shell.openExternal(homepage);
  return homepage !== null;
}
