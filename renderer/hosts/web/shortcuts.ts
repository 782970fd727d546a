import { COMMAND_IDS, shortcutOf } from '#shared/commands.ts';
import { keyName } from '../../common/keyboard.ts';
import { runCommand } from '../../shell/commands.ts';
import { useShell } from '../../shell/shell-store.ts';

/** A key press in the command table's notation, by the key's place. */
function shortcutFrom({ ctrlKey, metaKey, altKey, shiftKey, code }: KeyboardEvent): string {
  return [(ctrlKey || metaKey) && 'CmdOrCtrl', altKey && 'Alt', shiftKey && 'Shift', keyName(code)]
    .filter(Boolean)
    .join('+');
}

/** Does for the page what the native menu does on a desktop. */
export function listenForShortcuts(): void {
  addEventListener('keydown', (event) => {
    const id = COMMAND_IDS.find((each) => shortcutOf(each, 'web') === shortcutFrom(event));
    if (!id || useShell.getState().dialog) return;
    event.preventDefault();
    runCommand(id);
  });
}
