import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { access, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { checkFileSize } from '#shared/file-size.ts';
import { type Failure, fail, type ProblemCode, type Result, succeed } from '#shared/result.ts';

/** How long to try again while a file is locked, as it is for a moment under a virus scanner. */
export const LOCK_PATIENCE = { timeout: 1000 };

type Causes = Readonly<Record<string, ProblemCode>>;

const CAUSES: Causes = { EISDIR: 'notAFile', EBUSY: 'fileInUse', ENAMETOOLONG: 'pathTooLong' };
const READ_CAUSES: Causes = {
  ...CAUSES,
  ENOENT: 'fileMissing',
  ENOTDIR: 'fileMissing',
  EACCES: 'readDenied',
  EPERM: 'readDenied',
};
const WRITE_CAUSES: Causes = {
  ...CAUSES,
  ENOENT: 'folderMissing',
  ENOTDIR: 'folderMissing',
  ENOSPC: 'diskFull',
  EDQUOT: 'diskFull',
  EFBIG: 'diskFull',
  EACCES: 'readOnly',
  EPERM: 'readOnly',
  EROFS: 'readOnly',
};

function failureOf(error: unknown, causes: Causes): Failure {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return code in causes ? fail(causes[code]) : fail('system', { detail: code || message });
}

export function readFailure(error: unknown): Failure {
  return failureOf(error, READ_CAUSES);
}

export function writeFailure(error: unknown): Failure {
  return failureOf(error, WRITE_CAUSES);
}

/** Refuses a file past the limit by its size, and a pipe or device, which may never end, by its kind. */
export async function readLimited(path: string, maxMegabytes: number): Promise<Result<Uint8Array>> {
  try {
    const found = await stat(path);
    if (!found.isFile()) return fail('notAFile');
    return (
      checkFileSize(found.size, maxMegabytes) ??
      succeed((await stubborn.retry.readFile(LOCK_PATIENCE)(path)) as Buffer)
    );
  } catch (error) {
    return readFailure(error);
  }
}

/**
 * Either the whole new file is there afterwards, or the whole old one.
 * Not `atomically`: it takes a short write for a whole one, so a filling disk would cut the file.
 */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<Result<null>> {
  const target = await realpath(path).catch(() => path);
  const draft = join(dirname(target), `.${randomUUID()}.tmp`);
  try {
    const old = await stat(target).catch(() => null);
    if (old && !old.isFile()) return fail('notAFile');
    // A rename would replace even a read-only file.
    if (old) await access(target, constants.W_OK);
    await writeFile(draft, content, { mode: old?.mode, flush: true });
    await stubborn.retry.rename(LOCK_PATIENCE)(draft, target);
    return succeed(null);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    return writeFailure(error);
  }
}
