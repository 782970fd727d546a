import { COMMAND_IDS, shortcutOf } from '#shared/contracts/commands.ts';
import { keyName } from '../../controls/keyboard.ts';
import { runCommand } from '../../services/commands.ts';
import { useNavigation } from '../../services/navigation.ts';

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
    if (!id || useNavigation.getState().dialog) return;
    event.preventDefault();
    runCommand(id);
  });
}
