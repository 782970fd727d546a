import { type Result, succeed } from '../../result.ts';
import { clamp } from '../../values.ts';
import type { Grade, Verdict } from '../match/verdict.ts';
import { GRADES } from '../match/verdict.ts';
import type { Analysis } from '../odds/odds.ts';
import type { PublicPosition } from '../position/types.ts';
import { provedAdvice } from '../proofs/advice.ts';
import type { Goal } from '../proofs/proof.ts';
import type { Appraisal } from './appraisal.ts';
import { appraise, lossOf, PARTS } from './appraisal.ts';
import { certainMines } from './model-input.ts';
import { prospectOf, reasonOf } from './move-comparison.ts';

/** The most winning chance that a move of each grade may give up. */
export const MOST_LOSS: Readonly<Record<Grade, number>> = {
  best: 0.005,
  good: 0.03,
  inaccuracy: 0.1,
  blunder: 1,
};

function rounded(share: number, isProved: boolean): number {
  const margin = isProved && (share === 0 || share === 1) ? 0 : 1;
  return clamp(Math.round(share * PARTS), margin, PARTS - margin) / PARTS;
}

/** Every cell of a view is measured on the same layouts, against the same best move. */
export function gradeOf(
  appraisal: Appraisal,
  cell: number,
): Pick<Verdict, 'grade' | 'loss' | 'missedCertain'> {
  const certain = certainMines(appraisal.analysis);
  const missedCertain = certain.length > 0 && !certain.includes(cell);
  const loss = lossOf(appraisal, cell);
  const grades = GRADES.slice(missedCertain ? GRADES.indexOf('inaccuracy') : 0);
  return { grade: grades.find((each) => loss <= MOST_LOSS[each]) as Grade, loss, missedCertain };
}

/** Whether a cell with middling odds, as a player picks without thought, would have been a mistake. */
function isRealChoice(appraisal: Appraisal): boolean {
  const { chances } = appraisal.analysis;
  const cells = [...chances.keys()]
    .filter((cell) => chances[cell])
    .sort((a, b) => Number(chances[a]) - Number(chances[b]));
  return cells.length > 0 && lossOf(appraisal, cells[(cells.length - 1) >> 1]) > MOST_LOSS.good;
}

/** Of the certain mines, the one with the easiest proof, if any has one. */
export function easiestMine(position: PublicPosition, analysis: Analysis): number {
  const certain = certainMines(analysis);
  // Where the odds are estimates, a proof may reach a mine that they do not know to be certain.
  const isWanted: Goal = (cell, isMine) => isMine && certain.includes(cell);
  return provedAdvice(position, isWanted, true)?.cell ?? certain[0];
}

/** Judges opening the unopened `cell`. It is a blunder only for a reason that can be shown. */
export function judge(position: PublicPosition, cell: number): Result<Verdict> {
  const appraised = appraise(position);
  if (!appraised.ok) return appraised;
  const appraisal = appraised.value;
  const { analysis, best, chanceAfter, isProof } = appraisal;
  const chanceOf = (each: number): number => rounded(analysis.chances[each] as number, true);
  const { grade, loss, missedCertain } = gradeOf(appraisal, cell);
  const better = missedCertain ? easiestMine(position, analysis) : best;
  const isUnexplained =
    grade === 'blunder' &&
    !missedCertain &&
    reasonOf(position, prospectOf(position, appraisal, cell), prospectOf(position, appraisal, better)) ===
      'none';
  const before = chanceAfter(best);
  return succeed({
    grade: isUnexplained ? 'inaccuracy' : grade,
    loss,
    winChance: rounded(position.turn === 1 ? before : 1 - before, isProof),
    chance: chanceOf(cell),
    better: grade === 'best' ? null : { cell: better, chance: chanceOf(better) },
    missedCertain,
    hadChoice: loss > MOST_LOSS.good || isRealChoice(appraisal),
    isExact: analysis.isExact,
  });
}
