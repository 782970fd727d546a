import type { ReactNode } from 'react';
import { useEffect } from 'react';
import type { DropKind } from '#shared/contracts/bridge.ts';
import type { ScreenId } from '#shared/contracts/commands.ts';
import { useWindowEvent } from '../controls/use-window-event.ts';
import { keepFocusOffBody } from '../frame/keep-focus.ts';
import { Notices } from '../frame/Notices.tsx';
import { useNavigation, useServices } from '../services/hooks.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import type { Routes } from './routes.ts';

/** A dialog shows the notices itself. */
function DialogOrNotices({ dialogs }: Pick<Routes, 'dialogs'>): ReactNode {
  const { navigation } = useServices();
  const dialog = useNavigation(({ dialog }) => dialog);
  const Shown = dialog && dialogs[dialog];
  return Shown ? <Shown onClose={navigation.closeDialog} /> : <Notices />;
}

function acceptFiles(event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
}

function dropKindOf(name: string, screen: ScreenId): DropKind {
  if (/^minroob-backup.*\.json$/i.test(name)) return 'backup';
  const isForSkins = screen === 'skins' && !/\.(minroob|json)$/i.test(name);
  return isForSkins || /\.png$/i.test(name) ? 'strip' : 'game';
}

export function App({ screens, dialogs }: Routes): ReactNode {
  const { bridge, commands, navigation } = useServices();
  const screen = useNavigation(({ screen }) => screen);
  const Shown = screens[screen];

  function onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void bridge.drop(file, dropKindOf(file.name, screen));
  }
  useEffect(() => keepFocusOffBody(document.body), []);
  const leaveScreen = (): void => navigation.set({ dialog: null, screen: 'minroob' });

  useWindowEvent('keydown', (event) => commands.onKey(event));
  // Both, or a file let go just as it crosses from one cell to the next is refused.
  useWindowEvent('dragenter', acceptFiles);
  useWindowEvent('dragover', acceptFiles);
  useWindowEvent('drop', onDrop);
  return (
    <>
      <ErrorBoundary onError={leaveScreen}>
        <Shown />
      </ErrorBoundary>
      <ErrorBoundary onError={leaveScreen}>
        <DialogOrNotices dialogs={dialogs} />
      </ErrorBoundary>
    </>
  );
}
