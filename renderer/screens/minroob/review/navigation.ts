import { mistakesOf } from '#shared/minroob/match/verdict.ts';
import type { Table } from '../../../table/state/table.ts';

/** Shows the position before a move, on that move's layer. */
export function showMove(table: Table, move: number): void {
  table.lookAtPly(move);
  if (move < table.steps.length) table.view.lookAt(table.steps[move].cell);
}

export function showNextMistake(table: Table): void {
  const mistakes = mistakesOf(table.match.state.match.verdicts);
  showMove(table, mistakes.find((move) => move > table.ply) ?? mistakes[0]);
}
