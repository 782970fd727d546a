import type { ComponentType } from 'react';
import type { FigureFile } from '#shared/puzzles/figures/figure.ts';
import { newId } from '../../controls/ids.ts';
import { provide } from '../../controls/provide.tsx';
import { openCopy } from '../../services/document-copy.ts';
import type { DialogProps } from '../../services/navigation.ts';
import type { PracticeRequest, Services } from '../../services/services.ts';
import { followAddress } from './address.ts';
import { offerPuzzleCommands } from './commands.ts';
import { FigureDialog } from './FigureDialog.tsx';
import { PuzzlesContext } from './game/context.ts';
import { PuzzleRecords } from './game/puzzle-records.ts';
import { Puzzles } from './game/puzzles.ts';
import { HelpDialog } from './HelpDialog.tsx';
import { PuzzlesScreen } from './PuzzlesScreen.tsx';
import { PracticeContext } from './practice/context.ts';
import { Practice } from './practice/practice.ts';
import { ProgressDialog } from './progress/ProgressDialog.tsx';

export interface PuzzlesFeature {
  readonly Screen: ComponentType;
  readonly dialogs: Record<'help' | 'progress' | 'figure', ComponentType<DialogProps>>;
  openFigure(file: string, content: FigureFile): void;
  onPracticeRequest(request: PracticeRequest): void;
}

/** The screen with its commands, once what is stored has been read. */
export async function startPuzzles(services: Services): Promise<PuzzlesFeature> {
  const [attempts, progress, practised] = await Promise.all([
    openCopy('puzzle', services),
    openCopy('progress', services),
    openCopy('practice', services),
    services.language.loadWithPuzzles(),
  ]);
  const puzzles = new Puzzles(services, new PuzzleRecords(attempts, progress));
  const practice = new Practice(services, practised);
  // The screen has one table.
  puzzles.subscribe(({ session }, before) => session && session !== before.session && practice.leave());
  practice.subscribe(({ skill }, before) => skill && skill !== before.skill && puzzles.leave());
  offerPuzzleCommands(services, puzzles, practice);
  puzzles.resumeLatest();
  if (services.platform.name === 'web') followAddress(puzzles, practice, services);
  return {
    Screen: provide(PracticeContext, practice, provide(PuzzlesContext, puzzles, PuzzlesScreen)),
    dialogs: {
      help: provide(PuzzlesContext, puzzles, HelpDialog),
      progress: provide(PracticeContext, practice, provide(PuzzlesContext, puzzles, ProgressDialog)),
      figure: provide(PuzzlesContext, puzzles, FigureDialog),
    },
    onPracticeRequest(request): void {
      if (request.type === 'add-mistakes') return void practice.addMistakesOf(request.match);
      practice.start(request.skill);
      services.navigation.showScreen('puzzles');
    },
    openFigure(file, content): void {
      puzzles.set({ offered: { id: newId(), file, content } });
      services.notices.dismissAll('openFailed');
      services.navigation.showScreen('puzzles');
      services.navigation.openDialog('figure');
    },
  };
}
