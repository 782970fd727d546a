import type { ComponentType } from 'react';
import { provide } from '../../controls/provide.tsx';
import { openCopy } from '../../services/document-copy.ts';
import type { DialogProps } from '../../services/navigation.ts';
import type { Services } from '../../services/services.ts';
import { offerPuzzleCommands } from './commands.ts';
import { PuzzlesContext } from './game/context.ts';
import { PuzzleRecords } from './game/puzzle-records.ts';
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
  const [attempts, progress] = await Promise.all([
    openCopy('puzzle', services),
    openCopy('progress', services),
  ]);
  const puzzles = new Puzzles(services, new PuzzleRecords(attempts, progress));
  offerPuzzleCommands(services, puzzles);
  puzzles.resumeLatest();
  return {
    Screen: provide(PuzzlesContext, puzzles, PuzzlesScreen),
    dialogs: { help: HelpDialog, progress: provide(PuzzlesContext, puzzles, ProgressDialog) },
  };
}
