import { expect, it } from 'vitest';
import { performanceOf, summaryOf } from './performance.ts';

/** Moves by turns, each as player 1's chance before it, what it gave up, and whether it found a mine. */
function gameOf(moves, hadChoice = true) {
  return [
    moves.map(([, , isFind], at) => ({
      player: 1 + (at % 2),
      cell: at,
      opened: [at],
      faces: [isFind ? -1 : 1],
    })),
    moves.map(([winChance, loss]) => ({
      winChance,
      loss,
      chance: 0.3,
      hadChoice,
      grade: loss > 0.1 ? 'blunder' : 'best',
    })),
  ];
}
const PERFECT = [0.5, 0.45, 0.4, 0.4, 0.1, 0.05].map((chance) => [chance, 0, true]);

it('gives full marks only for real choices', () => {
  expect(performanceOf(1, ...gameOf(PERFECT))).toMatchObject({ accuracy: 1, choices: 3 });
  expect(performanceOf(1, ...gameOf(PERFECT, false))).toMatchObject({ accuracy: 0.5, choices: 0 });
});

it('calls a loss without a mistake bad luck, and names the find that decided it', () => {
  expect(summaryOf(...gameOf(PERFECT), 2)).toEqual({
    better: null,
    luckier: 2,
    turn: { move: 3, by: 'find' },
  });
});

it('tells the better player from the luckier one', () => {
  const game = gameOf([
    [0.5, 0.3],
    [0.2, 0],
    [0.9, 0],
  ]);
  expect(summaryOf(...game, 1)).toEqual({ better: 2, luckier: 1, turn: { move: 1, by: 'miss' } });
});

it('blames a mistake that turned the game, and calls no resignation luck', () => {
  const game = gameOf([
    [0.5, 0],
    [0.5, 0.3],
    [0.8, 0],
  ]);
  expect(summaryOf(...game, null)).toEqual({ better: 1, luckier: null, turn: { move: 1, by: 'mistake' } });
});
