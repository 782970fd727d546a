import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../random.ts';
import { drawCode, formatCode, parseCode } from './codes.ts';
import { kindOf, PUZZLE_KINDS } from './making/recipes.ts';

const SYMBOLS = [...'23456789ABCDEFGHJKMNPQRSTUVWXYZ'];
const anyCode = fc
  .tuple(fc.constantFrom(...PUZZLE_KINDS), fc.string())
  .map(([kind, seed]) => ({ ...kindOf(kind), code: drawCode(kind, seededRandom(seed)) }));

it('reads a code in any case, with stray spaces and other digits', () => {
  fc.assert(
    fc.property(anyCode, fc.constantFrom(0x30, 0x660, 0x6f0, 0xff10), (puzzle, zero) => {
      const digits = formatCode(puzzle.code).replace(/\d/g, (digit) =>
        String.fromCharCode(zero + Number(digit)),
      );
      const typed = `\u200f ${[...digits.toLowerCase()].join('\u00a0')}.\u200c\n`;
      expect(parseCode(typed)).toEqual({ ok: true, value: puzzle });
    }),
  );
});

it('refuses a code with up to three wrong symbols', () => {
  const slips = fc.array(fc.tuple(fc.nat(7), fc.constantFrom(...SYMBOLS)), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(anyCode, slips, ({ code }, slips) => {
      const typed = slips.reduce((symbols, [at, symbol]) => symbols.with(at, symbol), [...code]).join('');
      fc.pre(typed !== code);
      expect(parseCode(typed).problem.code).toBe('codeMistyped');
    }),
    { numRuns: 5000 },
  );
});

it.each([
  ['', { code: 'codeLength', values: { length: 0, wanted: 8 } }],
  ['ABCD-234', { code: 'codeLength', values: { length: 7, wanted: 8 } }],
  ['ABCD-234o', { code: 'codeSymbol', values: { symbol: 'O' } }],
  ['2222-2222', { code: 'codeMistyped' }],
])('says what is wrong with "%s"', (typed, problem) => {
  expect(parseCode(typed)).toEqual({ ok: false, problem });
});
