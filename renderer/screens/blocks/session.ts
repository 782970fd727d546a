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

type Listener = (game: BlocksState | null, events: readonly BlocksEvent[]) => void;

let game: BlocksState | null = null;
/** The page's time at which the game's time was 0. */
let origin = 0;
let isTouch = false;
const listeners = new Set<Listener>();

export function currentGame(): BlocksState | null {
  return game;
}

/** Hears every step of the game, once a frame or more while it runs. */
export function onStep(listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function show(shown: BlocksState | null, events: readonly BlocksEvent[] = []): void {
  game = shown;
  if (shown) showSummary(shown);
  for (const listener of listeners) listener(shown, events);
}

function store(): void {
  void bridge.request('keepBlocks', game && !game.ending ? withKeysReleased(game) : null);
}

/** A Sprint's result is its time, once it is finished. The others' is their score, however they end. */
function recordResult(): boolean {
  if (!game) return false;
  const bests = useScores.getState().blocks;
  const { mode, time, score, ending } = game;
  const isBest =
    mode === 'sprint'
      ? ending === 'finished' && time < (bests.sprint ?? Infinity)
      : score > (bests[mode] ?? 0);
  if (isBest) changeScores({ blocks: { ...bests, [mode]: mode === 'sprint' ? time : score } });
  return isBest;
}

function react(event: BlocksEvent, time: number): void {
  if (event.type === 'end') useBlocks.setState({ phase: 'over', isNewBest: recordResult() });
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

export function resume(): void {
  if (!game || game.ending) return;
  origin = performance.now() - game.time;
  useBlocks.setState({ phase: 'playing' });
}

export function pause(): void {
  if (!game || useBlocks.getState().phase !== 'playing') return;
  game = withKeysReleased(game);
  useBlocks.setState({ phase: 'paused', callout: null });
  store();
}

export function startGame(): void {
  const { blocksMode, blocksLevel } = currentSettings();
  recordResult();
  show(startBlocks(blocksMode, blocksLevel, newId()));
  useBlocks.setState({ isNewBest: false, callout: null });
  resume();
  store();
}

export function quitToTitle(): void {
  recordResult();
  show(null);
  useBlocks.setState({ ...useBlocks.getInitialState(), mode: currentSettings().blocksMode });
  store();
}

/** Brings back the game of the last launch, paused. */
export const loadStoredGame = once(async (): Promise<void> => {
  const stored = await bridge.request('storedBlocks', null);
  if (!stored) return;
  show(stored);
  useBlocks.setState({ phase: 'paused' });
});
