// One recipe and seed must give one puzzle in every release: players share them. The fixture's test holds that.
import type { Position } from '../../minroob/position/position.ts';
import { drawSome, type Random, seededRandom } from '../../random.ts';
import { type Draft, dealDraft } from './draft.ts';
import type { Recipe } from './recipes.ts';

const PARTS = 4;
const ENOUGH_HARD_STEPS = 8;

/** A draft that has been solved from its start. */
interface Solved {
  readonly draft: Draft;
  readonly rounds: number;
  /** For each time that routine was stuck, the part of the solve in which it was. */
  readonly hardAt: readonly number[];
}

function solve(draft: Draft, { method, routine, mines }: Recipe): Solved | null {
  const solver = draft.solver();
  const hardAt: number[] = [];
  let rounds = 0;
  for (; !solver.isSolved; rounds++) {
    if (routine && solver.advance(routine).length > 0) continue;
    hardAt.push(Math.floor((PARTS * solver.minesFound) / mines));
    if (solver.advance(method).length === 0) return null;
  }
  return { draft, rounds, hardAt };
}

/** Clues that were added late make the start easy. Taking back the needless ones doubles the hard steps. */
function thinned(full: Solved, recipe: Recipe, random: Random): Solved {
  const { clues } = full.draft;
  return drawSome(clues, clues.length, random).reduce((best, clue) => {
    const thinner = solve(best.draft.without(clue), recipe);
    return thinner && thinner.hardAt.length >= best.hardAt.length ? thinner : best;
  }, full);
}

/** Null unless solving it has proved its grade. */
function soundDraft(recipe: Recipe, seed: string): Solved | null {
  const { routine, notWith } = recipe;
  const random = seededRandom(`clues ${seed}`);
  const draft = dealDraft(recipe, seed).completed(recipe, random);
  const full = draft && solve(draft, recipe);
  const solved = full && routine ? thinned(full, recipe, random) : full;
  if (!solved || solved.hardAt.length === 0) return null;
  return notWith && solved.draft.solver().solve(notWith) ? null : solved;
}

/** Hard steps should be several, and spread. With none to have, the best puzzle is the longest chain of steps. */
function meritOf({ rounds, hardAt }: Solved, { routine }: Recipe): number {
  return routine ? 2 * new Set(hardAt).size + Math.min(hardAt.length, ENOUGH_HARD_STEPS) : rounds;
}

export function generate(recipe: Recipe, seed: string): Pick<Position, 'mines' | 'opened'> {
  const sound: Solved[] = [];
  for (let deal = 0; sound.length < recipe.drafts; deal++) {
    const solved = soundDraft(recipe, `puzzle ${deal} ${seed}`);
    if (solved) sound.push(solved);
  }
  const { draft } = sound.reduce((best, each) =>
    meritOf(each, recipe) > meritOf(best, recipe) ? each : best,
  );
  return { mines: draft.mines, opened: draft.opened };
}
