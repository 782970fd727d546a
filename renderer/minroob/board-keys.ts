import { ARROWS, codeOf, isActionKey, isBareKey, isOnControl } from '../common/keyboard.ts';
import { useShell } from '../shell/shell-store.ts';
import { openCell, stepCursor, useMinroob, viewLayer } from './minroob-store.ts';

/** Returns whether the key was the board's. */
export function onBoardKey(event: KeyboardEvent): boolean {
  if (!isBareKey(event) || useShell.getState().dialog) return false;
  const code = codeOf(event);
  const { cursor, scene } = useMinroob.getState();
  const arrow = ARROWS[code];
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code);
  if (arrow) stepCursor(...arrow);
  else if (digit) {
    const layer = (Number(digit[1]) || 10) - 1;
    if (layer < scene.n) viewLayer(layer);
  } else if (isActionKey(event) && !isOnControl(event)) {
    if (!event.repeat) openCell(cursor);
  } else return false;
  event.preventDefault();
  return true;
}
