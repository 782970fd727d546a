import { clamp } from '../values.ts';
import type { Position } from './position.ts';
import { type MoveRecord, type Replay, replay, startScores } from './replay.ts';
import { outcomeOf, turnAfter } from './rules.ts';
import { type HouseRules, MINE, type Outcome, type Player, type PublicView } from './types.ts';

/** A start position and a list of moves; everything else is derived. */
export interface Game {
  readonly start: Position;
  readonly rules: HouseRules;
  readonly moves: readonly number[];
  /** How many of the moves are on the board. The rest have been undone and can be redone. */
  readonly ply: number;
}

/** The public view, with what a spectator also sees. */
export interface Scene extends PublicView {
  readonly owners: readonly (Player | null)[];
  readonly outcome: Outcome | null;
  readonly lastMove: MoveRecord | null;
}

export function startGame(start: Position, rules: HouseRules): Game {
  return { start, rules, moves: [], ply: 0 };
}

// Only the latest is kept: undo and redo share one line, and every new move makes another.
let latest: { readonly game: Game; readonly replay: Replay } | null = null;

function replayOf(game: Game): Replay {
  const known = latest?.game;
  if (!latest || known?.moves !== game.moves || known.start !== game.start || known.rules !== game.rules) {
    latest = { game, replay: replay(game.start, game.rules, game.moves) };
  }
  return latest.replay;
}

/** What every move did, undone ones included. */
export function recordsOf(game: Game): readonly MoveRecord[] {
  return replayOf(game).records;
}

export function sceneOf(game: Game): Scene {
  const { start, rules, ply } = game;
  const { faces, openedAt, owners, records } = replayOf(game);
  const lastMove = ply > 0 ? records[ply - 1] : null;
  const standing = { mines: start.mines.length, scores: lastMove?.scores ?? startScores(start), rules };
  const cells: Scene['cells'][number][] = [];
  const shownOwners: Scene['owners'][number][] = [];
  for (let cell = 0; cell < faces.length; cell++) {
    const isOpen = openedAt[cell] <= ply;
    cells.push(isOpen ? faces[cell] : null);
    shownOwners.push(isOpen && owners[cell] ? (owners[cell] as Player) : null);
  }
  return {
    ...standing,
    n: start.n,
    cells,
    owners: shownOwners,
    turn: lastMove ? turnAfter(lastMove.player, lastMove.face === MINE, rules) : start.turn,
    outcome: outcomeOf(standing),
    lastMove,
  };
}

/** The game after opening `cell`, or the same game if that is no move. */
export function play(game: Game, cell: number): Game {
  const scene = sceneOf(game);
  if (scene.outcome !== null || scene.cells[cell] !== null) return game;
  // Repeating the undone move is a redo, and keeps the moves that followed it.
  if (game.moves[game.ply] === cell) return seek(game, game.ply + 1);
  return { ...game, moves: [...game.moves.slice(0, game.ply), cell], ply: game.ply + 1 };
}

/** The game with `ply` of its moves on the board: undo, redo and any jump between. */
export function seek(game: Game, ply: number): Game {
  const reached = clamp(ply, 0, game.moves.length);
  return reached === game.ply ? game : { ...game, ply: reached };
}

/** Whether the whole line of moves, undone ones included, ends the game. */
export function isFinished(game: Game): boolean {
  const scores = recordsOf(game).at(-1)?.scores;
  return (
    scores !== undefined && outcomeOf({ mines: game.start.mines.length, scores, rules: game.rules }) !== null
  );
}

/** The position on the board, hidden mines included. */
export function positionOf(game: Game): Position {
  const { n, cells, owners, turn } = sceneOf(game);
  const ownedBy = (player: Player): number[] => game.start.mines.filter((mine) => owners[mine] === player);
  return {
    n,
    turn,
    mines: game.start.mines,
    opened: cells.flatMap((face, cell) => (face === null || face === MINE ? [] : [cell])),
    found: [ownedBy(1), ownedBy(2)],
  };
}
