import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import type { Result } from './result.ts';
import { fail, succeed } from './result.ts';

/** The text of a file: UTF-8, unless a byte order mark says otherwise. */
export function decodeText(bytes: Uint8Array): Result<string> {
  try {
    return succeed(new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes));
  } catch {
    return fail('notText');
  }
}
