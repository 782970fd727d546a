import type { ComponentType } from 'react';
import { provide } from '../../controls/provide.tsx';
import type { DialogProps } from '../../services/navigation.ts';
import type { Services } from '../../services/services.ts';
import { offerPuzzleCommands } from './commands.ts';
import { PuzzlesContext } from './game/context.ts';
import { Puzzles } from './game/puzzles.ts';
import { HelpDialog } from './HelpDialog.tsx';
import { PuzzlesScreen } from './PuzzlesScreen.tsx';
import { ProgressDialog } from './progress/ProgressDialog.tsx';

export interface PuzzlesFeature {
  readonly Screen: ComponentType;
  readonly dialogs: Record<'help' | 'progress', ComponentType<DialogProps>>;
}

/** The screen with its commands, once what is stored has been read. */
export async function startPuzzles(services: Services): Promise<PuzzlesFeature> {
  const puzzles = new Puzzles(services);
  await puzzles.records.load();
  services.platformEvents.on(({ type }) => type === 'puzzles' && void puzzles.records.load());
  offerPuzzleCommands(services, puzzles);
  puzzles.resumeLatest();
  return {
    Screen: provide(PuzzlesContext, puzzles, PuzzlesScreen),
    dialogs: { help: HelpDialog, progress: provide(PuzzlesContext, puzzles, ProgressDialog) },
  };
}
