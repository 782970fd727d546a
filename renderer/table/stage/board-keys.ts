import { ARROWS, codeOf, isActionKey, isBareKey, isOnControl } from '../../controls/keyboard.ts';
import type { StagePlacement } from '../placement/layer-placement.ts';
import { layerBeside } from '../placement/stage-placement.ts';
import type { Table } from '../state/table.ts';

/** Acts on a key that is the board's, and returns whether it was. */
export function onBoardKey(event: KeyboardEvent, table: Table, stage: StagePlacement): boolean {
  if (!isBareKey(event) || table.isClosed) return false;
  const code = codeOf(event);
  const arrow = ARROWS[code];
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code);

  if (arrow) {
    const from = table.view.current;
    table.view.stepCursor(arrow, (layer) => layerBeside(stage, layer, arrow));
    if (event.shiftKey) table.marker.copy(from, table.view.current);
  } else if (digit) {
    const layer = (Number(digit[1]) || 10) - 1;
    if (layer < table.view.size.layers) table.view.viewLayer(layer);
  } else if (isActionKey(event) && !isOnControl(event)) {
    if (!table.view.isOnOpenLayer(table.view.current)) table.view.lookAt(table.view.current);
    if (!event.repeat) table.press(table.view.current);
  } else return false;

  event.preventDefault();
  return true;
}
