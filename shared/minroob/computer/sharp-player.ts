// Apart from the simple players, one of which the page itself loads: this one needs the odds' tables.
import type { Random } from '../../random.ts';
import { type Remainder, UNDECIDED } from '../clues/clues.ts';
import { untimed } from '../odds/budget.ts';
import { CHOOSE } from '../odds/region-table.ts';
import { settle } from '../odds/settle.ts';
import { minesLeft, type PublicPosition } from '../position/types.ts';
import { anyOf, highest, unopenedCells } from './picking.ts';
import { mediumMove, shareOf } from './simple-players.ts';

/** The chance of a cell that two numbers share, if they were all that showed and mines had this `density`. */
function sharedChance(first: Remainder, second: Remainder, density: number): number {
  const shared = first.possible.filter((cell) => second.possible.includes(cell)).length;
  const ways = ({ possible, needs }: Remainder, inShared: number): number =>
    CHOOSE[possible.length - shared][needs - inShared] ?? 0;
  let [layouts, mines] = [0, 0];
  for (let count = 0; count <= shared; count++) {
    // A mine that serves both numbers leaves one more for the rest of the cube.
    const weight =
      CHOOSE[shared][count] * ways(first, count) * ways(second, count) * (1 / density - 1) ** count;
    layouts += weight;
    mines += weight * count;
  }
  return mines / layouts / shared;
}

/** Sees all that one number or a pair proves. Otherwise it weighs each cell's best number against its worst. */
export function sharpMove(position: PublicPosition, random: Random): number {
  const settled = settle(position, untimed());
  if (!settled) return mediumMove(position, random);
  const cells = unopenedCells(position);
  const density = Math.min(minesLeft(position) / cells.length, 0.99);
  const byShare = settled.clues.toSorted((a, b) => shareOf(a) - shareOf(b));
  const [worst, best] = [new Map<number, Remainder>(), new Map<number, Remainder>()];
  for (const clue of byShare) for (const cell of clue.possible) best.set(cell, clue);
  for (const clue of byShare.toReversed()) for (const cell of clue.possible) worst.set(cell, clue);
  function chanceOf(cell: number): number {
    const [first, second] = [best.get(cell), worst.get(cell)];
    if (first && second) return sharedChance(first, second, density) || 0;
    return settled?.known[cell] === UNDECIDED ? density : (settled?.known[cell] as number);
  }
  return anyOf(highest(cells, chanceOf), random);
}
