import type { ComponentType } from 'react';
import { offerCommands, refreshCommands } from '../../services/commands.ts';
import { SkinsScreen } from './SkinsScreen.tsx';
import { loadSketch, undoSketch, useSketchHistory } from './sketch.ts';

/** The screen with its commands, once the painted map has been read. */
export async function loadSkinsScreen(): Promise<ComponentType> {
  await loadSketch();
  useSketchHistory.subscribe(refreshCommands);
  offerCommands(
    { undo: { run: undoSketch, isEnabled: () => useSketchHistory.getState().earlier.length > 0 } },
    'skins',
  );
  return SkinsScreen;
}
