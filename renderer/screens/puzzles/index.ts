import type { ComponentType } from 'react';
import type { FigureFile } from '#shared/puzzles/figures/figure.ts';
import { newId } from '../../controls/ids.ts';
import { provide } from '../../controls/provide.tsx';
import { openCopy } from '../../services/document-copy.ts';
import type { DialogProps } from '../../services/navigation.ts';
import type { Services } from '../../services/services.ts';
import { followAddress } from './address.ts';
import { offerPuzzleCommands } from './commands.ts';
import { FigureDialog } from './FigureDialog.tsx';
import { PuzzlesContext } from './game/context.ts';
import { PuzzleRecords } from './game/puzzle-records.ts';
import { Puzzles } from './game/puzzles.ts';
import { HelpDialog } from './HelpDialog.tsx';
import { PuzzlesScreen } from './PuzzlesScreen.tsx';
import { ProgressDialog } from './progress/ProgressDialog.tsx';

export interface PuzzlesFeature {
  readonly Screen: ComponentType;
  readonly dialogs: Record<'help' | 'progress' | 'figure', ComponentType<DialogProps>>;
  openFigure(file: string, content: FigureFile): void;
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
  if (services.platform.name === 'web') followAddress(puzzles, services);
  return {
    Screen: provide(PuzzlesContext, puzzles, PuzzlesScreen),
    dialogs: {
      help: provide(PuzzlesContext, puzzles, HelpDialog),
      progress: provide(PuzzlesContext, puzzles, ProgressDialog),
      figure: provide(PuzzlesContext, puzzles, FigureDialog),
    },
    openFigure(file, content): void {
      puzzles.set({ offered: { id: newId(), file, content } });
      services.notices.dismissAll('openFailed');
      services.navigation.showScreen('puzzles');
      services.navigation.openDialog('figure');
    },
  };
}
