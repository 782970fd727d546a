export const SCREENS = ['minroob', 'puzzles', 'blocks', 'skins'] as const;
export type ScreenId = (typeof SCREENS)[number];

/** The part that brings a command says what it does, and when. Its label is the message `command.<id>`. */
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
  /** It acts only on these screens. */
  readonly screens?: readonly ScreenId[];
  /** A guest's page does not have it. */
  readonly atHome?: boolean;
  /** In the menus it is a switch, or one of a group of which exactly one is checked. */
  readonly kind?: 'switch' | 'choice';
}

/** The screens that show a cube. */
const CUBE: readonly ScreenId[] = ['minroob', 'puzzles'];
const THEME_CHOICE: Command = { overDialogs: true, kind: 'choice' };
const CUBE_CHOICE: Command = { screens: CUBE, kind: 'choice' };
const CUBE_SWITCH: Command = { screens: CUBE, kind: 'switch' };

function screenChoice(shortcut: string, webShortcut: string): Command {
  return { shortcut, webShortcut, kind: 'choice', atHome: true };
}

const TABLE = {
  'show-minroob': screenChoice('CmdOrCtrl+1', 'Alt+M'),
  'show-puzzles': screenChoice('CmdOrCtrl+P', 'Alt+Z'),
  'show-blocks': { ...screenChoice('CmdOrCtrl+2', 'Alt+B'), keys: ['KeyB'] },
  'show-skins': screenChoice('CmdOrCtrl+3', 'Alt+K'),
  new: { shortcut: 'CmdOrCtrl+N', webShortcut: 'Alt+N', asks: true, atHome: true },
  open: { shortcut: 'CmdOrCtrl+O', asks: true, atHome: true },
  'recent-games': { shortcut: 'CmdOrCtrl+Shift+O', webShortcut: 'Alt+R', asks: true, atHome: true },
  invite: { shortcut: 'CmdOrCtrl+I', webShortcut: null, asks: true, atHome: true },
  'back-up': { asks: true, atHome: true },
  restore: { asks: true, atHome: true },
  save: { shortcut: 'CmdOrCtrl+S' },
  'save-as': { shortcut: 'CmdOrCtrl+Shift+S', webShortcut: null, asks: true },
  'export-position': { shortcut: 'CmdOrCtrl+E', webShortcut: 'Alt+P', asks: true },
  undo: { shortcut: 'CmdOrCtrl+Z' },
  redo: { shortcut: 'CmdOrCtrl+Shift+Z', windowsShortcut: 'Ctrl+Y', screens: CUBE },
  'next-layer': { keys: ['PageDown', 'KeyE', 'BracketRight'], repeats: true, screens: CUBE },
  'previous-layer': { keys: ['PageUp', 'KeyQ', 'BracketLeft'], repeats: true, screens: CUBE },
  'first-layer': { keys: ['Home'], screens: CUBE },
  'last-layer': { keys: ['End'], screens: CUBE },
  'previous-move': { keys: ['Comma'], repeats: true, screens: CUBE },
  'next-move': { keys: ['Period'], repeats: true, screens: CUBE },
  'last-move': { keys: ['KeyL'], screens: CUBE },
  hint: { keys: ['KeyH'], screens: CUBE },
  'previous-step': { keys: ['KeyG'], screens: CUBE },
  why: { keys: ['KeyW'], screens: ['minroob'] },
  'toggle-odds': { kind: 'switch', keys: ['KeyO'], screens: ['minroob'] },
  moves: { kind: 'switch', keys: ['KeyJ'], screens: ['minroob'] },
  review: { screens: ['minroob'] },
  'next-mistake': { keys: ['KeyN'], screens: ['minroob'] },
  'try-again': { keys: ['KeyT'], screens: ['minroob'] },
  'call-mine': { keys: ['KeyA'], screens: ['puzzles'] },
  'call-safe': { keys: ['KeyS'], screens: ['puzzles'] },
  'pause-puzzle': { keys: ['KeyP'], screens: ['puzzles'] },
  'restart-puzzle': { screens: ['puzzles'] },
  'copy-code': { screens: ['puzzles'] },
  'save-picture': { screens: ['puzzles'], asks: true },
  'next-position': { keys: ['KeyN'], screens: ['puzzles'] },
  'all-puzzles': { screens: ['puzzles'] },
  progress: { asks: true, atHome: true },
  mark: { keys: ['KeyM', 'KeyF'], screens: CUBE },
  note: { keys: ['KeyK'], screens: CUBE },
  'clear-marks': { keys: ['Delete', 'Backspace'], screens: CUBE },
  unpin: { keys: ['Escape'], screens: CUBE },
  resign: { asks: true, screens: ['minroob'] },
  'end-early': { screens: ['minroob'] },
  rematch: { screens: ['minroob'] },
  'next-view': { keys: ['KeyV'], screens: CUBE },
  'view-cube': CUBE_CHOICE,
  'view-one': CUBE_CHOICE,
  'view-three': CUBE_CHOICE,
  'view-all': CUBE_CHOICE,
  'close-cube': { ...CUBE_SWITCH, keys: ['KeyC'] },
  'toggle-ruled-out': CUBE_SWITCH,
  'toggle-rings': CUBE_SWITCH,
  'next-axis': { keys: ['KeyX'], screens: CUBE },
  'slice-layer': CUBE_CHOICE,
  'slice-row': CUBE_CHOICE,
  'slice-column': CUBE_CHOICE,
  'toggle-unfound': { ...CUBE_SWITCH, keys: ['KeyU'] },
  'toggle-neighbours': CUBE_SWITCH,
  'toggle-lens': CUBE_SWITCH,
  mute: { kind: 'switch', shortcut: 'CmdOrCtrl+Shift+M', webShortcut: 'Alt+U' },
  settings: { shortcut: 'CmdOrCtrl+,', webShortcut: 'Alt+O', asks: true },
  'zoom-in': { shortcut: 'CmdOrCtrl+=', webShortcut: null, overDialogs: true },
  'zoom-out': { shortcut: 'CmdOrCtrl+-', webShortcut: null, overDialogs: true },
  'zoom-reset': { shortcut: 'CmdOrCtrl+0', webShortcut: null, overDialogs: true },
  'theme-system': THEME_CHOICE,
  'theme-light': THEME_CHOICE,
  'theme-dark': THEME_CHOICE,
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
  return COMMANDS[id].screens?.includes(screen) ?? true;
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
  /** By a key's place, what is printed on it, where that is not what a US keyboard has. */
  readonly keyCaps: Readonly<Record<string, string>>;
}
