import type { en } from '../catalogs/en.ts';
import type { Problem } from '../result.ts';
import type { MessageValues } from './translator.ts';

/** Something that the player should be told, in no language yet. */
export interface Notice {
  readonly code: keyof typeof en.notice;
  readonly values?: MessageValues;
  /** Counted things, which the message lists as `items`. */
  readonly items?: readonly { readonly kind: keyof typeof en.restored; readonly count: number }[];
  readonly problem?: Problem;
}
