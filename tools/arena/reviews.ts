// What the review makes of the arena's games.

import { GRADES } from '#shared/minroob/match/verdict.ts';
import { DRAW, opponentOf, type PerPlayer, type Player } from '#shared/minroob/position/types.ts';
import { type Game, sceneOf } from '#shared/minroob/rules/game.ts';
import { type Review, reviewOf } from '../engine/review.ts';
import { calibrationTable } from '../fit/calibration.ts';
import { processorMs } from './entrant.ts';
import { meanOf, meanText, percent } from './figures.ts';

export interface Reviewed extends Review {
  /** The first entrant's. */
  readonly seat: Player;
  /** Player 1's. */
  readonly result: number;
  /** Player 1's, from each move on. */
  readonly lucks: readonly number[];
  readonly ms: number;
}

export function reviewed(game: Game, seat: Player, lucks: readonly number[]): Reviewed {
  const start = processorMs();
  const review = reviewOf(game);
  if (!review.ok) throw new Error(`The review failed: ${review.problem.code}.`);
  const { outcome } = sceneOf(game);
  const result = outcome === DRAW ? 0.5 : Number(outcome === 1);
  return { ...review.value, seat, result, lucks, ms: processorMs() - start };
}

export function reviewsText(names: PerPlayer<string>, games: readonly Reviewed[]): string {
  const players = names.map((name, entrant) => {
    const seatIn = ({ seat }: Reviewed): Player => (entrant === 0 ? seat : opponentOf(seat));
    const moves = games.flatMap((game) => game.moves.filter(({ player }) => player === seatIn(game)));
    const grades = GRADES.map(
      (grade) => `${percent(meanOf(moves.map((move) => Number(move.grade === grade))))} ${grade}`,
    );
    const accuracy = meanText(games.map((game) => game.accuracy[seatIn(game) - 1]));
    return `${name}: accuracy ${accuracy}; ${moves.length} moves: ${grades.join(', ')}`;
  });
  const forecasts = games.flatMap(({ moves, result, lucks }) =>
    moves.map(({ winChance }, ply) => ({ chance: winChance, result, luck: lucks[ply] })),
  );
  const times = games.map(({ ms }) => ms);
  return [
    ...players,
    `A review took ${meanOf(times).toFixed(0)} ms on average, and ${Math.max(...times).toFixed(0)} ms at most`,
    calibrationTable(forecasts),
    'Without the luck that followed each position:',
    calibrationTable(forecasts.map(({ chance, result, luck }) => ({ chance, result: result - luck }))),
  ].join('\n');
}
