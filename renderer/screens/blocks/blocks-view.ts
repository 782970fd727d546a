import type { Kind } from '#shared/blocks/pieces.ts';
import type { Clear } from '#shared/blocks/scoring.ts';
import { type BlocksState, levelOf, type Mode } from '#shared/blocks/state.ts';

/** What stands around the well. */
export interface Summary {
  readonly mode: Mode;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly held: Kind | null;
  readonly canHold: boolean;
  readonly queue: readonly Kind[];
}

export type Phase = 'title' | 'countdown' | 'playing' | 'paused' | 'over';

/** All that React draws. It changes with a score or a piece, never with a frame. */
export interface BlocksView extends Summary {
  readonly phase: Phase;
  /** What the countdown shows. */
  readonly count: number;
  /** The restart key has been pressed in a long game, and waits to be pressed again. */
  readonly asksRestart: boolean;
  /** The last clear worth naming, and when it came. */
  readonly callout: { readonly clear: Clear; readonly time: number } | null;
}

export const TITLE_VIEW: BlocksView = {
  phase: 'title',
  count: 0,
  asksRestart: false,
  callout: null,
  mode: 'marathon',
  score: 0,
  lines: 0,
  level: 1,
  held: null,
  canHold: true,
  queue: [],
};

const NO_PIECES = { held: null, canHold: true, queue: [] };

export function summaryOf(game: BlocksState, isHidden: boolean): Summary {
  const { mode, score, lines } = game;
  const { held, canHold, queue } = isHidden ? NO_PIECES : game;
  return { mode, score, lines, level: levelOf(game), held, canHold, queue };
}
