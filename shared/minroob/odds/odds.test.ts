import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawSome, seededRandom } from '../../random.ts';
import { gameWith, playAll } from '../../testing/games.ts';
import {
  anyBoxPosition,
  anySmallPosition,
  fittingLayouts,
  ticking,
  unhurried,
} from '../../testing/layouts.ts';
import { range } from '../../values.ts';
import { drawLayouts } from '../computer/layouts.ts';
import { dealGame } from '../dealing/deal.ts';
import { DEFAULT_SETUP } from '../match/setup.ts';
import { dealPosition } from '../position/position.ts';
import { minesLeft, type PublicPosition } from '../position/types.ts';
import { sceneOf } from '../rules/game.ts';
import { analyse, type Effort } from './odds.ts';

function oddsOf(position: PublicPosition, effort: Effort = unhurried(), triesExact = true) {
  const analysis = analyse(position, effort, triesExact);
  if (!analysis.ok) throw new Error(analysis.problem.code);
  return analysis.value;
}

function scattered(n: number, mineCount: number, clicks: number, seed = '') {
  const mines = [...dealPosition(n, mineCount, seed, 1).mines];
  const safe = range(n ** 3).filter((cell) => !mines.includes(cell));
  return sceneOf(playAll(gameWith(n, mines), drawSome(safe, clicks, seededRandom(`clicks ${seed}`))));
}

const total = (chances: readonly (number | null)[]) => chances.reduce((a, b) => a + b, 0);

describe('exact odds', () => {
  it.each([
    ['cubes', anySmallPosition],
    ['boxes with holes, six-neighbour numbers and line totals', anyBoxPosition],
  ])('equal a count of all layouts, and are errors just where there is none, in %s', (_, anyPosition) => {
    fc.assert(
      fc.property(anyPosition(14), fc.nat(80), fc.integer({ min: -1, max: 1 }), (played, cell, slip) => {
        const isNumber = (played.cells[cell] ?? 0) > 0;
        const position = {
          ...played,
          cells: isNumber ? played.cells.with(cell, played.cells[cell] + slip) : played.cells,
        };
        if (cell > 70) position.mines += slip;
        const layouts = fittingLayouts(position);
        if (layouts.length === 0) return void expect(() => oddsOf(position)).toThrow('noLayoutFits');
        const { chances, isExact, solution } = oddsOf(position);
        expect([isExact, Math.round(Math.exp(solution.logLayouts))]).toEqual([true, layouts.length]);
        position.cells.forEach((face, at) => {
          const share = layouts.filter((mines) => mines.includes(at)).length / layouts.length;
          expect(chances[at]).toEqual(
            face !== null ? null : share % 1 === 0 ? share : expect.closeTo(share, 10),
          );
        });
      }),
      { numRuns: 400 },
    );
  });

  it('count clues with more cells and more mines than any number has', () => {
    const subtotals = [
      { cells: range(100), count: 70 },
      { cells: range(60), count: 45 },
    ];
    const position = { ...sceneOf(gameWith(5, range(75))), subtotals };
    const { chances, isExact } = oddsOf(position);
    expect([isExact, chances[0], chances[99], chances[124]]).toEqual([
      true,
      ...[45 / 60, 25 / 40, 5 / 25].map((share) => expect.closeTo(share, 10)),
    ]);
  });

  it.each([
    [700, 120],
    [4000, 60],
    [7900, 20],
    [1, 0],
  ])('add up to the mines at 20³ with %d of them', (mines, clicks) => {
    const { chances, isExact } = oddsOf(scattered(20, mines, clicks));
    expect([isExact, total(chances)]).toEqual([true, expect.closeTo(mines, 6)]);
  });

  it('give samples that fit the numbers and follow the odds', () => {
    const position = scattered(5, 33, 14);
    const { chances, constraints, solution } = oddsOf(position);
    const { mines, count } = drawLayouts(
      position,
      constraints,
      solution,
      8000,
      seededRandom(''),
      () => false,
    );
    const hits = position.cells.map(() => 0);
    for (const mine of mines) hits[mine]++;
    expect(Math.max(...hits.map((times, cell) => Math.abs(times / count - chances[cell])))).toBeLessThan(
      0.025,
    );
    const opened = range(125).filter((cell) => position.cells[cell] !== null);
    for (const layout of range(20)) {
      const drawn = [...mines.subarray(layout * minesLeft(position), (layout + 1) * minesLeft(position))];
      expect(sceneOf(playAll(gameWith(5, drawn), opened)).cells).toEqual(position.cells);
    }
  });
});

describe('estimates', () => {
  it.each([
    [4, 9, 12],
    [5, 15, 25],
    [5, 33, 20],
    [6, 40, 20],
  ])('come close at %d³ with %d mines', (n, mines, clicks) => {
    const position = scattered(n, mines, clicks);
    const exact = oddsOf(position).chances;
    const { chances, isExact } = oddsOf(position, ticking(250_000), false);
    expect(isExact).toBe(false);
    expect(Math.max(...chances.map((chance, cell) => Math.abs(chance - exact[cell])))).toBeLessThan(0.05);
  });

  it('find a layout to start from, and claim no certainty that is not true', () => {
    fc.assert(
      fc.property(anySmallPosition(16), (position) => {
        const exact = oddsOf(position).chances;
        oddsOf(position, ticking(600), false).chances.forEach((chance, cell) => {
          expect(chance).toEqual(chance % 1 === 0 ? exact[cell] : expect.closeTo(exact[cell], 1));
        });
      }),
    );
  });

  it('take over when counting runs out of time, and stop when theirs does', () => {
    const effort = ticking(3000);
    const { chances, isExact } = oddsOf(scattered(12, 400, 300), effort);
    expect(isExact).toBe(false);
    expect(chances.filter((chance) => chance !== null && !(chance >= 0 && chance <= 1))).toEqual([]);
    expect(effort.clock()).toBeLessThan(3000);
  });
});

it('still adds up to the mines when there is no time to find a layout', () => {
  const { chances, isExact } = oddsOf(scattered(14, 1000, 600), ticking(20));
  expect(isExact).toBe(false);
  expect(Math.abs(total(chances) - 1000)).toBeLessThan(10);
});

it('refuses without counting what counting refuses, whatever the total is changed to', () => {
  let refused = 0;
  fc.assert(
    fc.property(anySmallPosition(20), fc.integer({ min: -4, max: 6 }), (shown, change) => {
      const position = { ...shown, mines: shown.mines + change };
      const isPossible = analyse(position, unhurried()).ok;
      expect(analyse(position, ticking(2000), false).ok).toBe(isPossible);
      refused += Number(!isPossible);
    }),
  );
  expect(refused).toBeGreaterThan(50);
});

it('counts a small cube exactly when it is patient, however fast the clock runs', () => {
  const position = sceneOf(dealGame(DEFAULT_SETUP, 'slow device'));
  let now = 0;
  const effort = { clock: () => (now += 400), budgetMs: 1000, random: seededRandom('') };
  expect([false, true].map((isPatient) => analyse(position, { ...effort, isPatient }).value.isExact)).toEqual(
    [false, true],
  );
});
