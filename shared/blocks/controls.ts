export const PLAY_ACTIONS = ['left', 'right', 'soft-drop', 'hard-drop', 'cw', 'ccw', 'half', 'hold'] as const;
export type PlayAction = (typeof PLAY_ACTIONS)[number];

export const ACTIONS = [...PLAY_ACTIONS, 'menu'] as const;
export type Action = (typeof ACTIONS)[number];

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
};

/** The buttons of a standard gamepad: the face buttons, the shoulders, Start and the pad. */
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
