import type { ComponentType, ReactNode } from 'react';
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
  'how-to-play': onDemand(
    async () => (await import('../minroob/dialogs/HowToPlayDialog.tsx')).HowToPlayDialog,
  ),
  shortcuts: onDemand(async () => (await import('./dialogs/ShortcutsDialog.tsx')).ShortcutsDialog),
  about: onDemand(async () => (await import('./dialogs/AboutDialog.tsx')).AboutDialog),
};

function OpenDialog(): ReactNode {
  const id = useShell((shell) => shell.dialog);
  const Shown = id && DIALOGS[id];
  return Shown && <Shown onClose={closeDialog} />;
}

function onDrop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void host.drop(file);
}

export function App(): ReactNode {
  useWindowEvent('keydown', onCommandKey);
  useWindowEvent(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  useWindowEvent('drop', onDrop);
  return (
    <>
      <ErrorBoundary>
        <MinroobScreen />
        <OpenDialog />
      </ErrorBoundary>
      <Notices />
    </>
  );
}
