import { fail, type Result, succeed } from './result.ts';

/** Trims, and composes accents, which systems type in different ways. */
export function parseText(text: string, max: number): Result<string> {
  const tidy = text.trim().normalize();
  return tidy.length <= max ? succeed(tidy) : fail('textTooLong', { max, length: tidy.length });
}
