import type { ScreenId } from '#shared/contracts/commands.ts';
import { type Switch, type Theme, ZOOM_STEPS } from '#shared/data/settings.ts';
import type { Handler, Handlers } from '../services/commands.ts';
import type { DialogId } from '../services/navigation.ts';
import type { Services } from '../services/services.ts';

/** The commands that belong to no screen. */
export function appCommands({ settings, navigation, bridge }: Services): Handlers {
  function zoom(zoomOf: (now: number) => number | undefined): Handler {
    const next = (): number => zoomOf(settings.state.zoom) ?? settings.state.zoom;
    return { run: () => settings.change({ zoom: next() }), isEnabled: () => next() !== settings.state.zoom };
  }
  const chooseTheme = (theme: Theme): Handler => ({
    run: () => settings.change({ theme }),
    isChecked: () => settings.state.theme === theme,
  });
  const show = (screen: ScreenId): Handler => ({
    run: () => navigation.showScreen(screen),
    isChecked: () => navigation.state.screen === screen,
  });
  const toggle = (setting: Switch): Handler => ({
    run: () => settings.toggle(setting),
    isChecked: () => settings.state[setting],
  });
  const open = (dialog: DialogId): Handler => ({ run: () => navigation.openDialog(dialog) });
  return {
    'show-minroob': show('minroob'),
    'show-puzzles': show('puzzles'),
    'show-blocks': show('blocks'),
    'show-skins': show('skins'),
    'toggle-ruled-out': toggle('showsRuledOut'),
    'toggle-unfound': toggle('showsUnfound'),
    'toggle-neighbours': toggle('showsNeighbours'),
    'toggle-lens': toggle('showsLens'),
    mute: toggle('isMuted'),
    'zoom-in': zoom((now) => ZOOM_STEPS.find((step) => step > now)),
    'zoom-out': zoom((now) => ZOOM_STEPS.findLast((step) => step < now)),
    'zoom-reset': zoom(() => 1),
    'theme-system': chooseTheme('system'),
    'theme-light': chooseTheme('light'),
    'theme-dark': chooseTheme('dark'),
    settings: open('settings'),
    progress: open('progress'),
    'back-up': { run: () => bridge.request('backUp', null) },
    restore: { run: () => bridge.request('restore', null) },
    shortcuts: open('shortcuts'),
    source: { run: () => bridge.request('openSource', null) },
    about: open('about'),
  };
}
