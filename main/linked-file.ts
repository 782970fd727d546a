import { createHash } from 'node:crypto';
import { type FSWatcher, realpathSync, watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { MAX_FILE_MEGABYTES } from '#shared/minroob/files/limits.ts';
import { readGame } from '#shared/minroob/files/read-game.ts';
import type { FileLink } from '#shared/store/games.ts';
import { holdsUndigestedGame } from '#shared/store/migrations.ts';
import { readLimited } from './disk.ts';

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('base64');
}

/** Whether a file still holds what its game last read from it or wrote to it. */
export async function stateOfFile({
  path,
  digest,
  fingerprint,
}: FileLink): Promise<'same' | 'other' | 'missing'> {
  const bytes = await readLimited(path, MAX_FILE_MEGABYTES);
  if (!bytes.ok) return bytes.problem.code === 'fileMissing' ? 'missing' : 'other';
  const isSame = digest
    ? digestOf(bytes.value) === digest
    : holdsUndigestedGame(await readGame(bytes.value), fingerprint);
  return isSame ? 'same' : 'other';
}

/** Watches the file of the game in progress. */
export class LinkedFile {
  isSame = true;
  #link: FileLink | null = null;
  #watcher: FSWatcher | null = null;
  #checks = 0;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  follow(link: FileLink | null): void {
    if (link === this.#link) return;
    this.#link = link;
    this.isSame = true;
    this.#watcher?.close();
    this.#watcher = null;
    void this.check();
    if (!link) return;
    try {
      // The folder, since a file that is saved whole is a new file each time.
      // By its long name: Node's watcher misreads one of Windows' short ones, such as RUNNER~1.
      this.#watcher = watch(
        realpathSync.native(dirname(link.path)),
        { persistent: false },
        (_event, name) => {
          if (name === null || name === basename(link.path)) void this.check();
        },
      ).on('error', () => this.check());
    } catch {
      // Not every folder can be watched. The window also checks when it gets the focus.
    }
  }

  async check(): Promise<void> {
    const check = ++this.#checks;
    const isSame = this.#link === null || (await stateOfFile(this.#link)) === 'same';
    if (check !== this.#checks || isSame === this.isSame) return;
    this.isSame = isSame;
    this.#onChange();
  }
}
