import { ownMistakesOf } from '#shared/minroob/match/match.ts';
import type { Table } from '../../../table/state/table.ts';

/** Shows the position before a move, on that move's layer. */
export function showMove(table: Table, move: number): void {
  table.lookAtPly(move);
  if (move < table.steps.length) table.view.lookAt(table.steps[move].cell);
}

export function showNextMistake(table: Table): void {
  const mistakes = ownMistakesOf(table.match.state.match);
  showMove(table, mistakes.find((move) => move > table.ply) ?? mistakes[0]);
}
