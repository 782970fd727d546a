import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawSome, seededRandom } from '../../random.ts';
import { gameWith, playAll } from '../../testing/games.ts';
import { anyBoxPosition, anySmallPosition, fittingLayouts } from '../../testing/layouts.ts';
import { positionsWithCertainMine } from '../../testing/positions.ts';
import { range } from '../../values.ts';
import { indexAmong, TOTAL } from '../clues/clue-id.ts';
import { cluesOf, knownOf, ruledOutCells } from '../clues/clues.ts';
import { neighboursOf } from '../geometry/neighbours.ts';
import { cubeShape } from '../geometry/shape.ts';
import { dealPosition } from '../position/position.ts';
import { MINE } from '../position/types.ts';
import { sceneOf } from '../rules/game.ts';
import { cellsOf, deduce, deduceFrom } from './deduction.ts';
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

function numbersOf(position, by, earlier = []) {
  const [mines, safe] = [earlier.flatMap((step) => step.mines), earlier.flatMap((step) => step.safe)];
  return by.map((number) => {
    const subtotal = position.subtotals?.[indexAmong('line', number)];
    const reach =
      number === TOTAL
        ? [...position.cells.keys()]
        : (subtotal?.cells ?? neighboursOf(position.shape).counted[number]);
    const found = reach.filter((cell) => position.cells[cell] === MINE || mines.includes(cell));
    return {
      needs: (number === TOTAL ? position.mines : (subtotal?.count ?? position.cells[number])) - found.length,
      possible: reach.filter(
        (cell) => position.cells[cell] === null && !mines.includes(cell) && !safe.includes(cell),
      ),
    };
  });
}

const isSound = (position, proof) =>
  proof.every(({ by, mines, safe }, at) => {
    const numbers = numbersOf(position, by, proof.slice(0, at));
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
        const numbers = reaches.map((possible, id) => ({
          id,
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
  const proved = views
    .map((position) => ({ position, proof: proofOf(position) }))
    .filter(({ proof }) => proof);

  it('proves nearly every certain mine, with steps of every width', () => {
    expect(proved.length / views.length).toBeGreaterThan(0.95);
    expect(new Set(proved.flatMap(({ proof }) => proof.map(({ by }) => by.length)))).toEqual(
      new Set([1, 2, 3]),
    );
  });

  it('takes steps that follow from their own numbers, and ends in a mine', () => {
    for (const { position, proof } of proved) {
      expect(isSound(position, proof)).toBe(true);
      expect(conclusionOf(proof).isMine).toBe(true);
    }
  });

  it('keeps no step, number or cell that the mine does not need', () => {
    for (const { position, proof } of proved) {
      expect(proof.every((step) => cellsOf(step).length > 0)).toBe(true);
      expect(weakened(proof).filter((each) => isSound(position, each))).toEqual([]);
    }
  });

  it('compares no numbers where one at a time will do', () => {
    for (const { position, proof } of proved) {
      const numbers = [TOTAL, ...position.cells.keys()].filter(
        (cell) => cell === TOTAL || position.cells[cell] > 0,
      );
      const safe = numbersOf(position, numbers).flatMap(({ needs, possible }) =>
        needs === 0 ? possible : [],
      );
      const isPlain = numbersOf(position, numbers, [{ mines: [], safe }]).some(
        ({ needs, possible }) => needs > 0 && needs === possible.length,
      );
      expect(proof.every(({ by }) => by.length === 1)).toBe(isPlain);
    }
  });

  it('spends no step on cells that are given as ruled out', () => {
    for (const { position } of proved) {
      const ruledOut = ruledOutCells(position);
      const proof = proofOf(position, ANY_MINE, knownOf(position, ruledOut));
      expect(proof.flatMap(cellsOf).filter((cell) => ruledOut[cell])).toEqual([]);
    }
  });
});

it.each([
  ['cubes', anySmallPosition],
  ['boxes with holes, six-neighbour numbers and line totals', anyBoxPosition],
])('proves only what every layout agrees on, in %s', (_, anyPosition) => {
  let proofs = 0;
  fc.assert(
    fc.property(anyPosition(12), (position) => {
      const layouts = fittingLayouts(position);
      for (const cell of position.cells.keys()) {
        const proof = proofOf(position, (each) => each === cell);
        if (!proof) continue;
        proofs++;
        expect(isSound(position, proof)).toBe(true);
        const { isMine } = conclusionOf(proof);
        expect(layouts.every((mines) => mines.includes(cell) === isMine)).toBe(true);
      }
    }),
    { numRuns: 60 },
  );
  expect(proofs).toBeGreaterThan(100);
});

it('counts the total as a number, and has no proof of a guess', () => {
  expect(proofOf(sceneOf(gameWith(2, [0, 1])))).toBeNull();
  const position = { shape: cubeShape(2), mines: 8, cells: new Array(8).fill(null) };
  expect(proofOf(position)).toEqual([{ by: [TOTAL], mines: [0], safe: [] }]);
  expect(proofOf(sceneOf(playAll(gameWith(3, [18, 21, 26]), [2])))).toHaveLength(1);
});

function anyOpenedCube(n, mineCount) {
  return fc.tuple(fc.nat(), fc.integer({ min: 3, max: 9 })).map(([seed, clues]) => {
    const { mines } = dealPosition(n, mineCount, `${seed}`, 1);
    const safe = range(n ** 3).filter((cell) => !mines.includes(cell));
    return sceneOf(playAll(gameWith(n, mines), drawSome(safe, clues, seededRandom(`clues ${seed}`))));
  });
}

/** Totals over long, overlapping stretches of one row, which no word of bits can hold. */
const anyLongTotals = fc.nat().map((seed) => {
  const random = seededRandom(`${seed}`);
  const mines = range(90).filter(() => random.fraction() < 0.4);
  const subtotals = range(6).map(() => {
    const cells = range(90).slice(random.below(6) + 36 * random.below(2), 90 - random.below(6));
    return { cells, count: cells.filter((cell) => mines.includes(cell)).length };
  });
  const shape = { ...cubeShape(1), columns: 90 };
  return { shape, mines: mines.length, cells: range(90).map(() => null), subtotals };
});

it.each([
  ['cubes', anyOpenedCube(3, 9)],
  ['boxes', anyBoxPosition(24)],
  ['long totals', anyLongTotals],
])('finds a step wherever up to three numbers force a cell, in %s', (_, anyPosition) => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const known = knownOf(position);
      const ids = [TOTAL, ...cluesOf(position).map(({ id }) => id)];
      let groups = [[]];
      for (const kinds of [[1], [2], [3, 'rings']]) {
        groups = groups.flatMap((group) =>
          ids.slice(ids.indexOf(group.at(-1)) + 1).map((id) => [...group, id]),
        );
        const forced = new Set(groups.flatMap((by) => cellsOf(deduceFrom(position, known, by))));
        expect(new Set(kinds.flatMap((kind) => stepsOf(position, known, kind).flatMap(cellsOf)))).toEqual(
          forced,
        );
        if (forced.size > 0) return;
      }
    }),
    { numRuns: 300 },
  );
});
