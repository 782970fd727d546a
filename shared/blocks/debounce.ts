import type { Action } from './controls.ts';
import { isHoldable } from './controls.ts';

/** A worn contact opens for a frame or two. No thumb presses again this soon. */
const BOUNCE_MS = 60;

/** Tells a new press of a button from its contact bouncing. */
export class Debouncer {
  readonly #releasedAt = new Map<Action, number>();

  /** Whether the change counts. A direction's always does: its hold must go on, and end on time. */
  accepts(action: Action, isDown: boolean, now: number): boolean {
    if (!isDown) this.#releasedAt.set(action, now);
    return !isDown || isHoldable(action) || now - (this.#releasedAt.get(action) ?? -Infinity) >= BOUNCE_MS;
  }
}
