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

/** The summary of a game that one player has won, or that the other has resigned. */
function summaryFor(moves, winner, reason = 'decided') {
  const [steps, verdicts] = gameOf(moves);
  return summaryOf({ steps, ending: { reason, winner } }, verdicts);
}

it('calls a loss without a mistake bad luck, and names the find that decided it', () => {
  const moves = PERFECT.map(([chance], at) => [chance, 0, at % 2 === 1]);
  expect(summaryFor(moves, 2)).toMatchObject({ better: null, luckier: 2, turn: { move: 3, by: 'find' } });
});

it('blames a mistake that turned the game, unless the game was resigned early', () => {
  const moves = [
    [0.5, 0],
    [0.5, 0.3],
    [0.8, 0],
    [0.8, 0],
    [0.85, 0],
    [0.9, 0],
  ];
  expect(summaryFor(moves, 1, 'resigned')).toMatchObject({
    better: 1,
    luckier: null,
    turn: { move: 1, by: 'mistake' },
  });
  expect(summaryFor(moves.slice(0, 2), 1, 'resigned')).toMatchObject({ better: null, turn: null });
  expect(summaryFor(moves, 2, 'resigned').turn).toBeNull();
});
