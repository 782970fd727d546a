import { DEFAULT_SETUP, type Setup } from './minroob/setup.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export const ZOOM_STEPS: readonly number[] = [0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

export interface Settings {
  readonly theme: Theme;
  readonly zoom: number;
  /** The id of a built-in skin or of one of the player's own. */
  readonly skin: string;
  readonly isWelcomeDismissed: boolean;
  /** The last choices of the New Game dialog. */
  readonly setup: Setup;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  zoom: 1,
  skin: 'meadow',
  isWelcomeDismissed: false,
  setup: DEFAULT_SETUP,
};
