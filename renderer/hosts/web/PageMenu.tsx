import { Check, Menu } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { COMMANDS, type CommandId, type MenuState, shortcutOf } from '#shared/commands.ts';
import { MENUS, type MenuEntry, SEPARATOR, type Submenu } from '#shared/menus.ts';
import { IconButton } from '../../common/Button.tsx';
import { shortcutName } from '../../common/keyboard.ts';
import { runCommand } from '../../shell/commands.ts';
import { useT } from '../../shell/shell-store.ts';
import './page-menu.css';

export const useMenuState = create<MenuState>(() => ({ enabled: [], checked: [], isDialogOpen: false }));

const MENU_ID = 'page-menu';

const SECTIONS: readonly Submenu[] = [
  { label: 'file', entries: [...MENUS.open, ...MENUS.save.filter((id) => id !== 'save-as')] },
  { label: 'edit', entries: [...MENUS.edit, 'settings'] },
  { label: 'game', entries: MENUS.game },
  { label: 'help', entries: [...MENUS.help, 'about'] },
  { label: 'view', entries: MENUS.view },
];

function Item({ id }: { id: CommandId }): ReactNode {
  const t = useT();
  const { enabled, checked } = useMenuState();
  const shortcut = shortcutOf(id, 'web');
  function choose(): void {
    document.getElementById(MENU_ID)?.hidePopover();
    runCommand(id);
  }
  return (
    <button
      type="button"
      data-command={id}
      disabled={!enabled.includes(id)}
      aria-pressed={COMMANDS[id].checked && checked.includes(id)}
      onClick={choose}
    >
      {t(`command.${id}`)}
      {checked.includes(id) ? (
        <Check aria-hidden />
      ) : (
        shortcut && <kbd aria-hidden>{shortcutName(shortcut, 'web')}</kbd>
      )}
    </button>
  );
}

function Section({ label, entries }: Submenu): ReactNode {
  const t = useT();
  const isSubmenu = (entry: MenuEntry): entry is Submenu => typeof entry !== 'string';
  return (
    <>
      <fieldset className="group">
        <legend className="caption">{t(`menu.${label}`)}</legend>
        {entries.map((entry) => !isSubmenu(entry) && entry !== SEPARATOR && <Item key={entry} id={entry} />)}
      </fieldset>
      {entries.filter(isSubmenu).map((submenu) => (
        <Section key={submenu.label} {...submenu} />
      ))}
    </>
  );
}

/** The command table as a menu in the page, since a browser has no menu bar to lend. */
export function PageMenu(): ReactNode {
  const t = useT();
  return (
    <>
      <IconButton icon={Menu} label={t('app.menu')} popoverTarget={MENU_ID} />
      <div id={MENU_ID} className="page-menu card" popover="auto">
        <div className="menu-columns">
          {SECTIONS.map((section) => (
            <Section key={section.label} {...section} />
          ))}
        </div>
      </div>
    </>
  );
}
