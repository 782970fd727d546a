// Works back from a decided cell: each cell that a step leans on needs a step of its own, and one step may serve many.
import { type Clue, clueOf, type Known, type Shown, UNDECIDED } from '../clues/clues.ts';
import type { Deduction } from './deduction.ts';
import { cellsOf, deduceFrom, learn, remainderById } from './deduction.ts';

/** The steps of each round follow from those of the rounds before. */
export type Rounds = readonly (readonly Deduction[])[];

/** Choices tried once some proof is at hand. */
const MOST_TRIES = 1500;
/** Each cell costs a pass over the cube, and a step that decides more than this is easy for any of them. */
const MOST_CELLS_TRIED = 200;
/** Tidying shortens a proof, but not by this much. */
const MOST_ROUGH_STEPS = 200;

class Search {
  readonly #position: Shown;
  readonly #known: Known;
  /** Per cell the round that decided it; -1 if none had to. */
  readonly #roundOf: Int16Array;
  readonly #deciders = new Map<number, Deduction[]>();
  readonly #premises = new Map<Deduction, Map<number, number[]>>();
  readonly #start: Known;
  #tries = 0;
  best: { steps: Deduction[]; cell: number; effort: number } | null = null;

  constructor(position: Shown, start: Known, rounds: Rounds) {
    this.#position = position;
    this.#start = start;
    this.#known = start.slice();
    this.#roundOf = new Int16Array(start.length).fill(-1);
    for (const [round, steps] of rounds.entries()) {
      for (const step of steps) {
        learn(this.#known, step);
        this.#premises.set(step, new Map());
        for (const cell of cellsOf(step)) {
          this.#roundOf[cell] = round;
          if (!this.#deciders.get(cell)?.push(step)) this.#deciders.set(cell, [step]);
        }
      }
    }
  }

  /** The earlier cells without which a step does not decide `cell`. It does without the latest ones if it can. */
  #premisesOf(step: Deduction, cell: number): number[] {
    const remembered = this.#premises.get(step) as Map<number, number[]>;
    let premises = remembered.get(cell);
    if (premises) return premises;
    const roundOf = this.#roundOf;
    const known = this.#start.slice();
    const earlier = [...new Set(step.by.flatMap((id) => (clueOf(this.#position, id) as Clue).cells))]
      .filter((other) => roundOf[other] >= 0 && roundOf[other] < roundOf[cell])
      .sort((a, b) => roundOf[b] - roundOf[a]);
    for (const other of earlier) known[other] = this.#known[other];
    premises = earlier.filter((other) => {
      known[other] = UNDECIDED;
      const isNeeded = !cellsOf(deduceFrom(this.#position, known, step.by)).includes(cell);
      if (isNeeded) known[other] = this.#known[other];
      return isNeeded;
    });
    remembered.set(cell, premises);
    return premises;
  }

  /** Among proofs of one length, fewer numbers and then fewer cells are easier to take in. */
  #effortOf(steps: readonly Deduction[]): number {
    const numbers = steps.flatMap(({ by }) => by);
    const cells = numbers.flatMap((number) => remainderById(this.#position, this.#start, number).possible);
    return numbers.length * this.#start.length + new Set(cells).size;
  }

  #finish(chosen: readonly Deduction[], cell: number): void {
    const effort = this.#effortOf(chosen);
    const { best } = this;
    if (best && chosen.length === best.steps.length && effort >= best.effort) return;
    const roundOf = (step: Deduction): number => this.#roundOf[cellsOf(step)[0]];
    this.best = { steps: chosen.toSorted((a, b) => roundOf(a) - roundOf(b)), cell, effort };
  }

  /** Finds steps for the `wanted` cells, no more than `most` with those that are chosen. */
  extend(goal: number, chosen: readonly Deduction[], wanted: ReadonlySet<number>, most: number): void {
    const open = new Set<number>();
    // The set grows as it is walked.
    const needed = new Set(wanted);
    for (const cell of needed) {
      const step = this.#deciders.get(cell)?.find((each) => chosen.includes(each));
      if (step) for (const premise of this.#premisesOf(step, cell)) needed.add(premise);
      else open.add(cell);
    }
    if (open.size === 0) this.#finish(chosen, goal);
    if (open.size === 0 || chosen.length >= most) return;

    const decidersOf = (cell: number): Deduction[] => this.#deciders.get(cell) as Deduction[];
    const scarcest = [...open].reduce((a, b) => (decidersOf(b).length < decidersOf(a).length ? b : a));
    const serves = (step: Deduction): number => cellsOf(step).filter((cell) => open.has(cell)).length;
    for (const step of decidersOf(scarcest).toSorted((a, b) => serves(b) - serves(a))) {
      if (this.best && (chosen.length >= this.best.steps.length || this.#tries++ > MOST_TRIES)) return;
      this.extend(goal, [...chosen, step], open, most);
      // With no proof even at this length, trying the other choices would never end.
      if (!this.best && most === MOST_ROUGH_STEPS) return;
    }
  }
}

/** The shortest that it finds of the proofs that these rounds hold for any of the cells. */
export function fewestSteps(
  position: Shown,
  start: Known,
  rounds: Rounds,
  cells: readonly number[],
): { readonly steps: readonly Deduction[]; readonly cell: number } | null {
  const search = new Search(position, start, rounds);
  // Short proofs are looked for first, so that no long one uses up the tries.
  for (const most of [1, 2, 3, MOST_ROUGH_STEPS]) {
    for (const cell of cells.slice(0, MOST_CELLS_TRIED)) search.extend(cell, [], new Set([cell]), most);
    if (search.best) return search.best;
  }
  return null;
}
