import { freshMatch } from '../minroob/match/match.ts';
import { MatchHost } from '../minroob/match/match-host.ts';
import { layoutOf } from '../minroob/position/position.ts';
import { STANDARD_RULES } from '../minroob/position/types.ts';
import { Referee } from '../minroob/rules/referee.ts';
import type { Attempt, CellCall, PuzzleStart } from './attempt.ts';

/** A match for one, in which every move is a call. */
export function hostPuzzle({ start, calls, marks }: Pick<Attempt, 'start' | 'calls' | 'marks'>): MatchHost {
  const referee = puzzleReferee(start, calls);
  const match = freshMatch(referee.line, [{ kind: 'person' }, { kind: 'nobody' }]);
  return new MatchHost({ ...match, marks, help: 'allowed' }, referee);
}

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
