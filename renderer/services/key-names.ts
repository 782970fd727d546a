import { create } from 'zustand';
import { en } from '#shared/catalogs/en.ts';
import type { Translator } from '#shared/messages/translator.ts';
import { usKeyCap } from '../controls/keyboard.ts';
import { useT } from './language.ts';

type KeyCaps = Readonly<Record<string, string>>;

/** By a key's place, what is printed on it, where that is not what a US keyboard has. */
export const useKeyCaps = create<KeyCaps>(() => ({}));

async function readLayout(): Promise<void> {
  // Only Chromium tells, and only in a secure context.
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  const layout = (await keyboard?.getLayoutMap().catch(() => null)) ?? [];
  // The capital of ß is two letters. Digits are printed on their keys even where they need Shift.
  const caps = [...layout].map(([code, key]) => [
    code,
    key.toUpperCase().length > key.length ? key : key.toUpperCase(),
  ]);
  const own = Object.fromEntries(
    caps.filter(([code, cap]) => cap.trim() && cap !== usKeyCap(code) && !code.startsWith('Digit')),
  );
  if (JSON.stringify(own) !== JSON.stringify(useKeyCaps.getState())) useKeyCaps.setState(own, true);
}

export function followKeyboardLayout(): void {
  void readLayout();
  addEventListener('focus', readLayout);
}

export function keyName(code: string, caps: KeyCaps, t: Translator): string {
  if (code.startsWith('Numpad')) return t('key.numpad', { key: keyName(code.slice('Numpad'.length), {}, t) });
  return Object.hasOwn(en.key, code)
    ? t(`key.${code as keyof typeof en.key}`)
    : (caps[code] ?? usKeyCap(code));
}

/** Names a key by its place, for this keyboard and language. */
export function useKeyName(): (code: string) => string {
  const [caps, t] = [useKeyCaps(), useT()];
  return (code) => keyName(code, caps, t);
}

export function shortcutName(shortcut: string, platform: string): string {
  const isMac = platform === 'darwin' || (platform === 'web' && /Mac|iPhone|iPad/.test(navigator.userAgent));
  if (!isMac) return shortcut.replace('CmdOrCtrl', 'Ctrl');
  return shortcut
    .replace(/CmdOrCtrl\+(Shift\+)?/, (_all, shift) => (shift ? '⇧⌘' : '⌘'))
    .replace('Alt+', '⌥');
}
