import type { Game } from '../game.ts';
import type { Level } from '../levels.ts';
import { sceneAt } from '../line.ts';
import type { Effort } from '../odds/odds.ts';
import { Referee } from '../referee.ts';
import type { PerPlayer } from '../types.ts';
import { chooseMove } from './choose-move.ts';

/** Lets two levels play a game to its end. `onMove` hears how long each move took. */
export function duel(
  game: Game,
  levels: PerPlayer<Level>,
  effort: Effort,
  onMove?: (ms: number) => void,
): Game {
  const referee = new Referee(game.start, game.rules, game.moves);
  const moves = [...game.moves];
  for (;;) {
    const scene = sceneAt(referee.line, moves.length);
    if (scene.outcome !== null) return { ...game, moves };
    const askedAt = effort.clock();
    const move = chooseMove(scene, levels[scene.turn - 1], effort);
    onMove?.(effort.clock() - askedAt);
    if (!move.ok || !referee.answer({ player: scene.turn, cell: move.value, ply: moves.length }))
      throw new Error(`${levels[scene.turn - 1]} found no legal move.`);
    moves.push(move.value);
  }
}
