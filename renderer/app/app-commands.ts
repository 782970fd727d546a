import type { ScreenId } from '#shared/contracts/commands.ts';
import type { Theme } from '#shared/data/settings.ts';
import { ZOOM_STEPS } from '#shared/data/settings.ts';
import { onDemand } from '../controls/on-demand.ts';
import type { Handler, Handlers } from '../services/commands.ts';
import { switchHandler } from '../services/commands.ts';
import { openDialog, showScreen, useNavigation } from '../services/navigation.ts';
import { bridge } from '../services/platform.ts';
import { changeSettings, currentSettings } from '../services/settings.ts';

const SettingsDialog = onDemand(async () => (await import('./dialogs/SettingsDialog.tsx')).SettingsDialog);
const ShortcutsDialog = onDemand(async () => (await import('./dialogs/ShortcutsDialog.tsx')).ShortcutsDialog);
const AboutDialog = onDemand(async () => (await import('./dialogs/AboutDialog.tsx')).AboutDialog);
const ProgressDialog = onDemand(async () =>
  (await import('../screens/puzzles/progress/index.ts')).loadProgressDialog(),
);

function zoomHandler(zoomOf: (now: number) => number | undefined): Handler {
  const next = (): number => zoomOf(currentSettings().zoom) ?? currentSettings().zoom;
  return { run: () => changeSettings({ zoom: next() }), isEnabled: () => next() !== currentSettings().zoom };
}

function themeHandler(theme: Theme): Handler {
  return { run: () => changeSettings({ theme }), isChecked: () => currentSettings().theme === theme };
}

function screenHandler(screen: ScreenId): Handler {
  return { run: () => showScreen(screen), isChecked: () => useNavigation.getState().screen === screen };
}

/** The commands that belong to no screen. */
export const APP_COMMANDS: Handlers = {
  'show-minroob': screenHandler('minroob'),

  'show-puzzles': screenHandler('puzzles'),
  'show-blocks': screenHandler('blocks'),
  'show-skins': screenHandler('skins'),
  'toggle-ruled-out': switchHandler('showsRuledOut'),
  'toggle-unfound': switchHandler('showsUnfound'),
  'toggle-neighbours': switchHandler('showsNeighbours'),
  'toggle-lens': switchHandler('showsLens'),
  mute: switchHandler('isMuted'),
  'zoom-in': zoomHandler((now) => ZOOM_STEPS.find((zoom) => zoom > now)),
  'zoom-out': zoomHandler((now) => ZOOM_STEPS.findLast((zoom) => zoom < now)),
  'zoom-reset': zoomHandler(() => 1),
  'theme-system': themeHandler('system'),
  'theme-light': themeHandler('light'),
  'theme-dark': themeHandler('dark'),
  settings: { run: () => openDialog(SettingsDialog) },
  progress: { run: () => openDialog(ProgressDialog) },
  shortcuts: { run: () => openDialog(ShortcutsDialog) },
  source: { run: () => bridge.request('openSource', null) },
  about: { run: () => openDialog(AboutDialog) },
};
