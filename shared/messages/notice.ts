import type { en } from '../catalogs/en.ts';
import type { Problem } from '../result.ts';
import type { MessageValues } from './translator.ts';

export interface CountedItem {
  readonly kind: keyof typeof en.restored;
  readonly count: number;
}

/** Something that the player should be told, in no language yet. */
export interface Notice {
  readonly code: keyof typeof en.notice;
  readonly values?: MessageValues;
  /** Counted things, which the message lists as `items`. */
  readonly items?: readonly CountedItem[];
  /** Those of a backup that were not taken. */
  readonly leftOut?: readonly CountedItem[];
  readonly problem?: Problem;
}
