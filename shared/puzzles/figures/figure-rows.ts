// The lines of a typed figure, and the cells in each.
import { withLatinDigits } from '../../messages/digits.ts';
import { type Failure, fail } from '../../result.ts';

export const [MINE_SIGN, SAFE_SIGN, HOLE_SIGN] = '#.-';
/** The signs that people type for a mine and for a safe cell. A file keeps to one pair. */
const SIGN_PAIRS = [MINE_SIGN + SAFE_SIGN, 'x.', '*.', 'xo', '10'];
const ANY_SIGN = new Set([...SIGN_PAIRS.join(''), HOLE_SIGN]);

/** One that is not blank. */
export interface Line {
  /** From 1. */
  readonly number: number;
  readonly typed: string;
  /** With plain forms for what keyboards and word processors put in, such as an ellipsis. */
  readonly text: string;
  /** Without spaces, in lower case. */
  readonly signs: string;
}

/** A line end that was converted twice is still one. */
export function linesOf(text: string): Line[] {
  return text.split(/\r{0,3}\n|\r/).flatMap((typed, at) => {
    const text = withLatinDigits(typed.normalize('NFKC'))
      .replace(/\p{Cf}/gu, '')
      .trimEnd();
    return text ? { number: at + 1, typed, text, signs: text.replace(/\s/g, '').toLowerCase() } : [];
  });
}

export function isSign(sign: string): boolean {
  return ANY_SIGN.has(sign);
}

/** The pair that most of the cells are written in. */
export function signPairOf(rows: readonly Line[]): string {
  const signs = [...rows.map((row) => row.signs).join('')];
  const counts = SIGN_PAIRS.map((pair) => signs.filter((sign) => pair.includes(sign)).length);
  return signs.includes(MINE_SIGN) ? SIGN_PAIRS[0] : SIGN_PAIRS[counts.indexOf(Math.max(...counts))];
}

export function straysIn({ signs }: Line, pair: string): string[] {
  return [...signs].filter((sign) => !(pair + HOLE_SIGN).includes(sign));
}

function indentOf({ text }: Line): number {
  return text.length - text.trimStart().length;
}

/** Spaces may part the cells, if they do so everywhere alike. Any other might be meant as a cell. */
export function faultInRows(rows: readonly Line[], pair: string): Failure | null {
  const gapsOf = ({ text }: Line): string[] => text.trim().split(/\S/u).slice(1, -1);
  const [first] = rows;
  const [gap = ''] = gapsOf(first);
  for (const row of rows) {
    const { number: line, text, signs } = row;
    const [stray] = straysIn(row, pair);
    const column = text.toLowerCase().indexOf(stray) + 1;
    if (stray)
      return fail('figureSign', { line, column, sign: text.slice(column - 1, column - 1 + stray.length) });
    if (gapsOf(row).some((other) => other !== gap)) return fail('figureSpace', { line });
    if (indentOf(row) !== indentOf(first)) return fail('figureIndent', { line, first: first.number });
    if (signs.length !== first.signs.length)
      return fail('figureRow', { line, length: signs.length, wanted: first.signs.length });
  }
  return null;
}
