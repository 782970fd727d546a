import { freshMatch } from '../minroob/match/match.ts';
import { MatchHost } from '../minroob/match/match-host.ts';
import { layoutOf } from '../minroob/position/position.ts';
import { STANDARD_RULES } from '../minroob/position/types.ts';
import { outcomeOfLine } from '../minroob/rules/line.ts';
import { Referee } from '../minroob/rules/referee.ts';
import type { Attempt, CellCall, PuzzleStart } from './attempt.ts';
import type { Solve } from './solves.ts';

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

/** Null while it has mines to find. */
export function solveOf({ start, calls, ms, hints, isRepeat }: Attempt): Solve | null {
  const { line } = puzzleReferee(start, calls);
  const mistakes = line.steps.filter(({ isWrong }) => isWrong).length;
  return outcomeOfLine(line) === null ? null : { ms, mistakes, hints, isRepeat };
}
