import type { Kind, Piece } from './pieces.ts';
import type { Spin } from './rotation.ts';
import type { Clear } from './scoring.ts';
import type { Well } from './well.ts';

export const MODES = ['marathon', 'sprint', 'zen'] as const;
export type Mode = (typeof MODES)[number];

export const SPRINT_LINES = 40;
export const MOST_PREVIEWS = 5;
const LINES_PER_LEVEL = 10;

export const ENDINGS = ['topped-out', 'finished'] as const;

export const CLEAR_KINDS = ['single', 'double', 'triple', 'four', 'spin', 'perfect'] as const;

/** How many pieces have been placed, and how many of them made each kind of clear. */
export type ClearCounts = Readonly<Record<'pieces' | (typeof CLEAR_KINDS)[number], number>>;

/** A game of Blocks as plain data. Every time is in milliseconds of play. */
export interface BlocksState {
  readonly mode: Mode;
  readonly seed: string;
  readonly startLevel: number;
  readonly time: number;
  readonly ending: (typeof ENDINGS)[number] | null;

  readonly well: Well;
  readonly piece: Piece;
  readonly queue: readonly Kind[];
  /** How many bags the queue has been filled from. */
  readonly bags: number;
  readonly held: Kind | null;
  readonly canHold: boolean;

  /** When the piece last fell, or left the ground. */
  readonly fellAt: number;
  /** From then on it locks as soon as it is on the ground. */
  readonly lockAt: number | null;
  readonly resetsLeft: number;
  readonly lowestRow: number;
  /** What the piece would score by, if its last move was a turn. */
  readonly spin: Spin;

  readonly score: number;
  readonly lines: number;
  /** How many pieces in a row have cleared lines. */
  readonly streak: number;
  readonly wasDifficult: boolean;
  /** A game that the first release began has none. */
  readonly tally?: ClearCounts;
  /** A hard drop before this time was meant for the last piece, which has locked by itself. */
  readonly lateUntil?: number;

  /** The sideways keys that are down, the one that counts last. */
  readonly shifts: readonly { readonly dx: number; readonly repeatsAt: number }[];
  readonly isSoftDropping: boolean;
}

export type BlocksEvent =
  | { readonly type: 'shift' | 'turn' | 'hold' | 'level-up' | 'relief' | 'end' }
  | { readonly type: 'hard-drop'; readonly from: Piece; readonly to: Piece }
  | { readonly type: 'lock'; readonly clear: Clear; readonly rows: readonly number[] };

export function levelOf({ mode, startLevel, lines }: BlocksState): number {
  return mode === 'zen' ? startLevel : startLevel + Math.floor(lines / LINES_PER_LEVEL);
}
