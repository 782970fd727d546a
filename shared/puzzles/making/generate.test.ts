import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { TOTAL } from '../../minroob/clues/clue-id.ts';
import { cubeShape } from '../../minroob/geometry/shape.ts';
import { analyse } from '../../minroob/odds/odds.ts';
import { STANDARD_RULES } from '../../minroob/position/types.ts';
import { cellsOf, deduceFrom } from '../../minroob/proofs/deduction.ts';
import { sceneAt } from '../../minroob/rules/line.ts';
import { unhurried } from '../../testing/layouts.ts';
import { range } from '../../values.ts';
import { puzzleReferee } from '../calls.ts';
import { nextCall } from '../coaching.ts';
import { COURSE_PUZZLES, identify } from '../identity.ts';
import { seededStartOf } from '../seeded-start.ts';
import { Draft } from './draft.ts';
import { generate } from './generate.ts';
import { PUZZLE_GRADES, PUZZLE_KINDS, recipeOf } from './recipes.ts';

const solverOf = ({ n, mines, opened }) => new Draft(cubeShape(n), mines, opened).solver();

/** Tries every number and every pair, with none of the reasoner's ways of finding them. */
function solvesByTrial(puzzle, width) {
  const { position, known } = solverOf(puzzle);
  const faces = new Draft(
    cubeShape(puzzle.n),
    puzzle.mines,
    range(puzzle.n ** 3).filter((cell) => !puzzle.mines.includes(cell)),
  ).solver().position.cells;
  for (let isMoving = true; isMoving; ) {
    const numbers = [TOTAL, ...range(known.length).filter((cell) => position.cells[cell] !== null)];
    const groups = numbers.flatMap((one, at) => [
      [one],
      ...(width > 1 ? numbers.slice(0, at).map((other) => [one, other]) : []),
    ]);
    const steps = groups.map((by) => deduceFrom(position, known, by));
    for (const { mines, safe } of steps) {
      for (const cell of mines) known[cell] = 1;
      for (const cell of safe) [known[cell], position.cells[cell]] = [0, faces[cell]];
    }
    isMoving = steps.some((step) => cellsOf(step).length > 0);
  }
  return puzzle.mines.every((cell) => known[cell] === 1);
}

describe.each(PUZZLE_KINDS.filter(({ n, isMixed }) => n < 6 && !isMixed))('$grade $n³', (kind) => {
  const recipe = recipeOf(kind);
  const puzzles = range(kind.n < 5 ? 5 : 2).map((seed) => ({
    n: recipe.shape.layers,
    ...generate(recipe, `test ${seed}`),
  }));

  it('starts at most half open, and cannot be solved with narrower steps', () => {
    const width = PUZZLE_GRADES.indexOf(kind.grade) + 1;
    for (const puzzle of puzzles) {
      expect(puzzle.opened.length).toBeLessThanOrEqual(kind.n ** 3 / 2);
      if (width < 3) expect(solvesByTrial(puzzle, width)).toBe(true);
      if (width > 1) expect(solvesByTrial(puzzle, width - 1)).toBe(false);
    }
  });

  it('is solved by steps that the exact odds bear out', () => {
    for (const puzzle of puzzles) {
      for (const solver = solverOf(puzzle); !solver.isSolved; ) {
        const position = {
          ...solver.position,
          cells: [...solver.position.cells],
          scores: [0, 0],
          turn: 1,
          rules: STANDARD_RULES,
        } as const;
        const { chances, isExact } = analyse(position, unhurried()).value;
        const steps = solver.advance(recipe.method);
        expect(isExact).toBe(true);
        expect(steps).not.toEqual([]);
        expect(steps.flatMap(({ mines }) => mines).filter((cell) => chances[cell] !== 1)).toEqual([]);
        expect(steps.flatMap(({ safe }) => safe).filter((cell) => chances[cell] !== 0)).toEqual([]);
      }
    }
  });

  it('always has a right hint, also after blind calls', () => {
    for (const [at, puzzle] of puzzles.entries()) {
      const referee = puzzleReferee(puzzle);
      const answer = ({ cell, ...call }) =>
        referee.answer({ player: 1, cell, ply: referee.line.steps.length, call });
      for (let call = 0; ; call++) {
        const scene = sceneAt(referee.line, referee.line.steps.length);
        if (scene.outcome !== null) break;
        const { cell, chance } = nextCall(scene).value;
        const opensRuledOut = at % 2 === 0;
        expect(answer({ cell, says: chance === 1 ? 'mine' : 'safe', opensRuledOut }).isWrong).toBe(false);
        if (call % 5 === 1) answer({ cell: (call * 7) % kind.n ** 3, says: 'safe', opensRuledOut });
      }
    }
  });
});

it.each(COURSE_PUZZLES)('$id needs the idea of its chapter', ({ recipe, seed }) => {
  const puzzle = { n: recipe.shape.layers, ...generate(recipe, seed) };
  expect(solverOf(puzzle).solve(recipe.method)).toBe(true);
  expect(solverOf(puzzle).solve(recipe.notWith ?? recipe.routine)).toBe(false);
});

// Never edited: players have these puzzles' codes, days and solves.
const RELEASED = JSON.parse(readFileSync(new URL('../fixtures/released.json', import.meta.url), 'utf8'));

it.each(RELEASED)('makes $id as it was released', ({ id, ...layout }) => {
  expect(seededStartOf(identify(id))).toMatchObject(layout);
});

it('makes a puzzle in a box with holes and six-neighbour numbers', () => {
  const shape = {
    layers: 3,
    rows: 4,
    columns: 5,
    holes: [0, 4, 27, 32, 59],
    faceCounters: range(20).map((at) => 3 * at + 1),
  };
  const recipe = { ...recipeOf({ n: 4, grade: 'tricky' }), shape, drafts: 1 };
  const { mines, opened } = generate(recipe, 'box');
  expect([...mines, ...opened].filter((cell) => shape.holes.includes(cell))).toEqual([]);
  expect(
    [recipe.method, recipe.routine].map((method) => new Draft(shape, mines, opened).solver().solve(method)),
  ).toEqual([true, false]);
});
