import { isDeepStrictEqual } from 'node:util';
import { Menu } from 'electron';
import { COMMAND_IDS, COMMANDS, type MenuState } from '#shared/contracts/commands.ts';
import type { Translator } from '#shared/messages/translator.ts';
import { type MenuActions, type MenuContent, menuTemplate } from './menu-template.ts';
import { HOMEPAGE } from './source-link.ts';

/** The native menu. It is built again only when its items change, since that closes an open one. */
export class AppMenu {
  readonly #actions: MenuActions;
  readonly #onToggle: (isOpen: boolean) => void;
  #built: MenuContent | null = null;

  constructor(actions: MenuActions, onToggle: (isOpen: boolean) => void) {
    this.#onToggle = onToggle;
    this.#actions = actions;
  }

  /** An empty bar, which is quick to make. A window opened without one would grow by its height at every launch. */
  reserveBar(): void {
    Menu.setApplicationMenu(Menu.buildFromTemplate([{ label: '', submenu: [] }]));
  }

  show(t: Translator, recentFiles: readonly string[], state: MenuState): void {
    const { platform } = process;
    const hasTextUndo = platform === 'darwin' && state.isDialogOpen;
    const built = this.#built;
    if (
      built?.t.language !== t.language ||
      built.recentFiles !== recentFiles ||
      built.hasTextUndo !== hasTextUndo ||
      !isDeepStrictEqual(built.keyCaps, state.keyCaps)
    ) {
      this.#built = {
        platform,
        t,
        recentFiles,
        hasTextUndo,
        keyCaps: state.keyCaps,
        hasSource: HOMEPAGE !== null,
      };
      const menu = Menu.buildFromTemplate(menuTemplate(this.#built, this.#actions));
      // macOS tells only the root of an opening menu, and the others only the menu itself.
      for (const told of platform === 'darwin' ? [menu] : menu.items.map(({ submenu }) => submenu)) {
        told?.on('menu-will-show', () => this.#onToggle(true));
        told?.on('menu-will-close', () => this.#onToggle(false));
      }
      Menu.setApplicationMenu(menu);
    }
    for (const id of COMMAND_IDS) {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id);
      if (!item) continue;
      item.enabled = state.enabled.includes(id);
      const isChecked = state.checked.includes(id);
      // Setting a radio item checks it, whatever the value.
      if (isChecked || COMMANDS[id].kind !== 'choice') item.checked = isChecked;
    }
  }
}
