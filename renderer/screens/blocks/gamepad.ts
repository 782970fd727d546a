import { ACTIONS, type Action, GAMEPAD_BUTTONS } from '#shared/blocks/controls.ts';
import { Debouncer } from '#shared/blocks/debounce.ts';

/** How far the left stick must lean. It cannot hard drop: that is too easy to do by accident. */
const LEAN = 0.55;

function allGamepads(): Gamepad[] {
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

/** The buttons of any other are numbered as its maker pleased, and a pedal at rest may read as a held stick. */
export function connectedGamepads(): Gamepad[] {
  return allGamepads().filter(({ mapping }) => mapping === 'standard');
}

export function hasOnlyUnknownGamepads(): boolean {
  return allGamepads().length > 0 && connectedGamepads().length === 0;
}

function isHeld({ buttons, axes: [x, y] }: Gamepad, action: Action): boolean {
  const leans: Partial<Record<Action, number>> = { left: -x, right: x, 'soft-drop': y };
  return (leans[action] ?? 0) > LEAN || GAMEPAD_BUTTONS[action].some((button) => buttons[button]?.pressed);
}

/** A gamepad sends no events, so its buttons are compared with the last look. */
export class GamepadPoller {
  held: readonly Action[] = [];
  readonly #debouncer = new Debouncer();

  poll(onChange: (action: Action, isDown: boolean) => void): void {
    const pads = connectedGamepads();
    if (pads.length === 0 && this.held.length === 0) return;
    const before = this.held;
    const held = ACTIONS.filter((action) => pads.some((pad) => isHeld(pad, action)));
    this.held = held;
    for (const action of ACTIONS) {
      const isDown = held.includes(action);
      if (isDown !== before.includes(action) && this.#debouncer.accepts(action, isDown, performance.now()))
        onChange(action, isDown);
    }
  }
}
