import type { ComponentType } from 'react';
import { BlocksScreen } from './BlocksScreen.tsx';
import { loadStoredGame } from './session.ts';

/** The screen, once it knows whether a game from the last launch is waiting. */
export async function loadBlocksScreen(): Promise<ComponentType> {
  await loadStoredGame();
  return BlocksScreen;
}
