import { cutText } from '../text.ts';
import { MAX_SKIN_NAME_LENGTH } from './strip.ts';

/** Names that differ only in case, spacing or what cannot be seen are one name to a reader. */
export function isNameTaken(name: string, taken: readonly string[]): boolean {
  const plain = (text: string): string =>
    text
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .replace(/\s+/g, ' ')
      .trim()
      .toLowerCase();
  return taken.some((other) => plain(other) === plain(name));
}

/** The name, with a number if it is taken. */
export function freeName(
  wanted: string,
  taken: readonly string[],
  numeral: (number: number) => string,
): string {
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? '' : ` ${numeral(copy)}`;
    const name = cutText(wanted, MAX_SKIN_NAME_LENGTH - suffix.length) + suffix;
    if (name !== '' && !isNameTaken(name, taken)) return name;
  }
}
