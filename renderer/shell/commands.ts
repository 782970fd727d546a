import { useSyncExternalStore } from 'react';
import {
  actsOn,
  COMMAND_IDS,
  COMMANDS,
  type CommandContext,
  type CommandId,
  isEnabled,
  menuStateOf,
} from '#shared/commands.ts';
import { isFinished } from '#shared/minroob/game.ts';
import { undoPly } from '#shared/minroob/match.ts';
import { AXES } from '#shared/minroob/slice.ts';
import { ZOOM_STEPS } from '#shared/settings.ts';
import { codeOf, isBareKey } from '../common/keyboard.ts';
import { host } from '../hosts/host.ts';
import { askForHint, canHint, hasHelp } from '../minroob/coach/help-store.ts';
import {
  currentSession,
  lookAtLastMove,
  markCell,
  pointedCell,
  redo,
  showPanel,
  sliceAlong,
  stepLayer,
  stepPly,
  toggleOdds,
  undo,
  useMinroob,
  viewedLayer,
} from '../minroob/minroob-store.ts';
import {
  changeSettings,
  currentSettings,
  openDialog,
  showScreen,
  toggleSetting,
  useShell,
} from './shell-store.ts';

function stepZoom(step: number): void {
  changeSettings({ zoom: ZOOM_STEPS[ZOOM_STEPS.indexOf(currentSettings().zoom) + step] });
}

const ACTIONS: Readonly<Record<CommandId, () => unknown>> = {
  'show-minroob': () => showScreen('minroob'),
  'show-blocks': () => showScreen('blocks'),
  'show-skins': () => showScreen('skins'),
  new: () => openDialog('new-game'),
  open: () => host.request('openGame', null),
  'recent-games': () => openDialog('recent-games'),
  save: () => host.request('saveGame', currentSession()),
  'save-as': () => host.request('saveGameAs', currentSession()),
  'export-position': () => host.request('exportPosition', currentSession()),
  undo,
  redo,
  'next-layer': () => stepLayer(1),
  'previous-layer': () => stepLayer(-1),
  'first-layer': () => stepLayer(-Infinity),
  'last-layer': () => stepLayer(Infinity),
  'previous-move': () => stepPly(-1),
  'next-move': () => stepPly(1),
  'last-move': lookAtLastMove,
  hint: askForHint,
  'toggle-odds': toggleOdds,
  review: () => showPanel('review'),
  mark: () => markCell(pointedCell(useMinroob.getState())),
  'next-axis': () => sliceAlong(AXES[(AXES.indexOf(useMinroob.getState().axis) + 1) % AXES.length]),
  'slice-layer': () => sliceAlong('layer'),
  'slice-row': () => sliceAlong('row'),
  'slice-column': () => sliceAlong('column'),
  'toggle-unfound': () => toggleSetting('showsUnfound'),
  'toggle-neighbours': () => toggleSetting('showsNeighbours'),
  'toggle-lens': () => toggleSetting('showsLens'),
  mute: () => toggleSetting('isMuted'),
  settings: () => openDialog('settings'),
  'zoom-in': () => stepZoom(1),
  'zoom-out': () => stepZoom(-1),
  'zoom-reset': () => changeSettings({ zoom: 1 }),
  'theme-system': () => changeSettings({ theme: 'system' }),
  'theme-light': () => changeSettings({ theme: 'light' }),
  'theme-dark': () => changeSettings({ theme: 'dark' }),
  'how-to-play': () => openDialog('how-to-play'),
  shortcuts: () => openDialog('shortcuts'),
  source: async () => (await host.request('openSource', null)) || openDialog('about'),
  about: () => openDialog('about'),
};

function commandContext(): CommandContext {
  const { settings, screen, dialog } = useShell.getState();
  const minroob = useMinroob.getState();
  const { ply, moves } = minroob.match.game;
  const layer = viewedLayer(minroob);
  return {
    settings,
    screen,
    isDialogOpen: dialog !== null,
    axis: minroob.axis,
    canUndo: undoPly(minroob.match) !== null,
    hasLastMove: ply > 0,
    hasHelp: hasHelp(minroob),
    canHint: canHint(minroob),
    showsOdds: minroob.showsOdds,
    isFinished: isFinished(minroob.match.game),
    canRedo: ply < moves.length,
    hasPreviousLayer: layer > 0,
    hasNextLayer: layer < minroob.scene.n - 1,
  };
}

export function runCommand(id: CommandId): void {
  if (isEnabled(id, commandContext())) ACTIONS[id]();
}

function subscribeToContext(listener: () => void): () => void {
  const stops = [useShell.subscribe(listener), useMinroob.subscribe(listener)];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Whether a button for the command is live. A dialog's backdrop covers it, so it need not grey out for one. */
export function useIsEnabled(id: CommandId): boolean {
  return useSyncExternalStore(subscribeToContext, () =>
    isEnabled(id, { ...commandContext(), isDialogOpen: false }),
  );
}

/** Keeps the host's menu in step with what can be done. */
export function reportMenuState(): void {
  let reported = '';
  const report = (): void => {
    const state = menuStateOf(commandContext());
    const text = JSON.stringify(state);
    if (text === reported) return;
    reported = text;
    void host.request('showMenuState', state);
  };
  subscribeToContext(report);
  report();
}

export function onCommandKey(event: KeyboardEvent): void {
  const { dialog, screen } = useShell.getState();
  if (!isBareKey(event) || dialog) return;
  const id = COMMAND_IDS.find((id) => COMMANDS[id].keys?.includes(codeOf(event)) && actsOn(id, screen));
  if (!id || id === `show-${screen}`) return;
  // This also keeps the native menu, which shows the key, from acting on it a second time.
  event.preventDefault();
  if (!event.repeat || COMMANDS[id].repeats) runCommand(id);
}
