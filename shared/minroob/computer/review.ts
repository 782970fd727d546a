import { type Result, succeed } from '../../result.ts';
import type { Step } from '../line.ts';
import { type Analysis, analyse, type Effort } from '../odds/odds.ts';
import { MINE, type Player, type PublicView } from '../types.ts';
import { deadlineOf, likeliestCells } from './choose-move.ts';
import { weighMoves } from './expert.ts';
import { CLEAR_GAIN } from './hint.ts';
import { expectedLead, winningChance } from './worth.ts';

/** Each grade with the most mines that a move of it may give up. */
const GRADES = { best: 0.02, good: 0.15, inaccuracy: 0.4, blunder: Infinity };
export type Grade = keyof typeof GRADES;

/** A move judged on what could be known before it. */
export interface Verdict {
  readonly grade: Grade;
  /** The mines that it gave up against the best move, from 0 to 1. */
  readonly loss: number;
  /** The chance that the opened cell was a mine. */
  readonly chance: number;
  readonly better: { readonly cell: number; readonly chance: number } | null;
  readonly isExact: boolean;
}

/** Whether a hint could have advised the move. Half of a hint's margin allows for two samples disagreeing. */
function winsMoreOften(
  view: PublicView,
  analysis: Analysis,
  cell: number,
  likeliest: number,
  effort: Effort,
): boolean {
  const weighed = weighMoves(view, analysis, winningChance, effort, deadlineOf(effort), [cell, likeliest]);
  const worthOf = (move: number): number => weighed?.find((each) => each.cell === move)?.value ?? Number.NaN;
  return worthOf(cell) - worthOf(likeliest) >= CLEAR_GAIN / 2;
}

/**
 * A move is measured against the likeliest mine and against the best move by looking ahead, and gets the
 * kinder of the two: neither plain greed nor a clever wait is an error. Leaving a certain mine always is.
 */
export function judge(view: PublicView, cell: number, effort: Effort): Result<Verdict> {
  const until = deadlineOf(effort);
  const analysis = analyse(view, effort);
  if (!analysis.ok) return analysis;
  const { isExact } = analysis.value;
  const chanceOf = (each: number): number => analysis.value.chances[each] as number;
  const [likeliest] = likeliestCells(view, analysis.value);
  let [better, loss] = [likeliest, chanceOf(likeliest) - chanceOf(cell)];
  if (chanceOf(likeliest) === 1) loss = Number(chanceOf(cell) < 1);
  else if (loss > GRADES.best) {
    const weighed = weighMoves(view, analysis.value, expectedLead, effort, until, [cell]);
    const played = weighed?.find((move) => move.cell === cell);
    if (weighed && played && weighed[0].value - played.value < loss)
      [better, loss] = [weighed[0].cell, weighed[0].value - played.value];
    if (loss > GRADES.best && winsMoreOften(view, analysis.value, cell, likeliest, effort)) loss = 0;
  }
  const grade = (Object.keys(GRADES) as Grade[]).find((each) => loss <= GRADES[each]) as Grade;
  return succeed({
    grade,
    loss,
    chance: chanceOf(cell),
    better: grade === 'best' ? null : { cell: better, chance: chanceOf(better) },
    isExact,
  });
}

export interface Performance {
  /** From 0 to 1; null without a move. A move scores nothing once it gives up half a mine. */
  readonly accuracy: number | null;
  readonly found: number;
  /** The mines that the same moves find on average. */
  readonly expected: number;
}

export function performanceOf(
  player: Player,
  steps: readonly Step[],
  verdicts: readonly Verdict[],
): Performance {
  const own = verdicts.flatMap((verdict, move) =>
    steps[move].player === player ? [{ ...verdict, face: steps[move].faces[0] }] : [],
  );
  const sum = (of: (move: (typeof own)[number]) => number): number =>
    own.reduce((total, move) => total + of(move), 0);
  return {
    accuracy: own.length === 0 ? null : sum(({ loss }) => Math.max(1 - 2 * loss, 0)) / own.length,
    found: sum(({ face }) => Number(face === MINE)),
    expected: sum(({ chance }) => chance),
  };
}
