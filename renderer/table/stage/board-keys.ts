import { ARROWS, codeOf, isActionKey, isBareKey, isOnControl } from '../../controls/keyboard.ts';
import type { Table } from '../state/table.ts';

/** Acts on a key that is the board's, and returns whether it was. `runsOn` is for layers that stand side by side. */
export function onBoardKey(event: KeyboardEvent, table: Table, runsOn: boolean): boolean {
  if (!isBareKey(event)) return false;
  const code = codeOf(event);
  const arrow = ARROWS[code];
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code);

  if (arrow) {
    const from = table.view.current;
    table.view.stepCursor(arrow, runsOn);
    if (event.shiftKey) table.marker.copy(from, table.view.current);
  } else if (digit) {
    const layer = (Number(digit[1]) || 10) - 1;
    if (layer < table.view.size.layers) table.view.viewLayer(layer);
  } else if (isActionKey(event) && !isOnControl(event)) {
    if (!event.repeat) table.press(table.view.current, runsOn);
  } else return false;

  event.preventDefault();
  return true;
}
