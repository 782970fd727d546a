import { fail, type Result, succeed } from './result.ts';

/** Trims, and composes accents, which systems type in different ways. */
export function parseText(text: string, max: number): Result<string> {
  const tidy = text.trim().normalize();
  return tidy.length <= max ? succeed(tidy) : fail('textTooLong', { max, length: tidy.length });
}

/** At most `max` UTF-16 units of the text, never cut within what a reader sees as one character. */
export function cutText(text: string, max: number): string {
  if (text.length <= max) return text;
  return text.slice(0, new Intl.Segmenter().segment(text).containing(max)?.index);
}
