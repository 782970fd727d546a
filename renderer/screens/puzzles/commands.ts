import type { Mark } from '#shared/minroob/position/marks.ts';
import type { Handler, Handlers } from '../../services/commands.ts';
import { offerCommands, refreshCommands } from '../../services/commands.ts';
import { openDialog } from '../../services/navigation.ts';
import { hintHandler, tableCommands } from '../../table/state/table-commands.ts';
import { leavePuzzle, restartPuzzle, useCurrentPuzzle } from './game/current-puzzle.ts';
import type { PuzzleTable } from './game/puzzle-table.ts';
import { HelpDialog } from './HelpDialog.tsx';

function commandsInPlay(table: PuzzleTable): Handlers {
  const call = (says: Mark): Handler => ({ run: () => table.call(table.view.current, says) });
  return {
    ...tableCommands(table),
    'call-mine': call('mine'),
    'call-safe': call('safe'),
    hint: hintHandler(
      table,
      () => table.askForHint(),
      () => table.rights.hint,
    ),
  };
}

function commandsAt(table: PuzzleTable): Handlers {
  const { isPaused } = table.state;
  return {
    ...(!isPaused && commandsInPlay(table)),
    'pause-puzzle': { run: () => table.setPaused(!isPaused), isEnabled: () => !table.isSolved },
    'restart-puzzle': { run: restartPuzzle, isEnabled: () => table.steps.length > 0 },
    'all-puzzles': { run: leavePuzzle },
  };
}

function offer(): void {
  const { table } = useCurrentPuzzle.getState();
  offerCommands(
    {
      ...(table && commandsAt(table)),
      'how-to-play': { run: () => openDialog(HelpDialog) },
    },
    'puzzles',
  );
}

export function offerPuzzleCommands(): void {
  useCurrentPuzzle.subscribe(({ table }, before) => {
    if (table === before.table) return;
    table?.subscribe(refreshCommands);
    table?.store.subscribe(offer);
    offer();
  });
  offer();
}
