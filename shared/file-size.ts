import { type Failure, fail } from './result.ts';

export const MEGABYTE = 1024 * 1024;

/** Refuses a file of `bytes` that is past its limit. */
export function checkFileSize(bytes: number, maxMegabytes: number): Failure | null {
  return bytes > maxMegabytes * MEGABYTE ? fail('fileTooLarge', { max: maxMegabytes }) : null;
}
