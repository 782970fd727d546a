import { fail, type Result, succeed } from './result.ts';

// Every host has TextDecoder, but its type comes only with the DOM or with Node.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

function utf16Encoding([first, second]: Uint8Array): string | null {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without a byte order mark, the zero half of the first character gives UTF-16 away.
  if (first && second === 0) return 'utf-16le';
  if (first === 0 && second) return 'utf-16be';
  return null;
}

/** The text of a file in UTF-8 or UTF-16, less any byte order mark; null if it is neither. */
export function decodeText(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(utf16Encoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Trims, and composes accents, which systems type in different ways. */
export function parseText(text: string, max: number): Result<string> {
  const tidy = text.trim().normalize();
  return tidy.length <= max ? succeed(tidy) : fail('textTooLong', { max, length: tidy.length });
}
