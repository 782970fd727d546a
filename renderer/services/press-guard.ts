// A stray move shows both players a cell, and cannot be taken back. So what was meant for something that has
// just gone never reaches what lay beneath it.
import { Observable } from '#shared/observable.ts';
import { isActionKey, isOnControl } from '../controls/keyboard.ts';
import type { Navigation } from './navigation.ts';

/** The longest that systems allow between the halves of a double click. */
const DOUBLE_PRESS_MS = 500;
const SAME_PLACE_PX = 24;

function controlOf({ target }: Event): Element | null {
  return target instanceof Element
    ? (target.closest('label') ?? target.closest('button, summary, .cell'))
    : null;
}

interface Click {
  readonly event: MouseEvent;
  readonly control: Element;
  readonly box: DOMRect;
}

/** Whether a click is the second half of a double one, and lands on something that has taken the first one's place. */
function isStray(event: MouseEvent, { event: first, control, box }: Click): boolean {
  if (controlOf(event) === control) return false;
  const { clientX: x, clientY: y } = event;
  const isWhereItWas = x > box.left && x < box.right && y > box.top && y < box.bottom;
  const isNear = Math.hypot(x - first.clientX, y - first.clientY) <= SAME_PLACE_PX;
  return isWhereItWas && isNear && event.timeStamp - first.timeStamp < DOUBLE_PRESS_MS;
}

/** While `isBlocking`, a `PressBlocker` lies over the boards and takes the pointer. */
export class PressGuard extends Observable<{ readonly isBlocking: boolean }> {
  #timer: number | undefined;
  #lastClick: Click | null = null;
  /** When Enter or Space last went to a control, with no other key since. */
  #controlKeyAt = -Infinity;

  constructor(navigation: Navigation) {
    super({ isBlocking: false });
    addEventListener('click', (event) => this.#onClick(event), { capture: true });
    addEventListener('keydown', (event) => this.#onKeyDown(event), { capture: true });
    navigation.subscribe((now, before) => {
      if ((before.dialog && !now.dialog) || (before.isMenuOpen && !now.isMenuOpen)) this.block();
    });
  }

  block(): void {
    clearTimeout(this.#timer);
    this.set({ isBlocking: true });
    this.#timer = setTimeout(() => this.set({ isBlocking: false }), DOUBLE_PRESS_MS);
  }

  #onClick(event: MouseEvent): void {
    // A click by keyboard or screen reader has no place.
    if (event.detail === 0) return;
    if (this.#lastClick && isStray(event, this.#lastClick)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const control = controlOf(event);
    this.#lastClick = control && { event, control, box: control.getBoundingClientRect() };
    if (control?.matches('button')) setTimeout(() => control.checkVisibility() || this.block());
  }

  #onKeyDown(event: KeyboardEvent): void {
    // No double click has a key between its halves.
    if (!event.repeat) this.#lastClick = null;
    if (!isActionKey(event)) this.#controlKeyAt = -Infinity;
    else if (isOnControl(event)) this.#controlKeyAt = event.timeStamp;
    else if (event.timeStamp - this.#controlKeyAt < DOUBLE_PRESS_MS) event.preventDefault();
  }
}
