import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { readLimited, writeWhole } from './disk.ts';

let folder: string;
let file: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'minroob-disk-'));
  file = join(folder, 'game');
  writeFileSync(file, 'old');
});

afterEach(() => {
  chmodSync(folder, 0o700);
  rmSync(folder, { recursive: true });
});

const refusal = (code: string) => ({ ok: false, problem: expect.objectContaining({ code }) });

it('replaces a file and leaves nothing else behind', () => {
  expect(writeWhole(file, 'new').ok).toBe(true);
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['game'], 'new']);
});

it('does not make a vanished folder again', () => {
  expect(writeWhole(join(folder, 'gone', 'game'), 'new')).toEqual(refusal('folderMissing'));
  expect(readdirSync(folder)).toEqual(['game']);
});

it('says why a file cannot be read', async () => {
  truncateSync(file, 11 * 2 ** 20);
  expect(await readLimited(file, 10)).toEqual(refusal('fileTooLarge'));
  expect(await readLimited(folder, 10)).toEqual(refusal('notAFile'));
  expect(await readLimited(join(folder, 'none'), 10)).toEqual(refusal('fileMissing'));
});

describe.skipIf(process.platform === 'win32')('under the system’s own limits', () => {
  /** In a process of its own, which can give up root and take a limit on the size of its files. */
  function writeAsUser(blocks: string) {
    const script = `
      const { writeWhole } = await import('./main/disk.ts');
      if (process.getuid() === 0) process.setuid(65534);
      console.log(JSON.stringify(writeWhole(process.argv[1], 'x'.repeat(2 ** 22))));`;
    const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script, file];
    return JSON.parse(
      execFileSync('sh', ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', ...node], { encoding: 'utf8' }),
    );
  }

  it.each([
    ['there is no room', 0o777, 0o666, '1000', 'diskFull'],
    ['its folder is read-only', 0o555, 0o666, 'unlimited', 'readOnly'],
    ['it is read-only', 0o777, 0o444, 'unlimited', 'readOnly'],
  ])('keeps the old file whole when %s', (_cause, folderMode, fileMode, blocks, code) => {
    chmodSync(file, fileMode);
    chmodSync(folder, folderMode);
    expect(writeAsUser(blocks)).toEqual(refusal(code));
    expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['game'], 'old']);
  });
});
