// The levels that think as people do. Each overlooks something that the next one sees.
import type { Random } from '../../random.ts';
import { isCell } from '../clues/clue-id.ts';
import { type Remainder, remaindersOf, UNDECIDED } from '../clues/clues.ts';
import { placeOf } from '../geometry/shape.ts';
import { untimed } from '../odds/budget.ts';
import { CHOOSE } from '../odds/region-table.ts';
import { settle } from '../odds/settle.ts';
import { minesLeft, type PublicPosition } from '../position/types.ts';
import { anyOf, highest, unopenedCells } from './picking.ts';

type NumberOnCell = Remainder & { readonly id: number };

/** The numbers that have something to say. */
function readNumbers(position: PublicPosition): NumberOnCell[] {
  return remaindersOf(position).filter(
    (clue): clue is NumberOnCell =>
      isCell(clue.id) && position.cells[clue.id] !== 0 && clue.possible.length > 0,
  );
}

/** How many numbers each looks at. */
const GLANCES = { easy: 3, casual: 2 };
/** How often Easy remembers the other layers. */
const EASY_DEPTH_SENSE = 0.5;

function shareOf({ needs, possible }: Remainder): number {
  return needs / possible.length;
}

/** The most promising of a few numbers that catch the eye. */
function glanceAt(numbers: readonly NumberOnCell[], glances: number, random: Random): NumberOnCell {
  const glanced = Array.from({ length: glances }, () => anyOf(numbers, random));
  return glanced.reduce((best, next) => (shareOf(next) > shareOf(best) ? next : best));
}

/** The numbers that still need mines, without the cells that are crossed out. */
function stillOpen(numbers: readonly NumberOnCell[], crossedOut: ReadonlySet<number>): NumberOnCell[] {
  return numbers
    .filter(({ needs }) => needs > 0)
    .map((number) => ({ ...number, possible: number.possible.filter((cell) => !crossedOut.has(cell)) }));
}

function ruledOutBy(numbers: readonly Remainder[]): Set<number> {
  return new Set(numbers.flatMap(({ needs, possible }) => (needs === 0 ? possible : [])));
}

/** Crosses nothing out, and often forgets that a number reaches other layers. */
function easyMove(position: PublicPosition, random: Random): number {
  const numbers = stillOpen(readNumbers(position), new Set());
  if (numbers.length === 0) return anyOf(unopenedCells(position), random);
  const { id, possible } = glanceAt(numbers, GLANCES.easy, random);
  const beside = possible.filter(
    (other) => placeOf(position.shape, other).layer === placeOf(position.shape, id).layer,
  );
  return anyOf(beside.length > 0 && random.fraction() > EASY_DEPTH_SENSE ? beside : possible, random);
}

/** Crosses out the cells of a used-up number, but forgets those on the far layer. */
function casualMove(position: PublicPosition, random: Random): number {
  const all = readNumbers(position);
  const layerOf = (cell: number): number => placeOf(position.shape, cell).layer;
  const near = ({ id, possible }: NumberOnCell): number[] =>
    possible.filter((other) => layerOf(other) <= layerOf(id));
  const crossedOut = ruledOutBy(all.map((number) => ({ ...number, possible: near(number) })));
  const numbers = stillOpen(all, crossedOut);
  if (numbers.length === 0) return mostPromising(position, [], crossedOut, random);
  return anyOf(glanceAt(numbers, GLANCES.casual, random).possible, random);
}

/** Trusts the one number that promises most for a cell. It never opens a cell that it has crossed out. */
function mostPromising(
  position: PublicPosition,
  numbers: readonly NumberOnCell[],
  crossedOut: ReadonlySet<number>,
  random: Random,
): number {
  const promise = new Map<number, number>();
  for (const { needs, possible } of stillOpen(numbers, crossedOut)) {
    for (const cell of possible) promise.set(cell, Math.max(promise.get(cell) ?? 0, needs / possible.length));
  }
  const cells = unopenedCells(position);
  const density = minesLeft(position) / cells.length;
  return anyOf(
    highest(cells, (cell) => (crossedOut.has(cell) ? 0 : (promise.get(cell) ?? density))),
    random,
  );
}

/** Crosses out all that is ruled out, and then trusts only a 1 for as long as there is one. */
function keenMove(position: PublicPosition, random: Random): number {
  const all = readNumbers(position);
  const crossedOut = ruledOutBy(all);
  const ones = stillOpen(all, crossedOut).filter(({ id }) => position.cells[id] === 1);
  if (ones.length === 0) return mediumMove(position, random);
  return anyOf(anyOf(highest(ones, shareOf), random).possible, random);
}

function mediumMove(position: PublicPosition, random: Random): number {
  const numbers = readNumbers(position);
  return mostPromising(position, numbers, ruledOutBy(numbers), random);
}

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
function sharpMove(position: PublicPosition, random: Random): number {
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

export const SIMPLE_PLAYERS = {
  easy: easyMove,
  casual: casualMove,
  keen: keenMove,
  medium: mediumMove,
  sharp: sharpMove,
};
