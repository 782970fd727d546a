import { create } from 'zustand';
import { currentSettings, useSettings } from './settings.ts';

export interface Appearance {
  readonly isDark: boolean;
  readonly pixelRatio: number;
}

/** For what is drawn on a canvas, which no style sheet reaches. */
export const useAppearance = create<Appearance>(() => ({ isDark: false, pixelRatio: 1 }));

function followTheme(): void {
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  const apply = (): void => {
    const { theme } = currentSettings();
    document.documentElement.dataset.theme = theme;
    useAppearance.setState({ isDark: theme === 'system' ? systemIsDark.matches : theme === 'dark' });
  };
  systemIsDark.addEventListener('change', apply);
  useSettings.subscribe((now, before) => now.theme !== before.theme && apply());
  apply();
}

/** Boards are sized in whole device pixels, which zooming or another display changes. */
function followPixelRatio(): void {
  document.documentElement.style.setProperty('--device-pixel', `${1 / devicePixelRatio}px`);
  useAppearance.setState({ pixelRatio: devicePixelRatio });
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followPixelRatio, {
    once: true,
  });
}

export function followAppearance(): void {
  followTheme();
  followPixelRatio();
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
