import { layoutOf } from '../minroob/position/position.ts';
import { STANDARD_RULES } from '../minroob/position/types.ts';
import { Referee } from '../minroob/rules/referee.ts';
import type { CellCall, PuzzleStart } from './attempt.ts';

/** The referee of a puzzle, after these calls. One that is no move is passed over. */
export function puzzleReferee(start: PuzzleStart, calls: readonly CellCall[] = []): Referee {
  const referee = new Referee(layoutOf({ ...start, turn: 1, found: [[], []] }), {
    ...STANDARD_RULES,
    isSolo: true,
  });
  let ply = 0;
  for (const { cell, ...call } of calls) if (referee.answer({ player: 1, cell, ply, call })) ply++;
  return referee;
}
