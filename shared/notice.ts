import type { en } from './messages/en.ts';
import type { MessageValues } from './messages/translator.ts';
import type { Problem } from './result.ts';

/** Something that the player should be told, in no language yet. */
export interface Notice {
  readonly code: keyof typeof en.notice;
  readonly values?: MessageValues;
  readonly problem?: Problem;
}
