import { type Known, knownOf, type Shown } from '../clues/clues.ts';
import type { Deduction, Width } from './deduction.ts';
import { cellsOf, learn, WIDTHS } from './deduction.ts';
import { fewestSteps, type Rounds } from './fewest-steps.ts';
import { stepsOf } from './reasoner.ts';
import { tidied } from './tidy.ts';

/** Each step follows from its numbers, the found mines and the steps before it. The last decides one cell. */
export type Proof = readonly Deduction[];

/** Whether deciding a cell so would finish the proof. */
export type Goal = (cell: number, isMine: boolean) => boolean;

export const ANY_MINE: Goal = (_cell, isMine) => isMine;

/** More than this is no help to a person. */
const MOST_STEPS = 40;

/** A cell that takes a round more to reach may still take fewer steps. */
const ROUNDS_BEYOND = 2;

function reachedBy({ mines, safe }: Deduction, goal: Goal): number[] {
  return [...mines.filter((cell) => goal(cell, true)), ...safe.filter((cell) => goal(cell, false))];
}

/** Takes every step that there is, round after round. Three numbers are read only when fewer are stuck. */
function explore(
  position: Shown,
  start: Known,
  goal: Goal,
  width: Width,
): { rounds: Rounds; reached: number[] } {
  const known = start.slice();

  const rounds: Deduction[][] = [];
  const reached = new Set<number>();
  for (let beyond = 0; beyond <= ROUNDS_BEYOND && rounds.length < MOST_STEPS; ) {
    let round = WIDTHS.slice(0, Math.min(width, 2)).flatMap((each) => stepsOf(position, known, each));
    for (const kind of width === 3 && reached.size === 0 ? ([3, 'rings'] as const) : [])
      if (round.length === 0) round = stepsOf(position, known, kind);
    if (round.length === 0) break;
    rounds.push(round);
    for (const step of round) {
      learn(known, step);
      for (const cell of reachedBy(step, goal)) reached.add(cell);
    }
    if (reached.size > 0) beyond++;
  }
  return { rounds, reached: [...reached] };
}

/**
 * The easiest proof that it can find: the fewest numbers a step, then the fewest steps. Null if there is no short one.
 * What `start` knows needs no step.
 */
export function proofOf(position: Shown, goal = ANY_MINE, start = knownOf(position)): Proof | null {
  for (const width of WIDTHS) {
    const { rounds, reached } = explore(position, start, goal, width);
    const rough = reached.length > 0 && fewestSteps(position, start, rounds, reached);
    if (!rough) continue;
    const proof = tidied(position, start, rough.steps, rough.cell, width);
    if (proof.length <= MOST_STEPS) return proof;
  }
  return null;
}

/** The cell that a proof is about. */
export function conclusionOf(proof: Proof): { readonly cell: number; readonly isMine: boolean } {
  const last = proof[proof.length - 1];
  return { cell: cellsOf(last)[0], isMine: last.mines.length > 0 };
}
