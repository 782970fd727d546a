import type { ComponentType } from 'react';
import { offerCommands } from '../../services/commands.ts';
import { openDialog } from '../../services/navigation.ts';
import { BlocksScreen } from './BlocksScreen.tsx';
import { BlocksHelpDialog } from './HelpDialog.tsx';
import { loadStoredGame } from './session.ts';

/** The screen, once it knows whether a game from the last launch is waiting. */
export async function loadBlocksScreen(): Promise<ComponentType> {
  await loadStoredGame();
  offerCommands({ 'how-to-play': { run: () => openDialog(BlocksHelpDialog) } }, 'blocks');
  return BlocksScreen;
}
