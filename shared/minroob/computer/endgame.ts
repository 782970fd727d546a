// Best play by both sides, worked out over every layout that is still possible.
import { neighboursOf } from '../geometry/neighbours.ts';
import { MINE, minesLeft, type PublicPosition } from '../position/types.ts';
import { openCell } from '../rules/rules.ts';
import type { Layouts } from './layouts.ts';
import { unopenedCells } from './picking.ts';

/** A longer line is only waiting moves, of which a large cube has more than the stack could hold. */
const MOST_DEPTH = 200;

/** The player to move sees `unopened`, cannot tell `layouts` apart, and leads by `lead`. */
interface Ending {
  readonly layouts: readonly number[];
  readonly unopened: readonly number[];
  readonly lead: number;
  readonly left: number;
}

/** For each unopened cell, the chance of winning with a draw as half; null if the search is larger than `isTooMuch` allows. */
export function solveEndgame(
  position: PublicPosition,
  all: Layouts,
  isTooMuch: () => boolean,
): Map<number, number> | null {
  const { shape, scores, turn, rules } = position;
  const size = position.cells.length;
  const faceAt = (layout: number, cell: number): number => all.faces[layout * size + cell];
  const known = new Map<string, number>();
  let [hasGivenUp, depth] = [false, 0];

  function opening(layout: number, cell: number, unopened: readonly number[]): number[] {
    if (faceAt(layout, cell) !== 0) return [cell];
    const isOpen = new Uint8Array(size).fill(1);
    for (const other of unopened) isOpen[other] = 0;
    return openCell(shape, all.faces.subarray(layout * size, (layout + 1) * size), isOpen, cell);
  }

  function valueOfMove({ layouts, unopened, lead, left }: Ending, cell: number): number {
    const outcomes = new Map<string, { opened: number[]; layouts: number[] }>();
    for (const layout of layouts) {
      const opened = opening(layout, cell, unopened);
      const sight = opened.map((each) => faceAt(layout, each)).join();
      if (!outcomes.has(sight)) outcomes.set(sight, { opened, layouts: [] });
      outcomes.get(sight)?.layouts.push(layout);
    }
    let sum = 0;
    for (const outcome of outcomes.values()) {
      const point = Number(faceAt(outcome.layouts[0], cell) === MINE);
      const next = {
        layouts: outcome.layouts,
        unopened: unopened.filter((each) => !outcome.opened.includes(each)),
        left: left - point,
      };
      const keepsTurn = point === 1 && rules.mineKeepsTurn;
      const value = worthOf({ ...next, lead: keepsTurn ? lead + point : -lead - point });
      sum += outcome.layouts.length * (keepsTurn ? value : 1 - value);
    }
    return sum / layouts.length;
  }

  /** Certain mines are all alike, and so are cells that show a known number and that no flood can reach. */
  function firstAlike({ layouts, unopened }: Ending): number[] {
    const mayFlood = new Set(unopened.filter((cell) => layouts.some((layout) => faceAt(layout, cell) === 0)));
    const kinds = unopened.map((cell) => {
      const face = faceAt(layouts[0], cell);
      if (mayFlood.has(cell) || layouts.some((layout) => faceAt(layout, cell) !== face)) return cell;
      if (face === MINE) return 'mine';
      return neighboursOf(shape).countedBy[cell].some((other) => mayFlood.has(other)) ? cell : 'wait';
    });
    return kinds.map((kind) => unopened[kinds.indexOf(kind)]);
  }

  function worthOf(ending: Ending): number {
    const { layouts, unopened, lead, left } = ending;
    if (Math.abs(lead) > left) return Number(lead > 0);
    if (layouts.length === 1) return (Math.sign(lead + (rules.mineKeepsTurn ? left : left % 2)) + 1) / 2;
    const key = `${lead} ${layouts} ${unopened}`;
    let best = known.get(key) ?? -1;
    if (best >= 0) return best;
    for (const cell of new Set(firstAlike(ending))) {
      hasGivenUp ||= depth >= MOST_DEPTH || isTooMuch();
      if (hasGivenUp || best === 1) break;
      depth++;
      best = Math.max(best, valueOfMove(ending, cell));
      depth--;
    }
    known.set(key, best);
    return best;
  }

  const layouts = Array.from({ length: all.count }, (_, layout) => layout);
  const now = {
    layouts,
    unopened: unopenedCells(position),
    lead: scores[turn - 1] - scores[2 - turn],
    left: minesLeft(position),
  };
  const values = new Map<number, number>();
  for (const [at, first] of firstAlike(now).entries()) {
    values.set(now.unopened[at], values.get(first) ?? valueOfMove(now, first));
    if (hasGivenUp) return null;
  }
  return values;
}
