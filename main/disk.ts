import { accessSync, constants, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { checkFileSize } from '#shared/file-size.ts';
import { hashText } from '#shared/random.ts';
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

/** One name for each file, so that kills leave no pile of drafts. */
export function draftPathOf(path: string): string {
  return join(dirname(path), `.${hashText(basename(path))}.tmp`);
}

/**
 * Either the whole new file is there afterwards, or the whole old one and an error.
 * Not `atomically`: it takes a short write for a whole one, so a filling disk would cut the file.
 */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw Object.assign(new Error('Not a file'), { code: 'EISDIR' });
  // A rename would replace even a read-only file.
  if (old) accessSync(path, constants.W_OK);
  const target = old ? realpathSync(path) : path;
  const draft = draftPathOf(target);
  try {
    writeFileSync(draft, content, { mode: old?.mode, flush: true });
    stubborn.retry.renameSync(LOCK_PATIENCE)(draft, target);
  } finally {
    if (statSync(draft, { throwIfNoEntry: false })?.isFile()) rmSync(draft);
  }
}

export function writeWhole(path: string, content: string | Uint8Array): Result<null> {
  try {
    replaceFile(path, content);
    return succeed(null);
  } catch (error) {
    return writeFailure(error);
  }
}
