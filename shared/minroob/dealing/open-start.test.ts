import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unhurried } from '../../testing/layouts.ts';
import { range } from '../../values.ts';
import { openSave } from '../files/save.ts';
import { cubeShape, placeOf } from '../geometry/shape.ts';
import { DEFAULT_SETUP, rematchSetup } from '../match/setup.ts';
import { analyse } from '../odds/odds.ts';
import { dealPosition } from '../position/position.ts';
import { STANDARD_RULES } from '../position/types.ts';
import { sceneOf, startGame } from '../rules/game.ts';
import { MODES } from '../rules/modes.ts';
import { dealGame } from './deal.ts';
import released from './fixtures/open-starts.json' with { type: 'json' };
import { dealOpenStart } from './open-start.ts';

const chancesOf = (start) => analyse(sceneOf(startGame(start, STANDARD_RULES)), unhurried()).value.chances;

it.each(released)('deals $n³ from the seed $seed as it always has', ({ n, seed, mines, opened }) => {
  expect(dealOpenStart(n, mines.length, seed, 1)).toMatchObject({ mines, opened });
});

it('opens only numbers, and makes no mine certain, at any size and density', () => {
  const anyCube = fc
    .integer({ min: 3, max: 7 })
    .chain((n) =>
      fc.tuple(fc.constant(n), fc.integer({ min: 1, max: Math.floor(n ** 3 / (n < 5 ? 2 : 6)) })),
    );
  fc.assert(
    fc.property(anyCube, fc.string(), ([n, mines], seed) => {
      const start = dealOpenStart(n, mines, seed, 2);
      const { cells, turn } = sceneOf(startGame(start, STANDARD_RULES));
      expect([new Set(start.mines).size, turn]).toEqual([mines, 2]);
      expect(Math.min(...start.opened.map((cell) => cells[cell]))).toBeGreaterThan(0);
      expect(chancesOf(start)).not.toContain(1);
    }),
    { numRuns: 30 },
  );
});

it('gives Classic a first move that is neither blind nor a gift, by odds that come true', () => {
  const guesses = range(80).flatMap((seed) => {
    const start = dealOpenStart(5, 15, `${seed}`, 1);
    const chances = chancesOf(start);
    expect(Math.max(...chances)).toBeGreaterThan(0.249);
    expect(Math.max(...chances)).toBeLessThan(0.421);
    return chances.flatMap((chance, cell) =>
      chance > 0.2 ? [{ chance, isMine: start.mines.includes(cell) }] : [],
    );
  });
  const surprise = guesses.reduce((sum, { chance, isMine }) => sum + Number(isMine) - chance, 0);
  expect(Math.abs(surprise / guesses.length)).toBeLessThan(0.015);
});

it.each([
  [7, 35],
  [9, 61],
])('spreads the numbers of %i³ over all eight corners', (n, mines) => {
  const cornerOf = (cell) => `${Object.values(placeOf(cubeShape(n), cell)).map((at) => at < (n - 1) / 2)}`;
  expect(new Set(dealOpenStart(n, mines, 'spread', 1).opened.map(cornerOf)).size).toBe(8);
});

it.each([
  [2, 1],
  [5, 63],
])('starts %i³ with %i mines blank', (n, mines) => {
  expect(dealGame({ ...DEFAULT_SETUP, n, mines, seed: 'x' }, '').start).toEqual(
    dealPosition(n, mines, 'x', 1),
  );
});

it.each(Object.values(MODES))('plays a rematch in the same way: %j', (mode) => {
  const { match } = openSave(dealGame({ ...DEFAULT_SETUP, n: 4, mines: 9, ...mode }, 'x'));
  expect(rematchSetup(match, DEFAULT_SETUP)).toMatchObject({ ...mode, first: 2 });
});

it('plays the rematch of an open start out only while that is the player’s choice', () => {
  const playedOut = { start: 'open', rules: MODES.original.rules };
  const { match } = openSave(dealGame({ ...DEFAULT_SETUP, n: 4, mines: 9, ...playedOut }, 'x'));
  expect(rematchSetup(match, playedOut)).toMatchObject(playedOut);
  expect(rematchSetup(match, MODES.open)).toMatchObject(MODES.open);
});
