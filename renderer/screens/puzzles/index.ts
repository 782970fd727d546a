import type { ComponentType } from 'react';
import { onPlatform } from '../../services/platform.ts';
import { offerPuzzleCommands } from './commands.ts';
import { resumeLatest } from './game/current-puzzle.ts';
import { loadKept } from './game/kept.ts';
import { PuzzlesScreen } from './PuzzlesScreen.tsx';

/** The screen with its commands, once what is stored has been read. */
export async function loadPuzzlesScreen(): Promise<ComponentType> {
  await loadKept();
  onPlatform(({ type }) => type === 'puzzles' && void loadKept());
  offerPuzzleCommands();
  resumeLatest();
  return PuzzlesScreen;
}
