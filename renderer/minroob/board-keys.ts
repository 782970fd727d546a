import { ARROWS, codeOf, isActionKey, isBareKey, isOnControl } from '../common/keyboard.ts';
import { useShell } from '../shell/shell-store.ts';
import { openCell, stepCursor, useMinroob, viewLayer } from './minroob-store.ts';

/** Until a key has made the cursor visible, the only ring on the board is the pointer's. */
function ringedCell(board: Element | null): number {
  const { cursor, hover } = useMinroob.getState();
  return board?.matches(':hover:not(:focus-visible)') ? (hover ?? cursor) : cursor;
}

/** Returns whether the key was the board's. */
export function onBoardKey(event: KeyboardEvent, board: Element | null): boolean {
  if (!isBareKey(event) || useShell.getState().dialog) return false;
  const code = codeOf(event);
  const { scene } = useMinroob.getState();
  const arrow = ARROWS[code];
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code);
  if (arrow) stepCursor(...arrow);
  else if (digit) {
    const layer = (Number(digit[1]) || 10) - 1;
    if (layer < scene.n) viewLayer(layer);
  } else if (isActionKey(event) && !isOnControl(event)) {
    if (!event.repeat) openCell(ringedCell(board));
  } else return false;
  event.preventDefault();
  return true;
}
