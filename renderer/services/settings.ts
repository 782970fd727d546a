import { create } from 'zustand';
import type { Settings, Switch } from '#shared/data/settings.ts';
import { DEFAULT_SETTINGS } from '#shared/data/settings.ts';
import { bridge } from './platform.ts';

export const useSettings = create<Settings>(() => DEFAULT_SETTINGS);

export function useSetting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return useSettings((settings) => settings[key]);
}

export function currentSettings(): Settings {
  return useSettings.getState();
}

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  void bridge.request('changeSettings', change);
}

export function toggleSetting(setting: Switch): void {
  changeSettings({ [setting]: !currentSettings()[setting] });
}
