import type { Random } from '../../random.ts';
import { countAround, neighboursOf } from '../geometry/neighbours.ts';
import type { CellConstraints } from '../odds/constraints.ts';
import type { Solution } from '../odds/solve.ts';
import { MINE, minesLeft, type PublicPosition } from '../position/types.ts';

/** Up to this many draws for each layout there is, all of them are collected. */
const DRAWS_TO_COLLECT_ALL = 12;
/** Below this many layouts for each one wanted, so many draws are repeats that it pays to drop them. */
const FEW_ENOUGH_TO_REPEAT = 4;

/** Layouts that fit the public view, each as likely as the others. */
export interface Layouts {
  readonly count: number;
  /** How many of all the possible layouts each stands for: 1 when none is missing. */
  readonly standsFor: number;
  /** The hidden mines of one layout after another. */
  readonly mines: Uint16Array;
  /** What every unopened cell would show, for one layout after another. */
  readonly faces: Int8Array;
}

function layoutDrawer(
  constraints: CellConstraints,
  solution: Solution,
  random: Random,
): (into: Uint16Array) => void {
  const pools = [...constraints.groupCells, constraints.freeCells].map((cells) => [...cells]);
  const shares = new Int32Array(pools.length);
  return (into) => {
    shares[pools.length - 1] = solution.sample(random, shares);
    into.set(constraints.provedMines);
    let placed = constraints.provedMines.length;
    for (let group = 0; group < pools.length; group++) {
      const pool = pools[group];
      for (let drawn = 0; drawn < shares[group]; drawn++) {
        const chosen = drawn + Math.floor(random.fraction() * (pool.length - drawn));
        into[placed++] = pool[chosen];
        pool[chosen] = pool[drawn];
        pool[drawn] = into[placed - 1];
      }
    }
  };
}

/** Every layout if there are few, else up to `wanted` random ones, or as many as are drawn before `isLate`. */
export function drawLayouts(
  position: PublicPosition,
  constraints: CellConstraints,
  solution: Solution,
  wanted: number,
  random: Random,
  isLate: () => boolean,
): Layouts {
  const hidden = minesLeft(position);
  const all = Math.round(Math.exp(solution.logLayouts));
  const collectsAll = all * DRAWS_TO_COLLECT_ALL <= 2 * wanted;
  const dropsRepeats = all <= FEW_ENOUGH_TO_REPEAT * wanted;
  const goal = Math.min(all, wanted);
  const mostDraws = collectsAll ? Infinity : 2 * wanted;
  const draw = layoutDrawer(constraints, solution, random);
  const mines = new Uint16Array(goal * hidden);
  const faces = new Int8Array(goal * position.cells.length);
  const neighbours = neighboursOf(position.shape).countedBy.map((cells) =>
    cells.filter((cell) => position.cells[cell] === null),
  );
  const found = Int8Array.from(
    countAround(
      position.shape,
      [...position.cells.keys()].filter((cell) => position.cells[cell] === MINE),
    ),
  );
  const seen = new Set<string>();
  let count = 0;
  for (let draws = 1; count < goal && draws <= mostDraws && (draws % 16 !== 0 || !isLate()); draws++) {
    const layout = mines.subarray(count * hidden, (count + 1) * hidden);
    draw(layout);
    if (dropsRepeats && seen.size === seen.add(Reflect.apply(String.fromCharCode, null, layout.sort())).size)
      continue;
    const base = count++ * position.cells.length;
    faces.set(found, base);
    for (let at = 0; at < hidden; at++) {
      const around = neighbours[layout[at]];
      for (let next = 0; next < around.length; next++) faces[base + around[next]]++;
    }
    for (let at = 0; at < hidden; at++) faces[base + layout[at]] = MINE;
  }
  return { count, standsFor: all / count, mines, faces };
}
