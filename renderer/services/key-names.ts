import { en } from '#shared/catalogs/en.ts';
import type { Translator } from '#shared/messages/translator.ts';
import { Observable } from '#shared/observable.ts';
import { usKeyCap } from '../controls/keyboard.ts';

/** By a key's place, what is printed on it, where that is not what a US keyboard has. */
type KeyCaps = Readonly<Record<string, string>>;

async function readCaps(): Promise<KeyCaps> {
  // Only Chromium tells, and only in a secure context.
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  const layout = (await keyboard?.getLayoutMap().catch(() => null)) ?? [];
  // The capital of ß is two letters. Digits are printed on their keys even where they need Shift.
  const caps = [...layout].map(([code, key]) => [
    code,
    key.toUpperCase().length > key.length ? key : key.toUpperCase(),
  ]);
  return Object.fromEntries(
    caps.filter(([code, cap]) => cap.trim() && cap !== usKeyCap(code) && !code.startsWith('Digit')),
  );
}

export class KeyboardLayout extends Observable<{ readonly caps: KeyCaps }> {
  constructor() {
    super({ caps: {} });
  }

  follow(): void {
    const read = async (): Promise<void> => {
      const caps = await readCaps();
      if (JSON.stringify(caps) !== JSON.stringify(this.state.caps)) this.set({ caps });
    };
    void read();
    addEventListener('focus', read);
  }
}

export function keyName(code: string, caps: KeyCaps, t: Translator): string {
  if (code.startsWith('Numpad')) return t('key.numpad', { key: keyName(code.slice('Numpad'.length), {}, t) });
  return Object.hasOwn(en.key, code)
    ? t(`key.${code as keyof typeof en.key}`)
    : (caps[code] ?? usKeyCap(code));
}

export function shortcutName(shortcut: string, platform: string): string {
  const isMac = platform === 'darwin' || (platform === 'web' && /Mac|iPhone|iPad/.test(navigator.userAgent));
  if (!isMac) return shortcut.replace('CmdOrCtrl', 'Ctrl');
  return shortcut
    .replace(/CmdOrCtrl\+(Shift\+)?/, (_all, shift) => (shift ? '⇧⌘' : '⌘'))
    .replace('Alt+', '⌥');
}
