import type { Axis } from './minroob/slice.ts';
import { type Settings, type Switch, type Theme, ZOOM_STEPS } from './settings.ts';

export const SCREENS = ['minroob', 'blocks', 'skins'] as const;
export type ScreenId = (typeof SCREENS)[number];

/** What decides whether a command can act. */
export interface CommandContext {
  readonly settings: Settings;
  readonly screen: ScreenId;
  readonly isDialogOpen: boolean;
  readonly axis: Axis;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly hasLastMove: boolean;
  readonly hasHelp: boolean;
  readonly canHint: boolean;
  readonly showsOdds: boolean;
  readonly isFinished: boolean;
  readonly hasPreviousLayer: boolean;
  readonly hasNextLayer: boolean;
}

type Condition = (context: CommandContext) => boolean;

/** A command's label is the message `command.<id>`. */
export interface Command {
  /** A shortcut with a modifier, in Electron's notation. The native menu handles these. */
  readonly shortcut?: string;
  /** Replaces `shortcut` on Windows. */
  readonly windowsShortcut?: string;
  /** Replaces `shortcut` in a browser, which keeps that one for itself. Null for none there. */
  readonly webShortcut?: string | null;
  /** Bare keys by physical position (`KeyboardEvent.code`). The page handles these. */
  readonly keys?: readonly string[];
  /** A held key does it again and again. */
  readonly repeats?: boolean;
  /** It asks for more before it acts, so its menu label ends in an ellipsis. */
  readonly asks?: boolean;
  /** It also works while a dialog is open. */
  readonly overDialogs?: boolean;
  /** It acts only on this screen. */
  readonly screen?: ScreenId;
  readonly enabled?: Condition;
  /** Makes it a switch in the menus. */
  readonly checked?: Condition;
  /** It is one of a group of which exactly one is checked. */
  readonly isChoice?: boolean;
}

function themeChoice(theme: Theme): Command {
  return { overDialogs: true, isChoice: true, checked: ({ settings }) => settings.theme === theme };
}

function screenChoice(screen: ScreenId, shortcut: string, webShortcut: string): Command {
  return { shortcut, webShortcut, isChoice: true, checked: (context) => context.screen === screen };
}

function axisChoice(axis: Axis): Command {
  return { screen: 'minroob', isChoice: true, checked: (context) => context.axis === axis };
}

function switchOf(setting: Switch): Command {
  return { checked: ({ settings }) => settings[setting] };
}

const TABLE = {
  'show-minroob': screenChoice('minroob', 'CmdOrCtrl+1', 'Alt+M'),
  'show-blocks': { ...screenChoice('blocks', 'CmdOrCtrl+2', 'Alt+B'), keys: ['KeyB'] },
  'show-skins': screenChoice('skins', 'CmdOrCtrl+3', 'Alt+K'),
  new: { shortcut: 'CmdOrCtrl+N', webShortcut: 'Alt+N', asks: true },
  open: { shortcut: 'CmdOrCtrl+O', asks: true },
  'recent-games': { shortcut: 'CmdOrCtrl+Shift+O', webShortcut: 'Alt+R', asks: true },
  save: { shortcut: 'CmdOrCtrl+S' },
  'save-as': { shortcut: 'CmdOrCtrl+Shift+S', webShortcut: null, asks: true },
  'export-position': { shortcut: 'CmdOrCtrl+E', webShortcut: 'Alt+P', asks: true },
  undo: { shortcut: 'CmdOrCtrl+Z', screen: 'minroob', enabled: (c) => c.canUndo },
  redo: {
    shortcut: 'CmdOrCtrl+Shift+Z',
    windowsShortcut: 'Ctrl+Y',
    screen: 'minroob',
    enabled: (c) => c.canRedo,
  },
  'next-layer': {
    keys: ['PageDown', 'KeyE', 'BracketRight'],
    repeats: true,
    screen: 'minroob',
    enabled: (c) => c.hasNextLayer,
  },
  'previous-layer': {
    keys: ['PageUp', 'KeyQ', 'BracketLeft'],
    repeats: true,
    screen: 'minroob',
    enabled: (c) => c.hasPreviousLayer,
  },
  'first-layer': { keys: ['Home'], screen: 'minroob', enabled: (c) => c.hasPreviousLayer },
  'last-layer': { keys: ['End'], screen: 'minroob', enabled: (c) => c.hasNextLayer },
  'previous-move': { keys: ['Comma'], repeats: true, screen: 'minroob', enabled: (c) => c.hasLastMove },
  'next-move': { keys: ['Period'], repeats: true, screen: 'minroob', enabled: (c) => c.canRedo },
  'last-move': { keys: ['KeyL'], screen: 'minroob', enabled: (c) => c.hasLastMove },
  hint: { keys: ['KeyH'], screen: 'minroob', enabled: (c) => c.canHint },
  'toggle-odds': {
    keys: ['KeyO'],
    screen: 'minroob',
    enabled: (c) => c.hasHelp,
    checked: (c) => c.showsOdds,
  },
  review: { screen: 'minroob', enabled: (c) => c.isFinished },
  mark: { keys: ['KeyM', 'KeyF'], screen: 'minroob' },
  'next-axis': { keys: ['KeyX'], screen: 'minroob' },
  'slice-layer': axisChoice('layer'),
  'slice-row': axisChoice('row'),
  'slice-column': axisChoice('column'),
  'toggle-unfound': { ...switchOf('showsUnfound'), keys: ['KeyU'], screen: 'minroob' },
  'toggle-neighbours': { ...switchOf('showsNeighbours'), screen: 'minroob' },
  'toggle-lens': { ...switchOf('showsLens'), screen: 'minroob' },
  mute: { ...switchOf('isMuted'), shortcut: 'CmdOrCtrl+Shift+M', webShortcut: 'Alt+U' },
  settings: { shortcut: 'CmdOrCtrl+,', webShortcut: 'Alt+O', asks: true },
  'zoom-in': {
    shortcut: 'CmdOrCtrl+=',
    webShortcut: null,
    overDialogs: true,
    enabled: ({ settings }) => settings.zoom < Math.max(...ZOOM_STEPS),
  },
  'zoom-out': {
    shortcut: 'CmdOrCtrl+-',
    webShortcut: null,
    overDialogs: true,
    enabled: ({ settings }) => settings.zoom > Math.min(...ZOOM_STEPS),
  },
  'zoom-reset': {
    shortcut: 'CmdOrCtrl+0',
    webShortcut: null,
    overDialogs: true,
    enabled: ({ settings }) => settings.zoom !== 1,
  },
  'theme-system': themeChoice('system'),
  'theme-light': themeChoice('light'),
  'theme-dark': themeChoice('dark'),
  'how-to-play': { keys: ['F1'] },
  shortcuts: { shortcut: 'CmdOrCtrl+/' },
  source: {},
  about: {},
} satisfies Record<string, Command>;

export type CommandId = keyof typeof TABLE;

/** Feeds the menus, the key handler and the shortcut sheet. */
export const COMMANDS: Readonly<Record<CommandId, Command>> = TABLE;
export const COMMAND_IDS = Object.keys(TABLE) as CommandId[];

export function actsOn(id: CommandId, screen: ScreenId): boolean {
  return (COMMANDS[id].screen ?? screen) === screen;
}

export function isEnabled(id: CommandId, context: CommandContext): boolean {
  const { overDialogs, enabled } = COMMANDS[id];
  return (overDialogs || !context.isDialogOpen) && actsOn(id, context.screen) && (enabled?.(context) ?? true);
}

export function shortcutOf(id: CommandId, platform: string): string | undefined {
  const { shortcut, windowsShortcut, webShortcut = shortcut } = COMMANDS[id];
  if (platform === 'web') return webShortcut ?? undefined;
  return (platform === 'win32' && windowsShortcut) || shortcut;
}

/** All that a menu needs to know to draw itself. */
export interface MenuState {
  readonly enabled: readonly CommandId[];
  readonly checked: readonly CommandId[];
  readonly isDialogOpen: boolean;
}

export function menuStateOf(context: CommandContext): MenuState {
  return {
    enabled: COMMAND_IDS.filter((id) => isEnabled(id, context)),
    checked: COMMAND_IDS.filter((id) => COMMANDS[id].checked?.(context)),
    isDialogOpen: context.isDialogOpen,
  };
}
