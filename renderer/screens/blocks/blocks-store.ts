import { create } from 'zustand';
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

export type Phase = 'title' | 'playing' | 'paused' | 'over';

/** All that React draws. It changes with a score or a piece, never with a frame. */
interface BlocksView extends Summary {
  readonly phase: Phase;
  readonly isNewBest: boolean;
  /** The last clear worth naming, and when it came. */
  readonly callout: { readonly clear: Clear; readonly time: number } | null;
}

export const useBlocks = create<BlocksView>(() => ({
  phase: 'title',
  isNewBest: false,
  callout: null,
  mode: 'marathon',
  score: 0,
  lines: 0,
  level: 1,
  held: null,
  canHold: true,
  queue: [],
}));

export function showSummary(game: BlocksState): void {
  const { mode, score, lines, held, canHold, queue } = game;
  const summary: Summary = { mode, score, lines, level: levelOf(game), held, canHold, queue };
  const shown = useBlocks.getState();
  if ((Object.keys(summary) as (keyof Summary)[]).some((key) => summary[key] !== shown[key]))
    useBlocks.setState(summary);
}
