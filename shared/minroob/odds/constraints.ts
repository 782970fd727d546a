import { UNDECIDED } from '../clues/clues.ts';
import { minesLeft, type PublicPosition } from '../position/types.ts';
import type { Settled } from './settle.ts';

/** More cells that are alike make several groups, so that the tables for a group can have a fixed size. */
export const LARGEST_GROUP = 26;

export interface GroupClue {
  readonly groups: readonly number[];
  readonly need: number;
}

/** Groups of cells, and clues that each want an exact number of mines among some of the groups. */
export interface Region {
  readonly sizes: readonly number[];
  readonly clues: readonly GroupClue[];
}

/** All that is undecided. Cells that touch the same numbers are alike, and so count as one group. */
export interface Constraints extends Region {
  /** How many cells touch no number. */
  readonly free: number;
  /** The mines in the groups and the free cells together. */
  readonly mines: number;
}

export interface CellConstraints extends Constraints {
  readonly groupCells: readonly (readonly number[])[];
  readonly freeCells: readonly number[];
  readonly provedMines: readonly number[];
}

/** Sorts the cells of some clues into groups of those that the same clues count, in the order of their first cells. */
export function groupAlike(clues: readonly (readonly number[])[]): {
  readonly groupCells: readonly number[][];
  readonly sizes: readonly number[];
  /** For each clue. */
  readonly groupsOf: readonly number[][];
} {
  const size = clues.reduce((most, cells) => Math.max(most, ...cells), -1) + 1;
  // Each clue parts every kind of cell into those that it counts and the others.
  const kindOf = new Int32Array(size);
  let kinds = 0;
  for (const cells of clues) {
    const parted = new Map<number, number>();
    for (const cell of cells) {
      if (!parted.has(kindOf[cell])) parted.set(kindOf[cell], ++kinds);
      kindOf[cell] = parted.get(kindOf[cell]) as number;
    }
  }
  const filling = new Int32Array(kinds + 1).fill(-1);
  const groupOf = new Int32Array(size).fill(-1);
  const groupCells: number[][] = [];
  for (let cell = 0; cell < size; cell++) {
    const kind = kindOf[cell];
    if (kind === 0) continue;
    if (filling[kind] < 0 || groupCells[filling[kind]].length === LARGEST_GROUP)
      filling[kind] = groupCells.push([]) - 1;
    groupOf[cell] = filling[kind];
    groupCells[filling[kind]].push(cell);
  }
  return {
    groupCells,
    sizes: groupCells.map((cells) => cells.length),
    groupsOf: clues.map((cells) => [...new Set(cells.map((cell) => groupOf[cell]))]),
  };
}

export function constraintsOf(position: PublicPosition, { known, clues }: Settled): CellConstraints {
  const distinct = [...new Map(clues.map((clue) => [`${clue.needs}:${clue.possible}`, clue])).values()];
  const { groupCells, sizes, groupsOf } = groupAlike(distinct.map(({ possible }) => possible));
  const isGrouped = new Uint8Array(known.length);
  for (const cells of groupCells) for (const cell of cells) isGrouped[cell] = 1;
  const provedMines: number[] = [];
  const freeCells: number[] = [];
  for (let cell = 0; cell < known.length; cell++) {
    if (known[cell] === 1 && position.cells[cell] === null) provedMines.push(cell);
    else if (known[cell] === UNDECIDED && !isGrouped[cell]) freeCells.push(cell);
  }
  return {
    sizes,
    clues: distinct.map(({ needs }, at) => ({ groups: groupsOf[at], need: needs })),
    free: freeCells.length,
    mines: minesLeft(position) - provedMines.length,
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
    const clues: GroupClue[] = [];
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
