// The levels that think as people do. Each overlooks something that the next one sees.
import type { Random } from '../../random.ts';
import { isCell } from '../clues/clue-id.ts';
import { type Remainder, remaindersOf } from '../clues/clues.ts';
import { placeOf } from '../geometry/shape.ts';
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

export function shareOf({ needs, possible }: Remainder): number {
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

export function mediumMove(position: PublicPosition, random: Random): number {
  const numbers = readNumbers(position);
  return mostPromising(position, numbers, ruledOutBy(numbers), random);
}

export const SIMPLE_PLAYERS = {
  easy: easyMove,
  casual: casualMove,
  keen: keenMove,
  medium: mediumMove,
};
