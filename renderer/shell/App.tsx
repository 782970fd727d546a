import type { ComponentType, ReactNode } from 'react';
import type { ScreenId } from '#shared/commands.ts';
import type { DialogProps } from '../common/Dialog.tsx';
import { useWindowEvent } from '../common/use-window-event.ts';
import { host } from '../hosts/host.ts';
import { MinroobScreen } from '../minroob/MinroobScreen.tsx';
import { onCommandKey } from './commands.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { Notices } from './Notices.tsx';
import { onDemand } from './on-demand.ts';
import { closeDialog, type DialogId, useShell } from './shell-store.ts';
import './shell.css';

const DIALOGS: Readonly<Record<DialogId, ComponentType<DialogProps>>> = {
  'new-game': onDemand(async () => (await import('../minroob/dialogs/NewGameDialog.tsx')).NewGameDialog),
  'recent-games': onDemand(
    async () => (await import('../minroob/dialogs/RecentGamesDialog.tsx')).RecentGamesDialog,
  ),
  'how-to-play': onDemand(async () => (await import('../minroob/lesson/LessonDialog.tsx')).LessonDialog),
  shortcuts: onDemand(async () => (await import('./dialogs/ShortcutsDialog.tsx')).ShortcutsDialog),
  settings: onDemand(async () => (await import('./dialogs/SettingsDialog.tsx')).SettingsDialog),
  'blocks-options': onDemand(async () => (await import('../blocks/OptionsDialog.tsx')).OptionsDialog),
  about: onDemand(async () => (await import('./dialogs/AboutDialog.tsx')).AboutDialog),
  'rename-skin': onDemand(async () => (await import('../skins/SkinDialogs.tsx')).RenameSkinDialog),
  'remove-skin': onDemand(async () => (await import('../skins/SkinDialogs.tsx')).RemoveSkinDialog),
};

const SCREEN_COMPONENTS: Readonly<Record<ScreenId, ComponentType>> = {
  minroob: MinroobScreen,
  blocks: onDemand(async () => (await import('../blocks/index.ts')).loadBlocksScreen()),
  skins: onDemand(async () => (await import('../skins/SkinsScreen.tsx')).SkinsScreen),
};

/** A dialog shows the notices itself. */
function DialogOrNotices(): ReactNode {
  const id = useShell((shell) => shell.dialog);
  const Shown = id && DIALOGS[id];
  return Shown ? <Shown onClose={closeDialog} /> : <Notices />;
}

function welcomeFiles(event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
}

function onDrop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  const isForSkins = useShell.getState().screen === 'skins' && !/\.(minroob|json)$/i.test(file.name);
  void host.drop(file, isForSkins || /\.png$/i.test(file.name) ? 'strip' : 'game');
}

export function App(): ReactNode {
  const Shown = SCREEN_COMPONENTS[useShell((shell) => shell.screen)];
  useWindowEvent('keydown', onCommandKey);
  // Both, or a file let go just as it crosses from one cell to the next is refused.
  useWindowEvent('dragenter', welcomeFiles);
  useWindowEvent('dragover', welcomeFiles);
  useWindowEvent('drop', onDrop);
  return (
    <>
      <ErrorBoundary>
        <Shown />
      </ErrorBoundary>
      <ErrorBoundary>
        <DialogOrNotices />
      </ErrorBoundary>
    </>
  );
}
