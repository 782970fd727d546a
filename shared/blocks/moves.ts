// What can happen to the piece. These change a private copy of the state, made by `step`.
import { drawSome, seededRandom } from '../random.ts';
import { bottomRowOf, KINDS, type Kind, type Piece, shifted } from './pieces.ts';
import { type Spin, spinOf, type Turn, turned } from './rotation.ts';
import type { Clear } from './scoring.ts';
import { HARD_DROP_POINTS, isDifficult, pointsOf, SOFT_DROP_POINTS } from './scoring.ts';
import type { ClearCounts } from './state.ts';
import {
  type BlocksEvent,
  type BlocksState,
  CLEAR_KINDS,
  levelOf,
  MOST_PREVIEWS,
  SPRINT_LINES,
} from './state.ts';
import { LOCK_RESETS } from './timing.ts';
import { EMPTY_WELL, fits, fullRows, HIDDEN_ROWS, landing, spawned, withoutRows, withPiece } from './well.ts';

export type Draft = { -readonly [Key in keyof BlocksState]: BlocksState[Key] };

export function isGrounded({ well, piece }: BlocksState): boolean {
  return !fits(well, shifted(piece, 0, 1));
}

function place(game: Draft, piece: Piece, spin: Spin): void {
  game.piece = piece;
  game.spin = spin;
  if (bottomRowOf(piece) <= game.lowestRow) return;
  game.lowestRow = bottomRowOf(piece);
  game.resetsLeft = LOCK_RESETS;
  game.lockAt = null;
}

/** A player's move. On the ground, or if it lifts the piece, it uses up one of the resets. */
function steer(game: Draft, piece: Piece, spin: Spin): boolean {
  const isLift = piece.y < game.piece.y;
  // Without this, kicks could keep a piece off the ground for ever.
  if (isLift && game.resetsLeft === 0) return false;
  const wasGrounded = isGrounded(game);
  if (wasGrounded) game.fellAt = game.time;
  if ((wasGrounded || isLift) && game.resetsLeft > 0) {
    game.resetsLeft--;
    game.lockAt = null;
  }
  place(game, piece, spin);
  return true;
}

export function shift(game: Draft, dx: number, events: BlocksEvent[]): boolean {
  const piece = shifted(game.piece, dx, 0);
  if (!fits(game.well, piece)) return false;
  events.push({ type: 'shift' });
  return steer(game, piece, 'none');
}

export function turn(game: Draft, way: Turn, events: BlocksEvent[]): void {
  const result = turned(game.well, game.piece, way);
  if (result && steer(game, result.piece, spinOf(game.well, result))) events.push({ type: 'turn' });
}

export function fall(game: Draft): void {
  if (isGrounded(game)) return;
  place(game, shifted(game.piece, 0, 1), 'none');
  game.fellAt = game.time;
  if (game.isSoftDropping) game.score += SOFT_DROP_POINTS;
}

function end(game: Draft, ending: BlocksState['ending'], events: BlocksEvent[]): void {
  game.ending = ending;
  events.push({ type: 'end' });
}

/** Zen never ends: its well is emptied instead. */
function topOut(game: Draft, events: BlocksEvent[]): void {
  if (game.mode === 'zen') {
    game.well = EMPTY_WELL;
    events.push({ type: 'relief' });
  } else end(game, 'topped-out', events);
}

function takeNext(game: Draft): Kind {
  if (game.queue.length <= MOST_PREVIEWS) {
    game.queue = [
      ...game.queue,
      ...drawSome(KINDS, KINDS.length, seededRandom(`${game.seed} ${game.bags++}`)),
    ];
  }
  const [next, ...rest] = game.queue;
  game.queue = rest;
  return next;
}

export function spawn(game: Draft, kind: Kind | null, events: BlocksEvent[]): void {
  const piece = spawned(kind ?? takeNext(game));
  if (!fits(game.well, piece)) topOut(game, events);
  if (game.ending) return;
  game.lowestRow = -1;
  game.fellAt = game.time;
  // It drops into sight at once if it can.
  place(game, fits(game.well, shifted(piece, 0, 1)) ? shifted(piece, 0, 1) : piece, 'none');
}

export function hold(game: Draft, events: BlocksEvent[]): void {
  if (!game.canHold) return;
  const { held } = game;
  game.held = game.piece.kind;
  game.canHold = false;
  events.push({ type: 'hold' });
  spawn(game, held, events);
}

function countsWithClear(tally: ClearCounts, { lines, spin, isPerfect }: Clear): ClearCounts {
  const size = lines > 0 && CLEAR_KINDS[lines - 1];
  const kinds = (['pieces', size, size && spin !== 'none' && 'spin', isPerfect && 'perfect'] as const).filter(
    (kind) => kind !== false,
  );
  return { ...tally, ...Object.fromEntries(kinds.map((kind) => [kind, tally[kind] + 1])) };
}

export function lock(game: Draft, events: BlocksEvent[]): void {
  const { piece, spin } = game;
  const level = levelOf(game);
  const filled = withPiece(game.well, piece);
  const rows = fullRows(filled);
  const lines = rows.length;
  game.well = withoutRows(filled, rows);
  const clear = {
    lines,
    spin,
    isBackToBack: game.wasDifficult && isDifficult(lines, spin),
    combo: lines > 0 ? game.streak : 0,
    isPerfect: game.well.every((row) => row.every((cell) => cell === 0)),
  };
  game.score += pointsOf(clear, level);
  game.lines += lines;
  if (game.tally) game.tally = countsWithClear(game.tally, clear);
  game.streak = lines > 0 ? game.streak + 1 : 0;
  if (lines > 0) game.wasDifficult = isDifficult(lines, spin);
  game.canHold = true;
  events.push({ type: 'lock', clear, rows });
  if (levelOf(game) > level) events.push({ type: 'level-up' });

  if (game.mode === 'sprint' && game.lines >= SPRINT_LINES) end(game, 'finished', events);
  else if (bottomRowOf(piece) < HIDDEN_ROWS) topOut(game, events);
  if (!game.ending) spawn(game, null, events);
}

export function hardDrop(game: Draft, events: BlocksEvent[]): void {
  const [from, to] = [game.piece, landing(game.well, game.piece)];
  game.score += HARD_DROP_POINTS * (to.y - from.y);
  if (to.y > from.y) place(game, to, 'none');
  events.push({ type: 'hard-drop', from, to });
  lock(game, events);
}
