// Time jumps from one due moment to the next, never by frames, so the frame rate cannot change a game.
import type { PlayAction } from './controls.ts';
import { type Draft, fall, hardDrop, hold, isGrounded, lock, shift, spawn, turn } from './moves.ts';
import { type BlocksEvent, type BlocksState, levelOf, type Mode } from './state.ts';
import { automaticHandling, gravityMs, type Handling, LATE_DROP_MS, lockDelayMs } from './timing.ts';
import { EMPTY_WELL, spawned } from './well.ts';

export interface Input {
  readonly action: PlayAction;
  readonly isDown: boolean;
}

export interface Feel {
  /** Null to follow the level. */
  readonly handling: Handling | null;
  readonly isTouch: boolean;
}

export interface Step {
  readonly state: BlocksState;
  readonly events: readonly BlocksEvent[];
}

export function startBlocks(mode: Mode, startLevel: number, seed: string): BlocksState {
  const game: Draft = {
    mode,
    seed,
    startLevel,
    time: 0,
    ending: null,
    well: EMPTY_WELL,
    piece: spawned('O'),
    queue: [],
    bags: 0,
    held: null,
    canHold: true,
    fellAt: 0,
    lockAt: null,
    resetsLeft: 0,
    lowestRow: 0,
    spin: 'none',
    score: 0,
    lines: 0,
    streak: 0,
    wasDifficult: false,
    tally: { pieces: 0, single: 0, double: 0, triple: 0, four: 0, spin: 0, perfect: 0 },
    shifts: [],
    isSoftDropping: false,
  };
  spawn(game, null, []);
  return game;
}

export function withKeysReleased(state: BlocksState): BlocksState {
  const { lateUntil: _passed, ...rest } = state;
  return { ...rest, shifts: [], isSoftDropping: false };
}

export function isLateForDrop({ time, lateUntil = 0 }: BlocksState): boolean {
  return time < lateUntil;
}

function handlingOf(game: BlocksState, feel: Feel): Handling {
  return feel.handling ?? automaticHandling(levelOf(game));
}

function runUntil(game: Draft, time: number, feel: Feel, events: BlocksEvent[]): void {
  while (!game.ending) {
    const level = levelOf(game);
    const { repeatMs, softDropMs } = handlingOf(game, feel);
    const key = game.shifts.at(-1);
    const isSliding = key !== undefined && repeatMs === 0 && key.repeatsAt <= game.time;
    if (isSliding && shift(game, key.dx, events)) continue;

    const isDown = isGrounded(game);
    if (isDown) game.lockAt ??= game.time + lockDelayMs(level, feel.isTouch);
    const fallMs = Math.min(gravityMs(level), game.isSoftDropping ? softDropMs : Infinity);
    const pieceAt = isDown ? (game.lockAt as number) : game.fellAt + fallMs;
    const shiftAt = key && !isSliding ? key.repeatsAt : Infinity;
    const due = Math.min(pieceAt, shiftAt);
    game.time = Math.max(game.time, Math.min(due, time));
    if (due > game.time) return;

    if (key && shiftAt <= pieceAt) {
      shift(game, key.dx, events);
      game.shifts = game.shifts.with(-1, { ...key, repeatsAt: game.time + repeatMs });
    } else if (isDown) {
      lock(game, events);
      game.lateUntil = game.time + LATE_DROP_MS;
    } else fall(game);
  }
}

function onSidewaysKey(
  game: Draft,
  dx: number,
  isDown: boolean,
  { delayMs, repeatMs }: Handling,
  events: BlocksEvent[],
): void {
  const others = game.shifts.filter((key) => key.dx !== dx);
  if (isDown) {
    game.shifts = [...others, { dx, repeatsAt: game.time + delayMs }];
    shift(game, dx, events);
  } else if (game.shifts.at(-1)?.dx === dx) {
    game.shifts = others.map((key) => ({ ...key, repeatsAt: Math.max(key.repeatsAt, game.time + repeatMs) }));
  } else game.shifts = others;
}

function onInput(game: Draft, { action, isDown }: Input, feel: Feel, events: BlocksEvent[]): void {
  const isLate = isLateForDrop(game);
  // Whoever steers the new piece has seen it, and so has whoever drops a second time.
  if (isLate && isDown && action !== 'soft-drop') game.lateUntil = 0;
  if (isLate && action === 'hard-drop') return;
  if (action === 'left' || action === 'right') {
    onSidewaysKey(game, action === 'left' ? -1 : 1, isDown, handlingOf(game, feel), events);
  } else if (action === 'soft-drop') {
    game.isSoftDropping = isDown;
    if (isDown) fall(game);
  } else if (!isDown) return;
  else if (action === 'hard-drop') hardDrop(game, events);
  else if (action === 'hold') hold(game, events);
  else turn(game, action, events);
}

/** The game at `time`, after the input, if there is one, has happened at that moment. */
export function step(state: BlocksState, time: number, feel: Feel, input?: Input): Step {
  const game: Draft = { ...state };
  const events: BlocksEvent[] = [];
  runUntil(game, Math.floor(time), feel, events);
  if (input && !game.ending) {
    onInput(game, input, feel, events);
    runUntil(game, game.time, feel, events);
  }
  return { state: game, events };
}
