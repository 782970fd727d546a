import { Observable } from '#shared/observable.ts';
import type { SettingsStore } from './settings.ts';

/** For what is drawn on a canvas, which no style sheet reaches. */
export interface Appearance {
  readonly isDark: boolean;
  readonly pixelRatio: number;
}

function followTheme(appearance: Observable<Appearance>, settings: SettingsStore): void {
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  const apply = (): void => {
    const { theme } = settings.state;
    document.documentElement.dataset.theme = theme;
    appearance.set({ isDark: theme === 'system' ? systemIsDark.matches : theme === 'dark' });
  };
  systemIsDark.addEventListener('change', apply);
  settings.subscribe((now, before) => now.theme !== before.theme && apply());
  apply();
}

/** Boards are sized in whole device pixels, which zooming or another display changes. */
function followPixelRatio(appearance: Observable<Appearance>): void {
  document.documentElement.style.setProperty('--device-pixel', `${1 / devicePixelRatio}px`);
  appearance.set({ pixelRatio: devicePixelRatio });
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
    'change',
    () => followPixelRatio(appearance),
    {
      once: true,
    },
  );
}

export function followAppearance(settings: SettingsStore): Observable<Appearance> {
  const appearance = new Observable<Appearance>({ isDark: false, pixelRatio: 1 });
  followTheme(appearance, settings);
  followPixelRatio(appearance);
  return appearance;
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
