import type { Result } from '../../result.ts';
import type { Level } from '../match/levels.ts';
import type { Effort } from '../odds/odds.ts';
import type { PerPlayer, PublicPosition } from '../position/types.ts';
import type { Game } from '../rules/game.ts';
import { sceneAt } from '../rules/line.ts';
import { Referee } from '../rules/referee.ts';
import { chooseMove } from './choose-move.ts';

/** Plays a game to its end, asking `moveIn` for the moves of both players. */
export function playOut(game: Game, moveIn: (position: PublicPosition) => Result<number>): Game {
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
  return playOut(game, (position) => chooseMove(position, levels[position.turn - 1], effort));
}
