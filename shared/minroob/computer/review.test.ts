import { expect, it } from 'vitest';
import { gameWith, play, playAll } from '../../testing/games.ts';
import { unhurried } from '../../testing/layouts.ts';
import { range } from '../../values.ts';
import { lineOf, sceneOf, startGame } from '../game.ts';
import { sceneAt } from '../line.ts';
import { dealPosition } from '../position.ts';
import { STANDARD_RULES } from '../types.ts';
import { hintFor } from './hint.ts';
import { judge, performanceOf } from './review.ts';

/** After the flood from cell 2, the 2 in cell 9 proves 18 and 21. */
const FLOODED = playAll(gameWith(3, [18, 21, 26]), [2]);

it('hints at a certain mine and names the number that proves it', () => {
  expect(hintFor(sceneOf(FLOODED), unhurried()).value).toEqual({
    cell: 18,
    reason: 'one-number',
    chance: 1,
    witness: 9,
  });
});

it('hints at a guess with its true chance', () => {
  expect(hintFor(sceneOf(gameWith(2, [0, 1])), unhurried()).value).toMatchObject({
    reason: 'likeliest',
    chance: 0.25,
  });
});

it('judges moves by what could be known, and adds up accuracy and luck', () => {
  const game = playAll(FLOODED, [24, 18, 21, 26]);
  const verdicts = game.moves.map((cell, ply) => judge(sceneAt(lineOf(game), ply), cell).value);
  expect(verdicts.slice(1).map(({ grade }) => grade)).toEqual(['blunder', 'best', 'best', 'best']);
  expect(verdicts[1].better).toEqual({ cell: 18, chance: 1 });
  expect(performanceOf(1, lineOf(game).steps, verdicts)).toEqual({
    accuracy: expect.any(Number),
    found: 2,
    expected: expect.closeTo(2 + 3 / 27, 3),
  });
  expect(performanceOf(2, lineOf(game).steps, verdicts)).toEqual({
    accuracy: expect.any(Number),
    found: 1,
    expected: 1,
  });
});

it('finds no fault with the moves that hints advise', () => {
  for (const seed of range(3)) {
    let game = startGame(dealPosition(4, 9, `${seed}`, 1), STANDARD_RULES);
    while (sceneOf(game).outcome === null) {
      const { cell } = hintFor(sceneOf(game), unhurried('hint', 30)).value;
      // The two draw different samples, so "best" is not certain.
      const { grade } = judge(sceneOf(game), cell).value;
      expect(grade, `seed ${seed} after ${game.moves}`).not.toBe('blunder');
      game = play(game, cell);
    }
  }
});
