// A code is eight symbols: the puzzle's kind, four for its number, and three that check the rest.
import { withLatinDigits } from '../messages/digits.ts';
import type { Random } from '../random.ts';
import { fail, type Result, succeed } from '../result.ts';
import { range } from '../values.ts';
import { indexOfKind, kindOf, PUZZLE_KINDS, type PuzzleKind } from './making/recipes.ts';

/** None looks like another. There are 31, a prime, as the check needs. */
const SYMBOLS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const SERIAL_LENGTH = 4;
const CHECK_LENGTH = 3;
const CODE_LENGTH = 1 + SERIAL_LENGTH + CHECK_LENGTH;

/** Each symbol has its weight from a Cauchy matrix, so that any one, two or three wrong symbols show. */
function checkOf(values: readonly number[]): number[] {
  const base = SYMBOLS.length;
  const inverseOf = (value: number): number => range(base).findIndex((other) => (value * other) % base === 1);
  return range(CHECK_LENGTH).map(
    (row) => values.reduce((sum, value, at) => sum + value * inverseOf(row + at + 1), row + 1) % base,
  );
}

export function drawCode(kind: PuzzleKind, random: Random): string {
  const values = [indexOfKind(kind), ...range(SERIAL_LENGTH).map(() => random.below(SYMBOLS.length))];
  return [...values, ...checkOf(values)].map((value) => SYMBOLS[value]).join('');
}

export function formatCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}

/** Reads a code as people type and paste it. */
export function parseCode(typed: string): Result<PuzzleKind & { readonly code: string }> {
  const code = withLatinDigits(typed.normalize('NFKC'))
    .replace(/[\s\p{Cf}\p{P}]/gu, '')
    .toUpperCase();
  const symbols = [...code];
  const stranger = symbols.find((symbol) => !SYMBOLS.includes(symbol));
  if (stranger) return fail('codeSymbol', { symbol: stranger });
  if (symbols.length !== CODE_LENGTH)
    return fail('codeLength', { length: symbols.length, wanted: CODE_LENGTH });
  const values = symbols.map((symbol) => SYMBOLS.indexOf(symbol));
  if (`${checkOf(values.slice(0, -CHECK_LENGTH))}` !== `${values.slice(-CHECK_LENGTH)}`)
    return fail('codeMistyped');
  const kind = PUZZLE_KINDS.at(values[0]);
  return kind ? succeed({ ...kindOf(kind), code }) : fail('codeNewer');
}
