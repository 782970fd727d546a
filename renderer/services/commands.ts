import { useSyncExternalStore } from 'react';
import type { CommandId, ScreenId } from '#shared/contracts/commands.ts';
import { actsOn, COMMAND_IDS, COMMANDS } from '#shared/contracts/commands.ts';
import type { Switch } from '#shared/data/settings.ts';
import { codeOf, isBareKey } from '../controls/keyboard.ts';
import { useKeyCaps } from './key-names.ts';
import { useNavigation } from './navigation.ts';
import { bridge, isGuestPage, usePlatform } from './platform.ts';
import { currentSettings, toggleSetting, useSettings } from './settings.ts';

/** What a command does. The shared table has its name and its keys. */
export interface Handler {
  run(): unknown;
  isEnabled?(): boolean;
  isChecked?(): boolean;
}
export type Handlers = Readonly<Partial<Record<CommandId, Handler>>>;

const offers: Partial<Record<ScreenId | 'app', Handlers>> = {};
const listeners = new Set<() => void>();

/** Says that a handler may now give other answers. */
export function refreshCommands(): void {
  for (const listener of listeners) listener();
}

/** With a screen, the handlers take the place of its earlier ones, and answer only while it is shown. */
export function offerCommands(handlers: Handlers, screen: ScreenId | 'app' = 'app'): void {
  offers[screen] = screen === 'app' ? { ...offers.app, ...handlers } : handlers;
  refreshCommands();
}

function handlerOf(id: CommandId): Handler | undefined {
  return offers[useNavigation.getState().screen]?.[id] ?? offers.app?.[id];
}

export function switchHandler(setting: Switch): Handler {
  return { run: () => toggleSetting(setting), isChecked: () => currentSettings()[setting] };
}

/** Whether the command has a place on this page and screen, usable at the moment or not. */
export function isHere(id: CommandId): boolean {
  if (id === 'source') return usePlatform.getState().hasSource;
  return actsOn(id, useNavigation.getState().screen) && !(COMMANDS[id].atHome && isGuestPage());
}

function isLive(id: CommandId): boolean {
  const handler = handlerOf(id);
  return handler !== undefined && isHere(id) && (handler.isEnabled?.() ?? true);
}

function isEnabled(id: CommandId): boolean {
  return (COMMANDS[id].overDialogs || !useNavigation.getState().dialog) && isLive(id);
}

export function runCommand(id: CommandId): void {
  if (isEnabled(id)) handlerOf(id)?.run();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Whether a button for the command is live. A dialog's backdrop covers it, so it need not grey out for one. */
export function useIsEnabled(id: CommandId): boolean {
  return useSyncExternalStore(subscribe, () => isLive(id));
}

/** Keeps the platform's menu in step with what can be done. */
export function reportMenuState(): void {
  let reported = '';
  const report = (): void => {
    const state = {
      enabled: COMMAND_IDS.filter(isEnabled),
      checked: COMMAND_IDS.filter((id) => handlerOf(id)?.isChecked?.()),
      isDialogOpen: useNavigation.getState().dialog !== null,
      keyCaps: useKeyCaps.getState(),
    };
    const text = JSON.stringify(state);
    if (text === reported) return;
    reported = text;
    void bridge.request('showMenuState', state);
  };
  useNavigation.subscribe(refreshCommands);
  useSettings.subscribe(refreshCommands);
  useKeyCaps.subscribe(refreshCommands);
  // One move changes several things, which make one report. A timer would be throttled in a hidden window.
  let isDue = false;
  subscribe(() => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      report();
    });
  });
  report();
}

export function onCommandKey(event: KeyboardEvent): void {
  const { dialog, screen } = useNavigation.getState();
  if (!isBareKey(event) || dialog) return;
  const id = COMMAND_IDS.find((id) => COMMANDS[id].keys?.includes(codeOf(event)) && actsOn(id, screen));
  if (!id || id === `show-${screen}`) return;
  // This also keeps the native menu, which shows the key, from acting on it a second time.
  event.preventDefault();
  if (!event.repeat || COMMANDS[id].repeats) runCommand(id);
}
