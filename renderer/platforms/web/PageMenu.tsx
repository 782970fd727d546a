import { Check, Menu } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { COMMANDS, type CommandId, shortcutOf } from '#shared/contracts/commands.ts';
import { MENUS, type MenuEntry, SEPARATOR, type Submenu } from '#shared/contracts/menus.ts';
import { IconButton } from '../../controls/Button.tsx';
import { Key } from '../../controls/Key.tsx';
import { ARROWS, stepFocus } from '../../controls/keyboard.ts';
import { useWholeState } from '../../controls/use-observed.ts';
import { useServices, useT } from '../../services/hooks.ts';
import { shortcutName } from '../../services/key-names.ts';
import './page-menu.css';

const MENU_ID = 'page-menu';

const SECTIONS: readonly Submenu[] = [
  {
    label: 'file',
    entries: [...MENUS.open, ...MENUS.save.filter((id) => id !== 'save-as'), ...MENUS.backup],
  },
  { label: 'edit', entries: [...MENUS.edit, 'settings'] },
  { label: 'game', entries: MENUS.game },
  { label: 'help', entries: [...MENUS.help, 'about'] },
  { label: 'view', entries: MENUS.view },
];

function Item({ id }: { id: CommandId }): ReactNode {
  const { commands } = useServices();
  const t = useT();
  const { enabled, checked } = useWholeState(commands.menu);
  const shortcut = shortcutOf(id, 'web');
  function choose(): void {
    document.getElementById(MENU_ID)?.hidePopover();
    commands.run(id);
  }
  return (
    <button
      type="button"
      data-command={id}
      disabled={!enabled.includes(id)}
      aria-pressed={COMMANDS[id].kind && checked.includes(id)}
      onClick={choose}
    >
      {t(`command.${id}`)}
      {checked.includes(id) ? (
        <Check aria-hidden />
      ) : (
        shortcut && <Key aria-hidden>{shortcutName(shortcut, 'web')}</Key>
      )}
    </button>
  );
}

function Section({ label, entries }: Submenu): ReactNode {
  const { commands } = useServices();
  const t = useT();
  const isSubmenu = (entry: MenuEntry): entry is Submenu => typeof entry !== 'string';
  const ids = entries.filter(
    (entry): entry is CommandId => !isSubmenu(entry) && entry !== SEPARATOR && commands.isHere(entry),
  );
  if (ids.length === 0) return null;
  return (
    <>
      <fieldset className="group">
        <legend className="caption">{t(`menu.${label}`)}</legend>
        {ids.map((id) => (
          <Item key={id} id={id} />
        ))}
      </fieldset>
      {entries.filter(isSubmenu).map((submenu) => (
        <Section key={submenu.label} {...submenu} />
      ))}
    </>
  );
}

/** As under a native menu, the game hears no keys, and the arrows go from item to item. */
function useKeysWhileOpen(): void {
  const { navigation } = useServices();
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!navigation.state.isMenuOpen) return;
      event.stopPropagation();
      const step = ARROWS[event.code]?.[0];
      if (!step) return;
      event.preventDefault();
      stepFocus(`#${MENU_ID} button:enabled`, step);
    }
    addEventListener('keydown', onKeyDown, { capture: true });
    return () => {
      removeEventListener('keydown', onKeyDown, { capture: true });
      navigation.set({ isMenuOpen: false });
    };
  }, [navigation]);
}

/** The command table as a menu in the page, since a browser has no menu bar to lend. */
export function PageMenu(): ReactNode {
  const { navigation } = useServices();
  const t = useT();
  useKeysWhileOpen();
  return (
    <>
      <IconButton icon={Menu} label={t('app.menu')} popoverTarget={MENU_ID} />
      <div
        id={MENU_ID}
        className="page-menu card"
        popover="auto"
        onBeforeToggle={({ newState }) => navigation.set({ isMenuOpen: newState === 'open' })}
      >
        <div className="menu-columns">
          {SECTIONS.map((section) => (
            <Section key={section.label} {...section} />
          ))}
        </div>
      </div>
    </>
  );
}
