/** The key is the game's: no modifier is held, and no text is being typed. */
export function isBareKey(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented)
    return false;
  const { target } = event;
  if (target instanceof HTMLInputElement && target.type === 'range')
    return !/^(Arrow|Home|End)/.test(event.code);
  return !isInField(event);
}

export function isInField({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches('select, textarea, input[type="text"]');
}

/** Enter and Space belong to a focused control before they belong to the game. */
export function isOnControl({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches('button, input, a, summary');
}

export function isActionKey({ code }: KeyboardEvent): boolean {
  return code === 'Enter' || code === 'NumpadEnter' || code === 'Space';
}

/** With Num Lock off, the number pad's keys are arrows, Home, End and the page keys. */
export function codeOf({ code, key }: KeyboardEvent): string {
  return /^Numpad\d$/.test(code) && key.length > 1 ? key : code;
}

/** Steps in rows and columns. They keep their direction in right-to-left languages, as the boards do. */
export const ARROWS: Readonly<Record<string, readonly [number, number] | undefined>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Moves the focus `step` places round the controls that `selector` picks. */
export function stepFocus(selector: string, step: number): void {
  const stops = [...document.querySelectorAll<HTMLElement>(selector)];
  stops
    .at((stops.indexOf(document.activeElement as HTMLElement) + step) % stops.length)
    ?.focus({ focusVisible: true });
}

/** What a US keyboard has printed at a place, for the keys that have no name. */
const SYMBOLS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  IntlBackslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
};

export function usKeyCap(code: string): string {
  return SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, '');
}
