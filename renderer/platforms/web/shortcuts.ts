import { COMMAND_IDS, shortcutOf } from '#shared/contracts/commands.ts';
import { isInField, usKeyCap } from '../../controls/keyboard.ts';
import type { Services } from '../../services/services.ts';

/** A key press in the command table's notation: by its letter, or where that is not a Latin one by its place. */
function shortcutFrom({ ctrlKey, metaKey, altKey, shiftKey, code, key }: KeyboardEvent): string {
  const name = /^[a-z,]$/i.test(key) ? key.toUpperCase() : usKeyCap(code);
  return [(ctrlKey || metaKey) && 'CmdOrCtrl', altKey && 'Alt', shiftKey && 'Shift', name]
    .filter(Boolean)
    .join('+');
}

/** Does for the page what the native menu does on a desktop. */
export function listenForShortcuts({ commands, navigation }: Services): void {
  addEventListener('keydown', (event) => {
    const id = COMMAND_IDS.find((each) => shortcutOf(each, 'web') === shortcutFrom(event));
    if (!id || navigation.state.dialog || isInField(event)) return;
    event.preventDefault();
    commands.run(id);
  });
}
