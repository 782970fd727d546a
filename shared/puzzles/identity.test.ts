import { expect, it } from 'vitest';
import { seededRandom } from '../random.ts';
import { drawCode, formatCode } from './codes.ts';
import { dailyPuzzle, findPuzzle, identify, makingOf } from './identity.ts';
import { solvedDays } from './progress.ts';
import { PUZZLE_GRADES } from './recipes.ts';

it('gives a day three puzzles, one of them by its date alone, and any of them keeps the streak', () => {
  const three = PUZZLE_GRADES.map((grade) => dailyPuzzle('2027-02-03', grade));
  expect(three.map((puzzle) => makingOf(puzzle).seed)).toEqual([
    '2027-02-03-gentle',
    '2027-02-03',
    '2027-02-03-fiendish',
  ]);
  expect(three.map(({ id }) => identify(id))).toEqual(three);
  expect([...solvedDays({ solves: { [three[2].id]: {} } })]).toEqual(['2027-02-03']);
});

const CODE = drawCode({ n: 4, grade: 'tricky' }, seededRandom('shared'));

it.each([
  [`Minroob ${formatCode(CODE)}, Tricky 4×4×4: 1:02, clean ★`, `code-${CODE}`],
  [`مین‌روب \u2068${formatCode(CODE)}\u2069، دشوار ۴×۴×۴: ۱:۰۲`, `code-${CODE}`],
  [`see https://example.org/play/#code-${CODE}`, `code-${CODE}`],
  ['Minroob Feb 3, 2027, Gentle 5×5×5: 0:40 #daily-2027-02-03-gentle', 'daily-2027-02-03-gentle'],
  ['Minroob Lines 2, Tricky: 3:10 #sculpture-lines-2', 'sculpture-lines-2'],
])('finds the puzzle in %s', (line, id) => {
  expect(findPuzzle(line).value.id).toBe(id);
});

it('says what is wrong with a shared line', () => {
  const mistyped = formatCode(CODE).replace(/.$/, (last) => (last === 'A' ? 'B' : 'A'));
  expect(findPuzzle(`Minroob ${mistyped}, Tricky`).problem.code).toBe('codeMistyped');
  expect(findPuzzle('Minroob Feb 3, 2027, Tricky 4×4×4: 0:40').problem.code).toBe('codeMissing');
});
