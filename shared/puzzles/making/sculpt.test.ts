import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cubeShape, placeOf } from '../../minroob/geometry/shape.ts';
import { seededRandom } from '../../random.ts';
import { gradeOf, slipsIn } from '../../testing/puzzles.ts';
import { range } from '../../values.ts';
import { parseFigureText } from '../figures/figure-text.ts';
import released from '../fixtures/sculptures.json' with { type: 'json' };
import { SCULPTURE_PUZZLES } from '../identity.ts';
import { PACKS, SCULPTURES } from '../sculptures.ts';
import { MOST_IDLE_SHARE, puzzleOfFigure } from './figure-puzzle.ts';
import { hardStepsOf } from './grading.ts';
import { PUZZLE_GRADES } from './recipes.ts';
import { idleShareOf, sculpt, USUAL_CLUES } from './sculpt.ts';

const digestOf = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
const figureOf = (text) => parseFigureText(text).value.choices[0].figure;

it.each(SCULPTURE_PUZZLES)(
  '$name has its grade, needs no guess, and is as it was released',
  ({ id, start, grade }) => {
    expect(gradeOf(start)).toBe(grade);
    expect(slipsIn(start)).toEqual([]);
    expect(digestOf(start)).toBe(released.sculptures[id]);
  },
);

it('has forty, half of them with four hard steps, and none that is its own mirror image', () => {
  expect(SCULPTURES.length).toBeGreaterThanOrEqual(40);
  expect(
    SCULPTURES.filter(({ start, grade }) => hardStepsOf(start, grade).length >= 4).length,
  ).toBeGreaterThanOrEqual(20);
  const isMirrored = ({ start: { shape, mines } }) =>
    ['layer', 'row', 'column'].some((axis) => {
      const places = mines.map((cell) => placeOf(shape, cell));
      const keys = new Set(places.map((place) => JSON.stringify(place)));
      return places.every((place) =>
        keys.has(JSON.stringify({ ...place, [axis]: shape[`${axis}s`] - 1 - place[axis] })),
      );
    });
  expect(SCULPTURES.filter(isMirrored).map(({ name }) => name)).toEqual([]);
});

it('gives each pack its own idea', () => {
  const ideasOf = ({ start: { shape, subtotals, silent } }) =>
    [shape.faceCounters, subtotals, shape.holes, silent].map(({ length }) => Number(length > 0)).join('');
  const ideas = PACKS.map((id) => [...new Set(SCULPTURES.filter(({ pack }) => pack === id).map(ideasOf))]);
  expect(ideas).toEqual([['0000'], ['1000'], ['0100'], ['0011'], ['1111']]);
});

it('makes a sound puzzle of any figure, or says why not', () => {
  const signs = fc.array(fc.constantFrom('#', '#', '.', '.', '.', '.', '-'), {
    minLength: 48,
    maxLength: 48,
  });
  let made = 0;
  fc.assert(
    fc.property(
      signs,
      fc.constantFrom(...PUZZLE_GRADES),
      fc.constantFrom(undefined, USUAL_CLUES, { ...USUAL_CLUES, faces: 0 }),
      (all, wanted, clues) => {
        const text = range(12)
          .map((row) => `${all.slice(4 * row, 4 * row + 4).join('')}\n${row % 4 === 3 ? '\n' : ''}`)
          .join('');
        const figure = figureOf(text);
        const puzzle = puzzleOfFigure(figure, { grade: wanted, clues, drafts: 2 });
        if (!puzzle.ok) return void expect(puzzle.problem.code).toBe('figureNeedsGuess');
        const { start, grade } = puzzle.value;
        made++;
        expect(gradeOf(start)).toBe(grade);
        expect([start.mines, slipsIn(start)]).toEqual([figure.mines, []]);
      },
    ),
    { numRuns: 25 },
  );
  expect(made).toBeGreaterThan(12);
});

const cube = (n, isMine) => ({
  title: '',
  shape: cubeShape(n),
  mines: range(n ** 3).filter((cell) => isMine(Object.values(placeOf(cubeShape(n), cell)))),
});

it.each([
  ['a plus', cube(5, (place) => place.filter((at) => at === 2).length > 1), 'gentle', 'tricky'],
  ['a hollow box', cube(5, (place) => place.some((at) => at % 4 === 0)), 'gentle', 'tricky'],
  ['a speck', figureOf('#..\n...'), 'fiendish', 'tricky'],
])('gives %s the nearest grade that works', (_what, figure, wanted, grade) => {
  expect(puzzleOfFigure(figure, { grade: wanted, drafts: 2 }).value.grade).toBe(grade);
});

it('passes over a start that is nearly all open', () => {
  const lopsided = range(60)
    .map((seed) => seededRandom(`${seed}`))
    .map((random) => cube(3, () => random.below(10) < 7))
    .filter((figure) => {
      const start = sculpt(figure, { grade: 'gentle' });
      return start && idleShareOf(start) > MOST_IDLE_SHARE;
    });
  const made = lopsided.map((figure) => puzzleOfFigure(figure, { grade: 'gentle' }).value.start);
  expect(made.length).toBeGreaterThan(3);
  expect(made.filter((start) => idleShareOf(start) > MOST_IDLE_SHARE)).toEqual([]);
});

it('refuses a figure whose only safe cell could only be guessed', () => {
  expect(puzzleOfFigure(figureOf('##\n#.'), { grade: 'gentle' }).problem.code).toBe('figureNeedsGuess');
});

it.each(released.figures)('gives a figure its released $grade puzzle', ({ text, grade, digest }) => {
  const { title: _title, ...start } = puzzleOfFigure(figureOf(text), { grade }).value.start;
  expect(digestOf(start)).toBe(digest);
});
