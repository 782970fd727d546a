import type { ComponentType, ReactNode } from 'react';
import type { ScreenId } from '#shared/contracts/commands.ts';
import { onDemand } from '../controls/on-demand.ts';
import { useWindowEvent } from '../controls/use-window-event.ts';
import { Notices } from '../frame/Notices.tsx';
import { MinroobScreen } from '../screens/minroob/MinroobScreen.tsx';
import { onCommandKey } from '../services/commands.ts';
import { closeDialog, useNavigation } from '../services/navigation.ts';
import { bridge, usePlatform } from '../services/platform.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';

const SCREEN_COMPONENTS: Readonly<Record<ScreenId, ComponentType>> = {
  minroob: MinroobScreen,
  puzzles: onDemand(async () => (await import('../screens/puzzles/index.ts')).loadPuzzlesScreen()),
  blocks: onDemand(async () => (await import('../screens/blocks/index.ts')).loadBlocksScreen()),
  skins: onDemand(async () => (await import('../screens/skins/index.ts')).loadSkinsScreen()),
};

/** A dialog shows the notices itself. */
function DialogOrNotices(): ReactNode {
  const Shown = useNavigation(({ dialog }) => dialog);
  return Shown ? <Shown onClose={closeDialog} /> : <Notices />;
}

function welcomeFiles(event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
}

function onDrop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  const isForSkins = useNavigation.getState().screen === 'skins' && !/\.(minroob|json)$/i.test(file.name);
  void bridge.drop(file, isForSkins || /\.png$/i.test(file.name) ? 'strip' : 'game');
}

export function App(): ReactNode {
  const screen = useNavigation(({ screen }) => screen);
  const Shown = usePlatform(({ GuestScreen }) => GuestScreen) ?? SCREEN_COMPONENTS[screen];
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
