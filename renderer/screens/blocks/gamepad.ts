import { ACTIONS, type Action, GAMEPAD_BUTTONS } from '#shared/blocks/controls.ts';

/** How far the left stick must lean. It cannot hard drop: that is too easy to do by accident. */
const LEAN = 0.55;

export function connectedGamepads(): Gamepad[] {
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

function isHeld({ buttons, axes: [x, y] }: Gamepad, action: Action): boolean {
  const leans: Partial<Record<Action, number>> = { left: -x, right: x, 'soft-drop': y };
  return (leans[action] ?? 0) > LEAN || GAMEPAD_BUTTONS[action].some((button) => buttons[button]?.pressed);
}

let held: readonly Action[] = [];

/** A gamepad sends no events, so its buttons are compared with the last look. */
export function pollGamepads(onChange: (action: Action, isDown: boolean) => void): void {
  const pads = connectedGamepads();
  if (pads.length === 0 && held.length === 0) return;
  const before = held;
  held = ACTIONS.filter((action) => pads.some((pad) => isHeld(pad, action)));
  for (const action of ACTIONS)
    if (held.includes(action) !== before.includes(action)) onChange(action, held.includes(action));
}
