import type { ClueId } from '../minroob/clues/clue-id.ts';
import type { MatchClient } from '../minroob/match/actions.ts';
import { freshMatch } from '../minroob/match/match.ts';
import { localClient, MatchHost } from '../minroob/match/match-host.ts';
import type { PublicPosition } from '../minroob/position/types.ts';
import { STANDARD_RULES } from '../minroob/position/types.ts';
import { outcomeOfLine } from '../minroob/rules/line.ts';
import type { Call } from '../minroob/rules/referee.ts';
import { Referee } from '../minroob/rules/referee.ts';
import type { Attempt, CellCall } from './attempt.ts';
import { areKnowable } from './coaching.ts';
import type { PuzzleStart } from './making/start.ts';
import type { Solve } from './solves.ts';

/** A match for one, in which every move is a call. */
export function hostPuzzle({ start, calls, marks }: Pick<Attempt, 'start' | 'calls' | 'marks'>): MatchClient {
  const referee = puzzleReferee(start, calls);
  const match = freshMatch(referee.line, [{ kind: 'person' }, { kind: 'nobody' }]);
  return localClient(new MatchHost({ ...match, marks, help: 'allowed' }, referee));
}

/** The referee of a puzzle, after these calls. One that is no move is passed over. */
export function puzzleReferee(start: PuzzleStart, calls: readonly CellCall[] = []): Referee {
  const referee = new Referee(
    { ...start, turn: 1, found: [[], []] },
    {
      ...STANDARD_RULES,
      isSolo: true,
    },
  );
  let ply = 0;
  for (const { cell, ...call } of calls) if (referee.answer({ player: 1, cell, ply, call })) ply++;
  return referee;
}

export function isCleanFirstTry({ start, calls, hints, isRepeat }: Attempt): boolean {
  const isSlip = ({ cell, says, isGuess }: CellCall): boolean =>
    isGuess || start.mines.includes(cell) !== (says === 'mine');
  return !isRepeat && hints === 0 && !calls.some(isSlip);
}

/** Null while it has mines to find. */
export function solveOf({ start, calls, ms, hints, isRepeat }: Attempt): Solve | null {
  // No mine opens without a call, and there may be thousands of attempts to look through.
  if (calls.length < start.mines.length) return null;
  const { line } = puzzleReferee(start, calls);
  const mistakes = line.steps.filter(({ isWrong }) => isWrong).length;
  const guesses = calls.filter(({ isGuess }) => isGuess).length;
  return outcomeOfLine(line) === null
    ? null
    : { ms, mistakes, hints, isRepeat, ...(guesses > 0 && { guesses }), ...(isRepeat && { star: 'silver' }) };
}

/**
 * The calls that come of saying the same of several cells at once. A wrong claim opens one cell that shows it wrong,
 * and so is one mistake. A right one that could not be known is one guess.
 */
export function callsOf(
  { mines }: PuzzleStart,
  position: PublicPosition,
  cells: readonly number[],
  { says, opensRuledOut }: Call,
  claimed?: ClueId,
): CellCall[] {
  const wrong = cells.find((cell) => mines.includes(cell) !== (says === 'mine'));
  if (wrong !== undefined)
    return [{ cell: wrong, says, opensRuledOut, ...(claimed !== undefined && { claimed }) }];
  const isGuess = !areKnowable(position, cells);
  return cells.map((cell, at) => ({
    cell,
    says,
    opensRuledOut: opensRuledOut && at === cells.length - 1,
    ...(isGuess && at === 0 && { isGuess }),
  }));
}
