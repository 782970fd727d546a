import { type Bindings, DEFAULT_BINDINGS } from '../blocks/controls.ts';
import type { Mode } from '../blocks/state.ts';
import type { Handling } from '../blocks/timing.ts';
import type { LanguageSettings } from '../messages/languages.ts';
import { DEFAULT_SETUP, type Setup } from '../minroob/match/setup.ts';
import type { PuzzleKind } from '../puzzles/making/recipes.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** How many layers a flat view shows large. */
export const FLAT_VIEWS = ['one', 'three', 'all'] as const;
export type FlatViewId = (typeof FLAT_VIEWS)[number];
export const LAYER_VIEWS = ['cube', ...FLAT_VIEWS] as const;
export type LayerViewId = (typeof LAYER_VIEWS)[number];

export const ZOOM_STEPS: readonly number[] = [0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

export interface Settings extends LanguageSettings {
  readonly theme: Theme;
  readonly zoom: number;
  /** The id of a built-in skin or of one of the player's own. */
  readonly skin: string;
  readonly showsNeighbours: boolean;
  readonly showsLens: boolean;
  readonly showsRuledOut: boolean;
  /** Each live number has a ring that shows how tight it is: in a duel, and in a puzzle. */
  readonly showsRings: boolean;
  readonly showsPuzzleRings: boolean;
  readonly layerView: LayerViewId;
  /** Where the switch's Flat leads: the flat view that was chosen last. */
  readonly flatView: FlatViewId;
  /** Until the player has chosen a view, a new game opens as a cube and a position file as one layer. */
  readonly hasChosenView: boolean;
  /** Numbers count only the mines that are still hidden. */
  readonly showsUnfound: boolean;
  /** In a puzzle a click says "safe", and a right click "mine". */
  readonly swapsCalls: boolean;
  readonly opensRuledOut: boolean;
  readonly showsClock: boolean;
  /** On touch, a tap makes a pencil mark and a long press a move. */
  readonly tapMarks: boolean;
  /** The last choice for an endless puzzle. */
  readonly puzzleKind: PuzzleKind;
  /** From 0 to 1. */
  readonly volume: number;
  readonly isMuted: boolean;
  readonly isMusicMuted: boolean;
  readonly blocksMode: Mode;
  readonly blocksLevel: number;
  readonly blocksPreviews: number;
  /** Null to follow the level. */
  readonly blocksHandling: Handling | null;
  readonly blocksKeys: Bindings;
  readonly isWelcomeDismissed: boolean;
  /** The player has been told that the browser may erase what is stored. */
  readonly hasHeardOfErasure: boolean;
  /** The last choices of the New Game dialog. */
  readonly setup: Setup;
}

/** The settings that players turn on and off. */
export type Switch =
  | 'showsNeighbours'
  | 'showsLens'
  | 'showsRuledOut'
  | 'showsRings'
  | 'showsPuzzleRings'
  | 'showsUnfound'
  | 'swapsCalls'
  | 'opensRuledOut'
  | 'showsClock'
  | 'tapMarks'
  | 'isMuted'
  | 'isMusicMuted'
  | 'hasLatinDigits';

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  hasLatinDigits: false,
  theme: 'system',
  zoom: 1,
  skin: 'meadow',
  showsNeighbours: true,
  showsLens: true,
  showsRuledOut: true,
  showsRings: true,
  showsPuzzleRings: false,
  layerView: 'cube',
  flatView: 'three',
  hasChosenView: false,
  showsUnfound: false,
  swapsCalls: false,
  opensRuledOut: true,
  showsClock: true,
  tapMarks: false,
  puzzleKind: { n: 4, grade: 'gentle' },
  volume: 0.7,
  isMuted: false,
  isMusicMuted: false,
  blocksMode: 'marathon',
  blocksLevel: 1,
  blocksPreviews: 3,
  blocksHandling: null,
  blocksKeys: DEFAULT_BINDINGS,
  isWelcomeDismissed: false,
  hasHeardOfErasure: false,
  setup: DEFAULT_SETUP,
};
