import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';

it('tries again while a file is locked for a moment', async () => {
  const folder = fs.mkdtempSync(join(tmpdir(), 'minroob-shelf-'));
  fs.writeFileSync(join(folder, 'scores.json'), 'text');
  // The library takes its functions from `fs` as it loads.
  const read = vi.spyOn(fs, 'readFileSync');
  const { FolderStorage } = await import('./folder-storage.ts');
  for (const code of ['EBUSY', 'EPERM'])
    read.mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  read.mockClear();
  expect(new FolderStorage(folder).read('scores')).toBe('text');
  expect(read).toHaveBeenCalledTimes(3);
  fs.rmSync(folder, { recursive: true });
});
