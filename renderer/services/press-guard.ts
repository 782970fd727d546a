// A stray move shows both players a cell, and cannot be taken back. So what was meant for something that has
// just gone never reaches what lay beneath it.
import { create } from 'zustand';
import { isActionKey, isOnControl } from '../controls/keyboard.ts';
import { useNavigation } from './navigation.ts';

/** The longest that systems allow between the halves of a double click. */
const DOUBLE_PRESS_MS = 500;
const SAME_PLACE_PX = 24;

/** While `isUp`, boards lie under a shield that takes the pointer. */
export const useShield = create(() => ({ isUp: false }));

let lowering: number | undefined;

export function shieldBoards(): void {
  clearTimeout(lowering);
  useShield.setState({ isUp: true });
  lowering = setTimeout(() => useShield.setState({ isUp: false }), DOUBLE_PRESS_MS);
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element
    ? (target.closest('label') ?? target.closest('button, summary, .cell'))
    : null;
}

let lastClick: { readonly event: MouseEvent; readonly control: Element; readonly box: DOMRect } | null = null;

/** Whether a click is the second half of a double one, and lands on something that has taken the first one's place. */
function isStray(event: MouseEvent): boolean {
  if (!lastClick || controlOf(event) === lastClick.control) return false;
  const { event: first, box } = lastClick;
  const { clientX: x, clientY: y } = event;
  const isWhereItWas = x > box.left && x < box.right && y > box.top && y < box.bottom;
  const isNear = Math.hypot(x - first.clientX, y - first.clientY) <= SAME_PLACE_PX;
  return isWhereItWas && isNear && event.timeStamp - first.timeStamp < DOUBLE_PRESS_MS;
}

function onClick(event: MouseEvent): void {
  // A click by keyboard or screen reader has no place.
  if (event.detail === 0) return;
  if (isStray(event)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const control = controlOf(event);
  lastClick = control && { event, control, box: control.getBoundingClientRect() };
  if (control?.matches('button')) setTimeout(() => control.checkVisibility() || shieldBoards());
}

/** When Enter or Space last went to a control, with no other key since. */
let controlKeyAt = -Infinity;

function onKeyDown(event: KeyboardEvent): void {
  if (!isActionKey(event)) controlKeyAt = -Infinity;
  else if (isOnControl(event)) controlKeyAt = event.timeStamp;
  else if (event.timeStamp - controlKeyAt < DOUBLE_PRESS_MS) event.preventDefault();
}

export function guardPresses(): void {
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
  useNavigation.subscribe((now, before) => {
    if ((before.dialog && !now.dialog) || (before.isMenuOpen && !now.isMenuOpen)) shieldBoards();
  });
}
