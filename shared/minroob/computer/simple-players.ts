// The two levels that think as people do: one number at a time.
import type { Random } from '../../random.ts';
import { placeOf } from '../cube.ts';
import { surroundingsOf } from '../surroundings.ts';
import { MINE, minesLeft, type PublicView } from '../types.ts';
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

/** How many numbers Easy looks at, and how often it remembers the other layers. */
const EASY_GLANCES = 3;
const EASY_DEPTH_SENSE = 0.5;

/** Glances at a few numbers, and digs beside the most promising, often forgetting that it reaches other layers. */
export function easyMove(view: PublicView, random: Random): number {
  const readings = readNumbers(view).filter(({ unfound }) => unfound > 0);
  if (readings.length === 0) return anyOf(unopenedCells(view), random);
  const glanced = Array.from({ length: EASY_GLANCES }, () => anyOf(readings, random));
  const promise = ({ unfound, unopened }: Reading): number => unfound / unopened.length;
  const { cell, unopened } = glanced.reduce((best, next) => (promise(next) > promise(best) ? next : best));
  const beside = unopened.filter((other) => placeOf(view.n, other).layer === placeOf(view.n, cell).layer);
  return anyOf(beside.length > 0 && random.fraction() > EASY_DEPTH_SENSE ? beside : unopened, random);
}

/** Crosses out the cells around used-up numbers, then trusts the one number that promises most for a cell. */
export function mediumMove(view: PublicView, random: Random): number {
  const readings = readNumbers(view);
  const safe = new Set(readings.flatMap(({ unfound, unopened }) => (unfound === 0 ? unopened : [])));
  const promise = new Map<number, number>();
  for (const { unfound, unopened } of readings) {
    const possible = unopened.filter((cell) => !safe.has(cell));
    for (const cell of possible)
      promise.set(cell, Math.max(promise.get(cell) ?? 0, unfound / possible.length));
  }
  const cells = unopenedCells(view);
  const density = minesLeft(view) / cells.length;
  return anyOf(
    highest(cells, (cell) => (safe.has(cell) ? 0 : (promise.get(cell) ?? density))),
    random,
  );
}
