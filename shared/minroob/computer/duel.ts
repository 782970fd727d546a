import type { Result } from '../../result.ts';
import type { Game } from '../game.ts';
import type { Level } from '../levels.ts';
import { sceneAt } from '../line.ts';
import type { Effort } from '../odds/odds.ts';
import { Referee } from '../referee.ts';
import type { PerPlayer, PublicView } from '../types.ts';
import { chooseMove } from './choose-move.ts';

/** Plays a game to its end, asking `moveIn` for the moves of both players. */
export function playOut(game: Game, moveIn: (view: PublicView) => Result<number>): Game {
  const referee = new Referee(game.start, game.rules, game.moves);
  const moves = [...game.moves];
  for (;;) {
    const scene = sceneAt(referee.line, moves.length);
    if (scene.outcome !== null) return { ...game, moves };
    const move = moveIn(scene);
    if (!move.ok || !referee.answer({ player: scene.turn, cell: move.value, ply: moves.length }))
      throw new Error(`Player ${scene.turn} found no legal move.`);
    moves.push(move.value);
  }
}

export function duel(game: Game, levels: PerPlayer<Level>, effort: Effort): Game {
  return playOut(game, (view) => chooseMove(view, levels[view.turn - 1], effort));
}
