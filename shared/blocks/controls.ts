export const PLAY_ACTIONS = ['left', 'right', 'soft-drop', 'hard-drop', 'cw', 'ccw', 'half', 'hold'] as const;
export type PlayAction = (typeof PLAY_ACTIONS)[number];

export const ACTIONS = [...PLAY_ACTIONS, 'menu', 'restart'] as const;
export type Action = (typeof ACTIONS)[number];

/** These act for as long as they are held. */
export function isHoldable(action: Action | undefined): action is PlayAction {
  return action === 'left' || action === 'right' || action === 'soft-drop';
}

/** Why a key cannot be given an action; null if it can. */
export function refusalOf(code: string): 'focus' | 'modifier' | 'function' | 'nameless' | null {
  if (code === 'Tab') return 'focus';
  if (/^(Control|Alt|Meta)/.test(code)) return 'modifier';
  if (/^F\d/.test(code)) return 'function';
  return code === '' || code === 'Unidentified' ? 'nameless' : null;
}

/** Keys by physical position (`KeyboardEvent.code`). */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

export const DEFAULT_BINDINGS: Bindings = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  'soft-drop': ['ArrowDown', 'KeyS'],
  'hard-drop': ['Space'],
  cw: ['ArrowUp', 'KeyW', 'KeyX'],
  ccw: ['KeyZ'],
  half: ['KeyV'],
  hold: ['KeyC', 'ShiftLeft'],
  menu: ['Escape', 'KeyM'],
  restart: ['KeyR'],
};

/** The buttons of a standard gamepad: the face buttons, the shoulders, Start, Back and the pad. */
export const GAMEPAD_BUTTONS: Readonly<Record<Action, readonly number[]>> = {
  left: [14],
  right: [15],
  'soft-drop': [13],
  'hard-drop': [12],
  cw: [0],
  ccw: [1, 2],
  half: [3],
  hold: [4, 5],
  menu: [9],
  restart: [8],
};

/** Escape always opens the menu, so that no set of keys can lock a player in. */
export function actionOfKey(bindings: Bindings, code: string): Action | undefined {
  return code === 'Escape' ? 'menu' : ACTIONS.find((action) => bindings[action].includes(code));
}

/** Gives a key to an action, or with null to none. A key never has two actions. */
export function rebound(bindings: Bindings, code: string, owner: Action | null): Bindings {
  const keysOf = (action: Action): string[] => [
    ...bindings[action].filter((key) => key !== code),
    ...(action === owner ? [code] : []),
  ];
  return Object.fromEntries(ACTIONS.map((action) => [action, keysOf(action)])) as Record<Action, string[]>;
}
