import type { en } from '../catalogs/en.ts';
import type { CommandId } from './commands.ts';

export const SEPARATOR = '-';

export interface Submenu {
  readonly label: keyof typeof en.menu;
  readonly entries: readonly MenuEntry[];
}

export type MenuEntry = CommandId | typeof SEPARATOR | Submenu;

/** The commands of each menu. A platform adds its platform's own items around them. */
export const MENUS = {
  open: ['new', 'open', 'recent-games'],
  save: ['save', 'save-as', 'export-position'],
  backup: ['back-up', 'restore'],
  edit: ['undo', 'redo', SEPARATOR, 'mark', 'note', 'clear-marks'],
  game: [
    'invite',
    SEPARATOR,
    'hint',
    'why',
    'toggle-odds',
    'last-move',
    'moves',
    SEPARATOR,
    'resign',
    'end-early',
    'rematch',
    'review',
    SEPARATOR,
    {
      label: 'puzzle',
      entries: ['pause-puzzle', 'restart-puzzle', 'copy-code', 'save-picture', 'all-puzzles'],
    },
    'progress',
  ],
  view: [
    'show-minroob',
    'show-puzzles',
    'show-blocks',
    'show-skins',
    SEPARATOR,
    'view-cube',
    'view-one',
    'view-three',
    'view-all',
    'close-cube',
    SEPARATOR,
    'next-layer',
    'previous-layer',
    SEPARATOR,
    { label: 'slice', entries: ['slice-layer', 'slice-row', 'slice-column'] },
    'toggle-neighbours',
    'toggle-lens',
    'toggle-rings',
    'toggle-ruled-out',
    'toggle-unfound',
    SEPARATOR,
    'mute',
    { label: 'theme', entries: ['theme-system', 'theme-light', 'theme-dark'] },
  ],
  zoom: ['zoom-in', 'zoom-out', 'zoom-reset'],
  help: ['how-to-play', 'shortcuts', 'source'],
} as const satisfies Record<string, readonly MenuEntry[]>;
