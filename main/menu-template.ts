import { basename, dirname } from 'node:path';
import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuState } from '#shared/contracts/commands.ts';
import { COMMANDS, type CommandId, shortcutOf } from '#shared/contracts/commands.ts';
import { MENUS, type MenuEntry, SEPARATOR, type Submenu } from '#shared/contracts/menus.ts';
import type { Translator } from '#shared/messages/translator.ts';

export interface MenuActions {
  run(id: CommandId): void;
  openFile(path: string): void;
  clearRecentFiles(): void;
}

export interface MenuContent {
  readonly platform: string;
  readonly t: Translator;
  readonly recentFiles: readonly string[];
  /** macOS sends Cmd+Z to the menu even from a text field, so dialogs need the system's Undo there. */
  readonly hasTextUndo: boolean;
  readonly hasSource?: boolean;
  readonly keyCaps?: MenuState['keyCaps'];
}

const LINE: Item = { type: 'separator' };
const ITEM_TYPES = { switch: 'checkbox', choice: 'radio' } as const;

/** An ampersand would mark the next letter as the item's key. */
function literal(text: string): string {
  return text.replaceAll('&', '&&').replace(/\p{Cc}/gu, ' ');
}

function recentFileLabel(path: string, all: readonly string[]): string {
  const name = basename(path);
  const isAmbiguous = all.some((other) => other !== path && basename(other) === name);
  return literal(isAmbiguous ? `${name} — ${dirname(path)}` : name);
}

/** The menu bar by the conventions of `platform`. */
export function menuTemplate(
  { platform, t, recentFiles, hasTextUndo, hasSource, keyCaps = {} }: MenuContent,
  actions: MenuActions,
): Item[] {
  const isMac = platform === 'darwin';
  const onMac = (...items: Item[]): Item[] => (isMac ? items : []);
  const offMac = (...items: Item[]): Item[] => (isMac ? [] : items);
  const role = (name: Item['role'], label: Submenu['label']): Item => ({
    role: name,
    label: t(`menu.${label}`),
  });
  const top = (label: Submenu['label'], ...submenu: Item[]): Item => ({
    label: `${isMac || t.language !== 'en' ? '' : '&'}${t(`menu.${label}`)}`,
    submenu,
  });

  function item(entry: MenuEntry): Item {
    if (entry === SEPARATOR) return LINE;
    if (typeof entry !== 'string')
      return { label: t(`menu.${entry.label}`), submenu: entry.entries.map(item) };
    const { asks, keys, kind } = COMMANDS[entry];
    const shortcut = shortcutOf(entry, platform);
    // A menu can show only what a US keyboard has somewhere.
    const key = keys
      ?.map((code) => keyCaps[code] ?? code.replace(/^Key/, ''))
      .find((cap) => /^[!-~]+$/.test(cap));
    return {
      id: entry,
      label: t(`command.${entry}`) + (asks ? '…' : ''),
      type: kind ? ITEM_TYPES[kind] : 'normal',
      // A bare key is only shown here: the page handles it, so that it never fires from a text field.
      // macOS cannot show a key without taking it, so it gets no bare letters.
      accelerator: shortcut ?? (isMac && (key?.length === 1 || key === 'Delete') ? undefined : key),
      registerAccelerator: shortcut !== undefined,
      click: () => actions.run(entry),
    };
  }

  const openRecent: Item = {
    id: 'open-recent',
    label: t('menu.openRecent'),
    enabled: recentFiles.length > 0,
    submenu: [
      ...recentFiles.map((path) => ({
        label: recentFileLabel(path, recentFiles),
        click: () => actions.openFile(path),
      })),
      LINE,
      { label: t('menu.clearRecent'), click: () => actions.clearRecentFiles() },
    ],
  };
  const textUndo: Item[] = [
    { role: 'undo', label: t('command.undo') },
    { role: 'redo', label: t('command.redo') },
  ];

  return [
    ...onMac({
      label: t('app.name'),
      submenu: [
        item('about'),
        LINE,
        item('settings'),
        LINE,
        role('services', 'services'),
        LINE,
        role('hide', 'hide'),
        role('hideOthers', 'hideOthers'),
        role('unhide', 'showAll'),
        LINE,
        { ...role('quit', 'quitApp'), id: 'quit' },
      ],
    }),
    top(
      'file',
      ...MENUS.open.map(item),
      openRecent,
      LINE,
      ...MENUS.save.map(item),
      LINE,
      ...MENUS.backup.map(item),
      LINE,
      isMac
        ? { role: 'close', label: t('app.close') }
        : { ...role('quit', platform === 'win32' ? 'exit' : 'quit'), id: 'quit' },
    ),
    top(
      'edit',
      ...(hasTextUndo ? textUndo : MENUS.edit.map(item)),
      ...offMac(LINE, item('settings')),
      ...onMac(
        LINE,
        role('cut', 'cut'),
        role('copy', 'copy'),
        role('paste', 'paste'),
        role('selectAll', 'selectAll'),
      ),
    ),
    top('game', ...MENUS.game.map(item)),
    top('view', ...MENUS.view.map(item), LINE, ...MENUS.zoom.map(item), LINE, {
      ...role('togglefullscreen', 'fullScreen'),
      id: 'full-screen',
    }),
    ...onMac({ ...top('window', role('minimize', 'minimize'), role('zoom', 'zoomWindow')), role: 'window' }),
    {
      ...top(
        'help',
        ...MENUS.help.filter((id) => hasSource || id !== 'source').map(item),
        ...offMac(LINE, item('about')),
      ),
      role: 'help',
    },
  ];
}
