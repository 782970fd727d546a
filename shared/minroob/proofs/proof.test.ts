import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawSome, seededRandom } from '../../random.ts';
import { gameWith, playAll } from '../../testing/games.ts';
import { anySmallView, fittingLayouts } from '../../testing/layouts.ts';
import { positionsWithCertainMine } from '../../testing/positions.ts';
import { range } from '../../values.ts';
import { ruledOutCells } from '../clues/clues.ts';
import { neighbourTable } from '../geometry/shape.ts';
import { dealPosition } from '../position/position.ts';
import { MINE } from '../position/types.ts';
import { sceneOf } from '../rules/game.ts';
import { cellsOf, deduce, deduceFrom, knownOf, TOTAL } from './deduction.ts';
import { ANY_MINE, conclusionOf, proofOf } from './proof.ts';
import { stepsOf } from './reasoner.ts';

/** Whether the cells can be filled in so that each number gets what it needs. It tries them one by one. */
function canFill(cells, numbers, at = 0, failed = new Set()) {
  if (at === cells.length) return numbers.every(({ needs }) => needs === 0);
  const key = `${at} ${numbers.map(({ needs }) => needs)}`;
  if (failed.has(key) || numbers.some(({ needs }) => needs < 0)) return false;
  const withMine = numbers.map((each) => ({
    ...each,
    needs: each.needs - Number(each.possible.includes(cells[at])),
  }));
  if ([numbers, withMine].some((each) => canFill(cells, each, at + 1, failed))) return true;
  failed.add(key);
  return false;
}

function isForced(numbers, cell, isMine) {
  const others = [...new Set(numbers.flatMap(({ possible }) => possible))].filter((each) => each !== cell);
  const opposite = numbers.map((each) => ({
    ...each,
    needs: each.needs - Number(!isMine && each.possible.includes(cell)),
  }));
  return !canFill(others, opposite);
}

function numbersOf(view, by, earlier = []) {
  const [mines, safe] = [earlier.flatMap((step) => step.mines), earlier.flatMap((step) => step.safe)];
  return by.map((number) => {
    const reach = number === TOTAL ? [...view.cells.keys()] : neighbourTable(view.n)[number];
    const found = reach.filter((cell) => view.cells[cell] === MINE || mines.includes(cell));
    return {
      needs: (number === TOTAL ? view.mines : view.cells[number]) - found.length,
      possible: reach.filter(
        (cell) => view.cells[cell] === null && !mines.includes(cell) && !safe.includes(cell),
      ),
    };
  });
}

const isSound = (view, proof) =>
  proof.every(({ by, mines, safe }, at) => {
    const numbers = numbersOf(view, by, proof.slice(0, at));
    return (
      mines.every((cell) => isForced(numbers, cell, true)) &&
      safe.every((cell) => isForced(numbers, cell, false))
    );
  });

/** Every proof that has one number or one cell less. */
const weakened = (proof) =>
  proof.flatMap((step, at) =>
    (at < proof.length - 1 ? ['by', 'mines', 'safe'] : ['by']).flatMap((part) =>
      step[part].map((_, index) => proof.with(at, { ...step, [part]: step[part].toSpliced(index, 1) })),
    ),
  );

it('decides exactly the cells that up to three numbers force', () => {
  const anyCells = fc.subarray(range(9), { minLength: 1 });
  fc.assert(
    fc.property(
      fc.subarray(range(9)),
      fc.array(anyCells, { minLength: 1, maxLength: 3 }),
      (mines, reaches) => {
        const numbers = reaches.map((possible, cell) => ({
          cell,
          possible,
          needs: possible.filter((each) => mines.includes(each)).length,
        }));
        const found = deduce(numbers);
        for (const cell of new Set(reaches.flat()))
          expect([found.mines.includes(cell), found.safe.includes(cell)]).toEqual([
            isForced(numbers, cell, true),
            isForced(numbers, cell, false),
          ]);
      },
    ),
    { numRuns: 600 },
  );
});

describe('in games of Hard against Hard', () => {
  const views = [
    ...range(25).flatMap((game) => positionsWithCertainMine(4, 9, `quick ${game}`)),
    ...range(25).flatMap((game) => positionsWithCertainMine(5, 15, `classic ${game}`)),
  ];
  const proved = views.map((view) => ({ view, proof: proofOf(view) })).filter(({ proof }) => proof);

  it('proves nearly every certain mine, with steps of every width', () => {
    expect(proved.length / views.length).toBeGreaterThan(0.95);
    expect(new Set(proved.flatMap(({ proof }) => proof.map(({ by }) => by.length)))).toEqual(
      new Set([1, 2, 3]),
    );
  });

  it('takes steps that follow from their own numbers, and ends in a mine', () => {
    for (const { view, proof } of proved) {
      expect(isSound(view, proof)).toBe(true);
      expect(conclusionOf(proof).isMine).toBe(true);
    }
  });

  it('keeps no step, number or cell that the mine does not need', () => {
    for (const { view, proof } of proved) {
      expect(proof.every((step) => cellsOf(step).length > 0)).toBe(true);
      expect(weakened(proof).filter((each) => isSound(view, each))).toEqual([]);
    }
  });

  it('compares no numbers where one at a time will do', () => {
    for (const { view, proof } of proved) {
      const numbers = [TOTAL, ...view.cells.keys()].filter((cell) => cell === TOTAL || view.cells[cell] > 0);
      const safe = numbersOf(view, numbers).flatMap(({ needs, possible }) => (needs === 0 ? possible : []));
      const isPlain = numbersOf(view, numbers, [{ mines: [], safe }]).some(
        ({ needs, possible }) => needs > 0 && needs === possible.length,
      );
      expect(proof.every(({ by }) => by.length === 1)).toBe(isPlain);
    }
  });

  it('spends no step on cells that are given as ruled out', () => {
    for (const { view } of proved) {
      const ruledOut = ruledOutCells(view);
      const proof = proofOf(view, ANY_MINE, knownOf(view, ruledOut));
      expect(proof.flatMap(cellsOf).filter((cell) => ruledOut[cell])).toEqual([]);
    }
  });
});

it('proves of any cell only what every layout agrees on', () => {
  fc.assert(
    fc.property(anySmallView(12), (view) => {
      const layouts = fittingLayouts(view);
      for (const cell of view.cells.keys()) {
        const proof = proofOf(view, (each) => each === cell);
        if (!proof) continue;
        expect(isSound(view, proof)).toBe(true);
        const { isMine } = conclusionOf(proof);
        expect(layouts.every((mines) => mines.includes(cell) === isMine)).toBe(true);
      }
    }),
    { numRuns: 60 },
  );
});

it('counts the total as a number, and has no proof of a guess', () => {
  expect(proofOf(sceneOf(gameWith(2, [0, 1])))).toBeNull();
  const view = { n: 2, mines: 8, cells: new Array(8).fill(null) };
  expect(proofOf(view)).toEqual([{ by: [TOTAL], mines: [0], safe: [] }]);
  expect(proofOf(sceneOf(playAll(gameWith(3, [18, 21, 26]), [2])))).toHaveLength(1);
});

it('finds a step wherever up to three numbers force a cell', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 3, max: 9 }), (seed, clues) => {
      const { mines } = dealPosition(3, 9, `${seed}`, 1);
      const safe = range(27).filter((cell) => !mines.includes(cell));
      const view = sceneOf(playAll(gameWith(3, mines), drawSome(safe, clues, seededRandom(`clues ${seed}`))));
      const known = knownOf(view);
      const numbers = [TOTAL, ...view.cells.keys()].filter((cell) => view.cells[cell] !== null);
      let groups = [[]];
      for (const kinds of [[1], [2], [3, 'rings']]) {
        groups = groups.flatMap((group) =>
          numbers.filter((cell) => group.every((other) => other < cell)).map((cell) => [...group, cell]),
        );
        const forced = new Set(groups.flatMap((by) => cellsOf(deduceFrom(view, known, by))));
        expect(new Set(kinds.flatMap((kind) => stepsOf(view, known, kind).flatMap(cellsOf)))).toEqual(forced);
        if (forced.size > 0) return;
      }
    }),
    { numRuns: 400 },
  );
});
