import type { Position } from '../position/position.ts';
import type { HouseRules, Player } from '../position/types.ts';
import { MINE } from '../position/types.ts';
import type { Line, Scene } from './line.ts';
import { sceneAt } from './line.ts';
import { Referee } from './referee.ts';

/** The whole truth about a game: a start position, hidden mines included, and a list of moves. */
export interface Game {
  readonly start: Position;
  readonly rules: HouseRules;
  readonly moves: readonly number[];
}

export function startGame(start: Position, rules: HouseRules): Game {
  return { start, rules, moves: [] };
}

export function lineOf({ start, rules, moves }: Game): Line {
  return new Referee(start, rules, moves).line;
}

/** The position after the last move. */
export function sceneOf(game: Game): Scene {
  return sceneAt(lineOf(game), game.moves.length);
}

/** The position after the last move, hidden mines included. */
export function positionOf(game: Game): Position {
  const { cells, owners, turn } = sceneOf(game);
  const ownedBy = (player: Player): number[] => game.start.mines.filter((mine) => owners[mine] === player);
  return {
    n: game.start.n,
    turn,
    mines: game.start.mines,
    opened: cells.flatMap((face, cell) => (face === null || face === MINE ? [] : [cell])),
    found: [ownedBy(1), ownedBy(2)],
  };
}
