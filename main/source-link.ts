import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { homepageOf } from '#shared/homepage.ts';

/** From package.json. While there is none, Source Code is not offered. */
export const HOMEPAGE = homepageOf(JSON.parse(readFileSync(join(app.getAppPath(), 'package.json'), 'utf8')));
