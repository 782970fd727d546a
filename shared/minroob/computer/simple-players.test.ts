import { expect, it } from 'vitest';
import { seededRandom } from '../../random.ts';
import { unhurried } from '../../testing/layouts.ts';
import { range } from '../../values.ts';
import { dealOpenStart } from '../dealing/open-start.ts';
import { LEVELS } from '../match/levels.ts';
import { dealPosition, freshPosition } from '../position/position.ts';
import { STANDARD_RULES } from '../position/types.ts';
import { sceneOf, startGame } from '../rules/game.ts';
import { duel } from './duel.ts';
import released from './fixtures/released-play.json' with { type: 'json' };
import { sharpMove } from './sharp-player.ts';
import { SIMPLE_PLAYERS } from './simple-players.ts';

/** Every cell that a level may open. */
function movesOf(level, mines, opened, found = []) {
  const position = sceneOf(
    startGame({ ...freshPosition(3, mines, 1), opened, found: [found, []] }, STANDARD_RULES),
  );
  const moves = range(400).map((seed) =>
    ({ ...SIMPLE_PLAYERS, sharp: sharpMove })[level](position, seededRandom(`${seed}`)),
  );
  return [...new Set(moves)].sort((a, b) => a - b);
}

it.each(released)('$level plays as it always has', ({ level, seed, moves }) => {
  const game = startGame(dealPosition(4, 9, seed, 1), STANDARD_RULES);
  expect(duel(game, [level, level], unhurried(seed)).moves).toEqual(moves);
});

it('Casual forgets the far layer of a used-up number, which Keen does not', () => {
  // The 1 in cell 9 is used up, and rules out 1 above it, 10 beside it and 19 beyond it.
  const triedBy = (level) =>
    movesOf(level, [0, 26], [9, 13], [0]).filter((cell) => [1, 10, 19].includes(cell));
  expect(['easy', 'casual', 'keen'].map(triedBy)).toEqual([[1, 10, 19], [19], []]);
});

it('Keen trusts a 1 over a larger number that promises more, which Medium does not', () => {
  const [mines, opened] = [
    [1, 3, 9, 25],
    [0, 26],
  ];
  expect(movesOf('keen', mines, opened)).toEqual([13, 14, 16, 17, 22, 23, 25]);
  expect(movesOf('medium', mines, opened)).toEqual([1, 3, 4, 9, 10, 12, 13]);
});

it('Sharp finds the mine that two numbers prove, which Medium does not', () => {
  const [mines, opened] = [
    [13, 18, 23],
    [0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 14, 15, 16, 19, 21, 22, 24, 25, 26],
  ];
  expect(movesOf('sharp', mines, opened).every((cell) => mines.includes(cell))).toBe(true);
  expect(movesOf('medium', mines, opened).every((cell) => mines.includes(cell))).toBe(false);
});

it.each(range(5).map((rung) => [LEVELS[rung + 1], LEVELS[rung]]))(
  '%s beats %s, but not always',
  (upper, lower) => {
    const wins = range(80).filter((seed) => {
      const start = dealOpenStart(4, 9, `${seed}`, seed % 2 ? 1 : 2);
      const game = startGame(start, { mineKeepsTurn: false, endWhenDecided: true });
      return sceneOf(duel(game, [upper, lower], unhurried(`moves ${seed}`))).outcome === 1;
    });
    expect(wins.length).toBeGreaterThan(44);
    expect(wins.length).toBeLessThan(72);
  },
);
