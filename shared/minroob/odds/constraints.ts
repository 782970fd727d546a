import { minesLeft, type PublicView } from '../types.ts';
import { type Settled, UNDECIDED } from './settle.ts';

export interface Clue {
  readonly groups: readonly number[];
  readonly need: number;
}

/** Groups of cells, and clues that each want an exact number of mines among some of the groups. */
export interface Region {
  readonly sizes: readonly number[];
  readonly clues: readonly Clue[];
}

/** All that is undecided. Cells that touch the same numbers are alike, and so count as one group. */
export interface Constraints extends Region {
  /** How many cells touch no number. */
  readonly free: number;
  /** The mines in the groups and the free cells together. */
  readonly mines: number;
}

export interface CubeConstraints extends Constraints {
  readonly groupCells: readonly (readonly number[])[];
  readonly freeCells: readonly number[];
  readonly provedMines: readonly number[];
}

export function constraintsOf(view: PublicView, { known, clues }: Settled): CubeConstraints {
  const distinct = [...new Map(clues.map((clue) => [`${clue.need}:${clue.cells}`, clue])).values()];
  const signatures: string[] = view.cells.map(() => '');
  for (const [index, { cells }] of distinct.entries())
    for (const cell of cells) signatures[cell] += `${index},`;
  const groupOf = new Map<string, number>();
  const groupCells: number[][] = [];
  const freeCells: number[] = [];
  const provedMines: number[] = [];
  for (const [cell, signature] of signatures.entries()) {
    if (known[cell] === 1) provedMines.push(cell);
    if (view.cells[cell] !== null || known[cell] !== UNDECIDED) continue;
    if (signature === '') freeCells.push(cell);
    else if (groupOf.has(signature)) groupCells[groupOf.get(signature) as number].push(cell);
    else groupOf.set(signature, groupCells.push([cell]) - 1);
  }
  return {
    sizes: groupCells.map((cells) => cells.length),
    clues: distinct.map(({ cells, need }) => ({
      groups: [...new Set(cells.map((cell) => groupOf.get(signatures[cell]) as number))],
      need,
    })),
    free: freeCells.length,
    mines: minesLeft(view) - provedMines.length,
    groupCells,
    freeCells,
    provedMines,
  };
}

/** For each group, the clues that speak of it. */
export function cluesByGroup({ sizes, clues }: Region): number[][] {
  const found: number[][] = sizes.map(() => []);
  for (let clue = 0; clue < clues.length; clue++)
    for (const group of clues[clue].groups) found[group].push(clue);
  return found;
}

/** The groups of each part of the constraints that shares no clue with the others. */
export function independentParts(
  constraints: Region,
): { readonly groups: number[]; readonly region: Region }[] {
  const cluesAt = cluesByGroup(constraints);
  const local = new Int32Array(constraints.sizes.length).fill(-1);
  const isTaken = new Uint8Array(constraints.clues.length);
  return constraints.sizes.flatMap((_, first) => {
    if (local[first] >= 0) return [];
    const groups = [first];
    const clues: Clue[] = [];
    local[first] = 0;
    for (const group of groups) {
      for (const index of cluesAt[group]) {
        if (isTaken[index]) continue;
        isTaken[index] = 1;
        const clue = constraints.clues[index];
        for (const other of clue.groups) if (local[other] < 0) local[other] = groups.push(other) - 1;
        clues.push({ groups: clue.groups.map((other) => local[other]), need: clue.need });
      }
    }
    return [{ groups, region: { sizes: groups.map((group) => constraints.sizes[group]), clues } }];
  });
}
