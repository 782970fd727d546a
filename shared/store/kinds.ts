import { BLOCKS_DOCUMENT } from './blocks.ts';
import { GAME_DOCUMENT, RECENT_GAMES_DOCUMENT } from './games.ts';
import { GUEST_DOCUMENT } from './guest.ts';
import { PRACTICE_DOCUMENT } from './practice.ts';
import { PROGRESS_DOCUMENT, PUZZLE_DOCUMENT } from './puzzles.ts';
import { SCORES_DOCUMENT } from './scores.ts';
import { SETTINGS_DOCUMENT } from './settings.ts';
import { SKETCH_DOCUMENT } from './sketch.ts';
import { SKINS_DOCUMENT } from './skins.ts';

/** The documents that every platform keeps. */
export const DOCUMENT_KINDS = [
  SETTINGS_DOCUMENT,
  GAME_DOCUMENT,
  RECENT_GAMES_DOCUMENT,
  SCORES_DOCUMENT,
  BLOCKS_DOCUMENT,
  SKINS_DOCUMENT,
  SKETCH_DOCUMENT,
  PUZZLE_DOCUMENT,
  PROGRESS_DOCUMENT,
  PRACTICE_DOCUMENT,
  GUEST_DOCUMENT,
];

/** Those that a page holds a copy of, and edits. */
export const COPIED_KINDS = {
  settings: SETTINGS_DOCUMENT,
  scores: SCORES_DOCUMENT,
  sketch: SKETCH_DOCUMENT,
  puzzle: PUZZLE_DOCUMENT,
  progress: PROGRESS_DOCUMENT,
  practice: PRACTICE_DOCUMENT,
};

export type CopiedName = keyof typeof COPIED_KINDS;
export type CopiedValue<Name extends CopiedName> = (typeof COPIED_KINDS)[Name]['fresh'];
export const COPIED_NAMES = Object.keys(COPIED_KINDS) as CopiedName[];
