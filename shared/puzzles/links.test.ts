import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../random.ts';
import { drawCode, formatCode } from './codes.ts';
import { formatFigureCode } from './figure-code.ts';
import released from './fixtures/figure-code.json' with { type: 'json' };
import { figurePuzzle } from './identity.ts';
import { findPuzzle } from './links.ts';
import { SCULPTURES } from './sculptures.ts';

const CODE = drawCode({ n: 4, grade: 'tricky' }, seededRandom('shared'));

it.each([
  [`Minroob ${formatCode(CODE)}, Tricky 4×4×4: 1:02, clean ★`, `code-${CODE}`],
  [`مین‌روب \u2068${formatCode(CODE)}\u2069، دشوار ۴×۴×۴: ۱:۰۲`, `code-${CODE}`],
  [`see https://example.org/play/#code-${CODE}`, `code-${CODE}`],
  ['Minroob Feb 3, 2027, Gentle 5×5×5: 0:40 #daily-2027-02-03-gentle', 'daily-2027-02-03-gentle'],
  ['Minroob Lines 2, Tricky: 3:10 #sculpture-lines-2', 'sculpture-lines-2'],
])('finds the puzzle in %s', (line, id) => {
  expect(findPuzzle(line).value.puzzle.id).toBe(id);
});

it('says what is wrong with a shared line', () => {
  const mistyped = formatCode(CODE).replace(/.$/, (last) => (last === 'A' ? 'B' : 'A'));
  expect(findPuzzle(`Minroob ${mistyped}, Tricky`).problem.code).toBe('codeMistyped');
  expect(findPuzzle('Minroob Feb 3, 2027, Tricky 4×4×4: 0:40').problem.code).toBe('codeMissing');
});

const SENT = SCULPTURES.map(({ grade, start, colours }) => ({
  grade,
  start: { ...start, title: '<b>فیل</b>', colours: [...colours.values()] },
}));

it('opens a sent figure as the same puzzle, also from a line that was broken or put in capitals', () => {
  for (const { grade, start } of SENT) {
    const link = `https://example.org/#${formatFigureCode({ grade, start })}`;
    for (const text of [`Try ${link} now`, link.toUpperCase(), link.replace(/.{72}/g, '$&\r\n')])
      expect(findPuzzle(text).value).toEqual({ puzzle: figurePuzzle(start, grade), start });
  }
});

it('opens a figure that was sent from the first release that could', () => {
  expect(findPuzzle(released.code).value).toMatchObject({ start: released.start });
});

it('says of any link with a slip in its code that it has a typing mistake', () => {
  const names = fc.constantFrom(
    `code-${CODE}`,
    formatFigureCode(SENT[39]),
    'sculpture-lines-2',
    'daily-2027-02-03-mixed',
  );
  fc.assert(
    fc.property(names, fc.nat(), fc.constantFrom('', 'q', 'o', 'zz'), (name, where, typed) => {
      const at = name.indexOf('-') + 1 + (where % (name.length - name.indexOf('-') - 1));
      const slipped = name.slice(0, at) + typed + name.slice(at + 1);
      fc.pre(slipped.toLowerCase() !== name.toLowerCase());
      expect(findPuzzle(`https://play-here.example.org/#${slipped}`).problem.code).toBe('codeMistyped');
    }),
    { numRuns: 500 },
  );
});
