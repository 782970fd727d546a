import type { MenuItemConstructorOptions as Item } from 'electron';
import { expect, it } from 'vitest';
import { en } from '#shared/catalogs/en.ts';
import { createTranslator } from '#shared/messages/translator.ts';
import { menuTemplate } from './menu-template.ts';

const actions = { run() {}, openFile() {}, clearRecentFiles() {} };
const menuOn = (platform: string, recentFiles: string[] = []) =>
  menuTemplate({ platform, t: createTranslator(en, 'en'), recentFiles, hasTextUndo: false }, actions);
const flat = (items: Item[]): Item[] =>
  items.flatMap((item) => [item, ...flat((item.submenu as Item[]) ?? [])]);
const find = (items: Item[], id: string) => flat(items).find((item) => item.id === id);

it('follows macOS: an app menu with About and Quit, and the clipboard under Edit', () => {
  const menu = menuOn('darwin');
  expect(menu.map(({ label }) => label)).toEqual([
    'Minroob',
    'File',
    'Edit',
    'Game',
    'View',
    'Window',
    'Help',
  ]);
  expect(flat([menu[0]]).map(({ id }) => id)).toEqual(expect.arrayContaining(['about', 'quit']));
  expect(flat([menu[2]]).map(({ role }) => role)).toEqual(expect.arrayContaining(['copy', 'paste']));
});

it('follows Windows: Exit, and Ctrl+Y to redo', () => {
  expect(find(menuOn('win32'), 'quit')?.label).toBe('Exit');
  expect(find(menuOn('win32'), 'redo')?.accelerator).toBe('Ctrl+Y');
  expect(find(menuOn('linux'), 'redo')?.accelerator).toBe('CmdOrCtrl+Shift+Z');
});

it('shows recent files as text, with their folders where names repeat', () => {
  const recent = find(menuOn('linux', ['/a/x & y', '/a/game', '/b/game']), 'open-recent')?.submenu as Item[];
  expect(recent.slice(0, 3).map(({ label }) => label)).toEqual(['x && y', 'game — /a', 'game — /b']);
});
