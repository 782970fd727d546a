import { skillOf } from '../minroob/computer/habits.ts';
import { type Match, ownMistakesOf } from '../minroob/match/match.ts';
import { isCostly, type Verdict } from '../minroob/match/verdict.ts';
import { sceneAt } from '../minroob/rules/line.ts';
import { exerciseAt } from './exercise.ts';
import type { OwnMistake } from './rounds.ts';

/** In a larger cube, finding the place is all the work. */
const LARGEST_CUBE = 9;

/** Those of the people at this screen, in a game that has been reviewed. A mine that was passed over again and again comes once. */
export function mistakesIn(match: Match): OwnMistake[] {
  const { line, verdicts } = match;
  if (line.start.shape.layers > LARGEST_CUBE) return [];
  const verdictAt = (move: number): Verdict => verdicts[move] as Verdict;
  const moves = ownMistakesOf(match).filter(
    (move) => isCostly(verdicts[move]) || verdictAt(move).missedCertain,
  );
  const isRepeated = (move: number): boolean =>
    verdictAt(move).missedCertain &&
    moves.some(
      (other) =>
        other < move &&
        verdictAt(other).missedCertain &&
        verdictAt(other).better?.cell === verdictAt(move).better?.cell,
    );
  return moves
    .filter((move) => !isRepeated(move))
    .map((move) => ({
      ...exerciseAt(sceneAt(line, move), skillOf(verdictAt(move))),
      played: line.steps[move].cell,
      loss: verdictAt(move).loss,
    }));
}
