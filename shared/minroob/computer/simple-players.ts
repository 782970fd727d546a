// The levels that think as people do. Each overlooks something that the next one sees.
import type { Random } from '../../random.ts';
import { surroundingsOf } from '../clues/clues.ts';
import { placeOf } from '../geometry/shape.ts';
import { untimed } from '../odds/budget.ts';
import { CHOOSE } from '../odds/region-table.ts';
import { type CellClue, settle, UNDECIDED } from '../odds/settle.ts';
import { MINE, minesLeft, type PublicView } from '../position/types.ts';
import { anyOf, highest, unopenedCells } from './picking.ts';

/** What one number says: so many mines among these cells. */
export interface Reading {
  readonly cell: number;
  readonly unfound: number;
  readonly unopened: readonly number[];
}

export function readNumbers(view: PublicView): Reading[] {
  return view.cells.flatMap((face, cell) => {
    if (face === null || face === MINE || face === 0) return [];
    const { found, unopened } = surroundingsOf(view, cell);
    return unopened.length > 0 ? [{ cell, unfound: face - found, unopened }] : [];
  });
}

/** How many numbers each looks at. */
const GLANCES = { easy: 3, casual: 2 };
/** How often Easy remembers the other layers. */
const EASY_DEPTH_SENSE = 0.5;

function shareOf({ unfound, unopened }: Reading): number {
  return unfound / unopened.length;
}

/** The most promising of a few numbers that catch the eye. */
function glanceAt(readings: readonly Reading[], glances: number, random: Random): Reading {
  const glanced = Array.from({ length: glances }, () => anyOf(readings, random));
  return glanced.reduce((best, next) => (shareOf(next) > shareOf(best) ? next : best));
}

/** The numbers that still need mines, without the cells that are crossed out. */
function stillOpen(readings: readonly Reading[], crossedOut: ReadonlySet<number>): Reading[] {
  return readings
    .filter(({ unfound }) => unfound > 0)
    .map((reading) => ({ ...reading, unopened: reading.unopened.filter((cell) => !crossedOut.has(cell)) }));
}

function ruledOutBy(readings: readonly Reading[]): Set<number> {
  return new Set(readings.flatMap(({ unfound, unopened }) => (unfound === 0 ? unopened : [])));
}

/** Crosses nothing out, and often forgets that a number reaches other layers. */
function easyMove(view: PublicView, random: Random): number {
  const readings = stillOpen(readNumbers(view), new Set());
  if (readings.length === 0) return anyOf(unopenedCells(view), random);
  const { cell, unopened } = glanceAt(readings, GLANCES.easy, random);
  const beside = unopened.filter((other) => placeOf(view.n, other).layer === placeOf(view.n, cell).layer);
  return anyOf(beside.length > 0 && random.fraction() > EASY_DEPTH_SENSE ? beside : unopened, random);
}

/** Crosses out the cells of a used-up number, but forgets those on the far layer. */
function casualMove(view: PublicView, random: Random): number {
  const all = readNumbers(view);
  const layerOf = (cell: number): number => placeOf(view.n, cell).layer;
  const near = ({ cell, unopened }: Reading): number[] =>
    unopened.filter((other) => layerOf(other) <= layerOf(cell));
  const crossedOut = ruledOutBy(all.map((reading) => ({ ...reading, unopened: near(reading) })));
  const readings = stillOpen(all, crossedOut);
  if (readings.length === 0) return mostPromising(view, [], crossedOut, random);
  return anyOf(glanceAt(readings, GLANCES.casual, random).unopened, random);
}

/** Trusts the one number that promises most for a cell. It never opens a cell that it has crossed out. */
function mostPromising(
  view: PublicView,
  readings: readonly Omit<Reading, 'cell'>[],
  crossedOut: ReadonlySet<number>,
  random: Random,
): number {
  const promise = new Map<number, number>();
  for (const { unfound, unopened } of readings) {
    const possible = unopened.filter((cell) => !crossedOut.has(cell));
    for (const cell of possible)
      promise.set(cell, Math.max(promise.get(cell) ?? 0, unfound / possible.length));
  }
  const cells = unopenedCells(view);
  const density = minesLeft(view) / cells.length;
  return anyOf(
    highest(cells, (cell) => (crossedOut.has(cell) ? 0 : (promise.get(cell) ?? density))),
    random,
  );
}

/** Crosses out all that is ruled out, and then trusts only a 1 for as long as there is one. */
function keenMove(view: PublicView, random: Random): number {
  const all = readNumbers(view);
  const crossedOut = ruledOutBy(all);
  const ones = stillOpen(all, crossedOut).filter(({ cell }) => view.cells[cell] === 1);
  if (ones.length === 0) return mediumMove(view, random);
  return anyOf(anyOf(highest(ones, shareOf), random).unopened, random);
}

function mediumMove(view: PublicView, random: Random): number {
  const readings = readNumbers(view);
  return mostPromising(view, readings, ruledOutBy(readings), random);
}

/** The chance of a cell that two numbers share, if they were all that showed and mines had this `density`. */
function sharedChance(first: CellClue, second: CellClue, density: number): number {
  const shared = first.cells.filter((cell) => second.cells.includes(cell)).length;
  const ways = ({ cells, need }: CellClue, inShared: number): number =>
    CHOOSE[cells.length - shared][need - inShared] ?? 0;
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
function sharpMove(view: PublicView, random: Random): number {
  const settled = settle(view, untimed());
  if (!settled) return mediumMove(view, random);
  const cells = unopenedCells(view);
  const density = Math.min(minesLeft(view) / cells.length, 0.99);
  const byShare = settled.clues.toSorted((a, b) => a.need / a.cells.length - b.need / b.cells.length);
  const [worst, best] = [new Map<number, CellClue>(), new Map<number, CellClue>()];
  for (const clue of byShare) for (const cell of clue.cells) best.set(cell, clue);
  for (const clue of byShare.toReversed()) for (const cell of clue.cells) worst.set(cell, clue);
  function chanceOf(cell: number): number {
    const [first, second] = [best.get(cell), worst.get(cell)];
    if (first && second) return sharedChance(first, second, density) || 0;
    return settled?.known[cell] === UNDECIDED ? density : (settled?.known[cell] as number);
  }
  return anyOf(highest(cells, chanceOf), random);
}

export const SIMPLE_PLAYERS = {
  easy: easyMove,
  casual: casualMove,
  keen: keenMove,
  medium: mediumMove,
  sharp: sharpMove,
};
