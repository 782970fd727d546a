import { conclusionOf, type Proof, proofOf } from '../minroob/proofs/proof.ts';
import { sceneAt } from '../minroob/rules/line.ts';
import type { CellCall } from '../puzzles/attempt.ts';
import { callsOf, puzzleReferee } from '../puzzles/calls.ts';
import { hardStepsOf } from '../puzzles/making/grading.ts';
import { PUZZLE_GRADES, type PuzzleGrade } from '../puzzles/making/recipes.ts';
import type { BoxStart } from '../puzzles/making/start.ts';

/** Plays through the real referee by proofs alone, and returns the calls that were wrong or guessed. */
export function slipsIn(start: BoxStart): CellCall[] {
  const referee = puzzleReferee(start);
  const slips: CellCall[] = [];
  for (let ply = 0; ; ply++) {
    const scene = sceneAt(referee.line, ply);
    if (scene.outcome !== null) return slips;
    const { cell, isMine } = conclusionOf(proofOf(scene, () => true) as Proof);
    const [call] = callsOf(start, scene, [cell], { says: isMine ? 'mine' : 'safe', opensRuledOut: true });
    if (referee.answer({ player: 1, cell, ply, call })?.isWrong || call.isGuess) slips.push(call);
  }
}

/** The easiest whose steps solve it. */
export function gradeOf(start: BoxStart): PuzzleGrade | undefined {
  return PUZZLE_GRADES.find((grade) => hardStepsOf(start, grade) !== null);
}
