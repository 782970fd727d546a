// Real key presses, for native menus and file dialogs, which no page automation reaches.
import { execFileSync, spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

/** Only on the launcher's own display: on a desktop the keys would land in someone's work. */
export function hasNativeInput(): boolean {
  return Boolean(process.env.MINROOB_PRIVATE_DISPLAYS);
}

export async function waitUntil(
  what: string,
  isSo: () => boolean | Promise<boolean>,
  seconds = 30,
): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  while (!(await isSo())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(40);
  }
}

function focusedTitle(): string {
  return spawnSync('xdotool', ['getactivewindow', 'getwindowname'], { encoding: 'utf8' }).stdout.trim();
}

export async function pressNative(...keys: string[]): Promise<void> {
  await waitUntil('the app has the focus', () => focusedTitle().endsWith('Minroob'));
  execFileSync('xdotool', ['key', '--delay', '60', ...keys]);
}

/** Types a path into the file dialog of that title, or with null accepts the name that it offers. */
export async function answerFileDialog(title: string, path: string | null): Promise<void> {
  await waitUntil(`the dialog "${title}" has the focus`, () => focusedTitle() === title);
  await sleep(500);
  if (path !== null) {
    // In an Open dialog the first slash calls up the field, which needs a moment to take the focus.
    execFileSync('xdotool', ['key', 'ctrl+a', 'slash']);
    await sleep(400);
    execFileSync('xdotool', ['key', 'ctrl+a', 'type', '--delay', '12', path]);
  }
  // The button's own key, since Enter does not accept here. GTK passes over it while it completes the path.
  const accept = /^(Load|Import)/.test(title) ? 'alt+o' : 'alt+s';
  await waitUntil(`the dialog "${title}" has closed`, async () => {
    await sleep(400);
    if (focusedTitle() !== title) return true;
    execFileSync('xdotool', ['key', accept]);
    await sleep(400);
    return focusedTitle() !== title;
  });
}

/** Presses a button of the message box of that title, counted from the first, which has the focus. */
export async function answerQuestion(title: string, button: number): Promise<void> {
  await waitUntil(`the question "${title}" has the focus`, () => focusedTitle() === title);
  await sleep(400);
  execFileSync('xdotool', ['key', '--delay', '60', ...Array<string>(button).fill('Right'), 'space']);
  await waitUntil(`the question "${title}" has closed`, () => focusedTitle() !== title);
}
