import { create } from 'zustand';
import type { ScreenId } from '#shared/commands.ts';
import { en } from '#shared/messages/en.ts';
import { createTranslator, type Translator } from '#shared/messages/translator.ts';
import { NO_SCORES, type Scores } from '#shared/scores.ts';
import { DEFAULT_SETTINGS, type Settings, type Switch } from '#shared/settings.ts';
import { type HostParts, host } from '../hosts/host.ts';

export type DialogId =
  | 'new-game'
  | 'recent-games'
  | 'how-to-play'
  | 'shortcuts'
  | 'settings'
  | 'blocks-options'
  | 'about'
  | 'rename-skin'
  | 'remove-skin';

interface ShellState {
  readonly settings: Settings;
  readonly scores: Scores;
  readonly t: Translator;
  readonly platform: string;
  readonly version: string;
  readonly systemLanguages: readonly string[];
  readonly hostParts: HostParts;
  /** The first frame is on screen. */
  readonly isDrawn: boolean;
  readonly screen: ScreenId;
  readonly dialog: DialogId | null;
  /** The host's menu lies over the screen. */
  readonly isMenuOpen: boolean;
}

export const useShell = create<ShellState>(() => ({
  settings: DEFAULT_SETTINGS,
  scores: NO_SCORES,
  t: createTranslator(en, 'en'),
  platform: '',
  version: '',
  systemLanguages: [],
  hostParts: {},
  isDrawn: false,
  screen: 'minroob',
  dialog: null,
  isMenuOpen: false,
}));

export function useT(): Translator {
  return useShell((shell) => shell.t);
}

export function useSetting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return useShell((shell) => shell.settings[key]);
}

export function currentSettings(): Settings {
  return useShell.getState().settings;
}

export function changeSettings(change: Partial<Settings>): void {
  useShell.setState({ settings: { ...currentSettings(), ...change } });
  void host.request('changeSettings', change);
}

export function changeScores(change: Partial<Scores>): void {
  useShell.setState(({ scores }) => ({ scores: { ...scores, ...change } }));
  void host.request('changeScores', change);
}

export function toggleSetting(setting: Switch): void {
  changeSettings({ [setting]: !currentSettings()[setting] });
}

export function showScreen(screen: ScreenId): void {
  useShell.setState({ screen });
}

export function openDialog(dialog: DialogId): void {
  useShell.setState({ dialog });
}

export function closeDialog(): void {
  useShell.setState({ dialog: null });
}
