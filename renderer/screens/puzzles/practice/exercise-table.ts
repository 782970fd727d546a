import { isPrivate, withPrivateAction } from '#shared/minroob/match/actions.ts';
import { freshMatch } from '#shared/minroob/match/match.ts';
import { MatchStore } from '#shared/minroob/match/match-store.ts';
import { type Exercise, lineOfExercise } from '#shared/practice/exercise.ts';
import { Table, type TableTools } from '../../../table/state/table.ts';

/** It takes marks and notes. A press on an unopened cell goes to `onPick`, and opens nothing: there is no referee. */
export function exerciseTable(
  exercise: Exercise,
  tools: TableTools,
  onPick: (cell: number, isUnsure: boolean) => void,
): Table {
  const match = new MatchStore(
    freshMatch(lineOfExercise(exercise), [{ kind: 'person' }, { kind: 'nobody' }]),
  );
  const table: Table = new Table(
    {
      match,
      revealedMines: null,
      act: (action) =>
        void (isPrivate(action) && match.apply({ match: withPrivateAction(match.state, action) })),
    },
    tools,
    {
      cursor: exercise.n ** 2 * (exercise.n >> 1),
      defaultView: 'cube',
      onPress(cell, isUnsure): boolean {
        if (table.scene.cells[cell] !== null) return false;
        onPick(cell, isUnsure);
        return true;
      },
    },
  );
  // Ten in a row would wear out the cube's opening.
  table.view.set({ hasOpened: true });
  return table;
}
