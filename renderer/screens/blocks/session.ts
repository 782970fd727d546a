import type { Mode } from '#shared/blocks/state.ts';
import { withBlocksResult } from '#shared/data/blocks-results.ts';
import { changeSettings } from '../../services/settings.ts';
import type { Phase } from './blocks-store.ts';
import { COUNT_SOUND } from './sounds.ts';
// The running game: gives the engine its time and inputs, and passes on what happens.

import type { PlayAction } from '#shared/blocks/controls.ts';
import { type Input, startBlocks, step, withKeysReleased } from '#shared/blocks/game.ts';
import type { BlocksEvent, BlocksState } from '#shared/blocks/state.ts';
import { once } from '#shared/values.ts';
import { newId } from '../../controls/ids.ts';
import { bridge } from '../../services/platform.ts';
import { changeScores, useScores } from '../../services/scores.ts';
import { currentSettings } from '../../services/settings.ts';
import { playSound } from '../../services/synth.ts';
import { showSummary, useBlocks } from './blocks-store.ts';
import { soundOf } from './sounds.ts';

/** A longer gap between frames is the machine stalling or sleeping, and does not count as play. */
const LONGEST_STEP_MS = 250;

const COUNT = { from: 3, ms: 500 };
/** A game that has lasted this long is not thrown away for one stray key. */
const LONG_GAME_MS = 60_000;

type Listener = (game: BlocksState | null, events: readonly BlocksEvent[]) => void;

let game: BlocksState | null = null;
/** The page's time at which the game's time was 0. */
let origin = 0;
let isTouch = false;
let counting: number | undefined;
const listeners = new Set<Listener>();

export function currentGame(): BlocksState | null {
  return game;
}

/** A Sprint cannot be studied while its clock is stopped. */
function isHidden(): boolean {
  const { phase } = useBlocks.getState();
  return (
    phase === 'title' ||
    (game?.mode === 'sprint' && (phase === 'paused' || (phase === 'countdown' && game.time > 0)))
  );
}

/** The game, if its pieces may be seen. */
export function visibleGame(): BlocksState | null {
  return isHidden() ? null : game;
}

/** Hears every step of the game, once a frame or more while it runs. */
export function onStep(listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function show(shown: BlocksState | null, events: readonly BlocksEvent[] = []): void {
  game = shown;
  if (shown && useBlocks.getState().phase !== 'title') showSummary(shown, isHidden());
  for (const listener of listeners) listener(visibleGame(), events);
}

function enter(phase: Phase, shown = game): void {
  clearTimeout(counting);
  game = shown;
  useBlocks.setState({ ...(phase === 'title' && useBlocks.getInitialState()), phase, asksRestart: false });
  // Not `shown`: the keys that were held may have moved it already.
  show(game);
}

function store(): void {
  void bridge.request('keepBlocks', game && !game.ending ? withKeysReleased(game) : null);
}

function recordResult(): void {
  const change = game && withBlocksResult(useScores.getState(), game, Date.now());
  if (change) changeScores(change);
}

function react(event: BlocksEvent, time: number): void {
  if (event.type === 'end') {
    recordResult();
    enter('over');
  }
  if (event.type !== 'lock') return;
  const { clear } = event;
  const isSpecial = clear.lines === 4 || clear.spin !== 'none' || clear.combo > 0 || clear.isPerfect;
  if (isSpecial) useBlocks.setState({ callout: { clear, time } });
}

/** Runs the game up to the page's time `now`, and then applies the input. */
export function advance(now: number, input?: Input): void {
  if (!game || useBlocks.getState().phase !== 'playing') return;
  origin = Math.max(origin, now - game.time - LONGEST_STEP_MS);
  const { state, events } = step(
    game,
    now - origin,
    { handling: isTouch ? null : currentSettings().blocksHandling, isTouch },
    input,
  );
  show(state, events);
  if (events.length === 0) return;
  for (const event of events) react(event, state.time);
  // In a task of its own, which keeps it out of the frame's way.
  setTimeout(() => {
    for (const event of new Map(events.map((each) => [each.type, each])).values()) playSound(soundOf(event));
    if (events.some(({ type }) => type === 'lock' || type === 'end')) store();
  });
}

export function press(action: PlayAction, isDown: boolean, now: number): void {
  isTouch = false;
  advance(now, { action, isDown });
}

export function touch(action: PlayAction, now: number): void {
  isTouch = true;
  for (const isDown of [true, false]) advance(now, { action, isDown });
}

function countDown(count: number): void {
  if (count === 0) {
    origin = performance.now() - (game?.time ?? 0);
    return void enter('playing');
  }
  useBlocks.setState({ count });
  playSound(COUNT_SOUND);
  counting = setTimeout(() => countDown(count - 1), COUNT.ms);
}

export function resume(): void {
  if (!game || game.ending) return;
  enter('countdown');
  countDown(COUNT.from);
}

export function isRunning(): boolean {
  return ['playing', 'countdown'].includes(useBlocks.getState().phase);
}

export function pause(): void {
  if (!game || !isRunning()) return;
  enter('paused', withKeysReleased(game));
  useBlocks.setState({ callout: null });
  store();
}

export function startGame(mode: Mode = currentSettings().blocksMode): void {
  recordResult();
  enter('countdown', startBlocks(mode, currentSettings().blocksLevel, newId()));
  useBlocks.setState({ callout: null });
  countDown(mode === 'sprint' ? COUNT.from : 0);
  store();
}

export function restart(): void {
  startGame(game?.mode);
}

export function restartByKey(): void {
  const { phase, asksRestart } = useBlocks.getState();
  if (!game || phase === 'title') return;
  if (asksRestart || game.ending || game.mode === 'sprint' || game.time < LONG_GAME_MS) return void restart();
  pause();
  useBlocks.setState({ asksRestart: true });
}

export function quitToTitle(): void {
  recordResult();
  enter('title', null);
  store();
}

/** A game in progress waits, paused, until another is really started. */
export function chooseMode(blocksMode: Mode): void {
  pause();
  changeSettings({ blocksMode });
  enter(game && !game.ending && game.mode === blocksMode ? 'paused' : 'title');
}

export function showModes(): void {
  pause();
  enter('title');
}

/** Coming to the screen means wanting to play: only a game that is waiting stands in the way. */
export function arrive(): void {
  if (!game || game.ending) startGame();
  else if (!isRunning()) enter('paused');
}

/** Brings back the game of the last launch, paused. */
export const loadStoredGame = once(async (): Promise<void> => {
  const stored = await bridge.request('storedBlocks', null);
  if (stored) enter('paused', stored);
});
