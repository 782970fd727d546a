import type { Mode } from '../blocks/state.ts';
import type { Level } from '../minroob/levels.ts';

/** A person's results against one level. */
export interface Standing {
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

export interface Scores {
  readonly againstComputer: Readonly<Record<Level, Standing>>;
  /** The best of each mode: a score, or for a Sprint its time in milliseconds. */
  readonly blocks: Readonly<Record<Mode, number | null>>;
}

const NONE: Standing = { won: 0, lost: 0, drawn: 0 };

export const NO_SCORES: Scores = {
  againstComputer: { easy: NONE, medium: NONE, hard: NONE, expert: NONE },
  blocks: { marathon: null, sprint: null, zen: null },
};
