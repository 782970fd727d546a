import { useSyncExternalStore } from 'react';
import type { CommandId } from '#shared/contracts/commands.ts';
import { actsOn, COMMAND_IDS, COMMANDS } from '#shared/contracts/commands.ts';
import type { Switch } from '#shared/data/settings.ts';
import { codeOf, isBareKey } from '../controls/keyboard.ts';
import { useNavigation } from './navigation.ts';
import { bridge } from './platform.ts';
import { currentSettings, toggleSetting, useSettings } from './settings.ts';

/** What a command does. The shared table has its name and its keys. */
export interface Handler {
  run(): unknown;
  isEnabled?(): boolean;
  isChecked?(): boolean;
}
export type Handlers = Readonly<Partial<Record<CommandId, Handler>>>;

let handlers: Handlers = {};
const listeners = new Set<() => void>();

/** Says that a handler may now give other answers. */
export function refreshCommands(): void {
  for (const listener of listeners) listener();
}

export function offerCommands(offered: Handlers): void {
  handlers = { ...handlers, ...offered };
  refreshCommands();
}

export function switchHandler(setting: Switch): Handler {
  return { run: () => toggleSetting(setting), isChecked: () => currentSettings()[setting] };
}

function isLive(id: CommandId): boolean {
  const handler = handlers[id];
  return (
    handler !== undefined && actsOn(id, useNavigation.getState().screen) && (handler.isEnabled?.() ?? true)
  );
}

function isEnabled(id: CommandId): boolean {
  return (COMMANDS[id].overDialogs || !useNavigation.getState().dialog) && isLive(id);
}

export function runCommand(id: CommandId): void {
  if (isEnabled(id)) handlers[id]?.run();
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
      checked: COMMAND_IDS.filter((id) => handlers[id]?.isChecked?.()),
      isDialogOpen: useNavigation.getState().dialog !== null,
    };
    const text = JSON.stringify(state);
    if (text === reported) return;
    reported = text;
    void bridge.request('showMenuState', state);
  };
  useNavigation.subscribe(refreshCommands);
  useSettings.subscribe(refreshCommands);
  subscribe(report);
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
