import type { enPuzzles } from '../catalogs/en-puzzles.ts';
import type { Shape } from '../minroob/geometry/shape.ts';
import type { PuzzleGrade } from './making/recipes.ts';
import type { BoxStart } from './making/start.ts';
import packs from './sculptures.json' with { type: 'json' };

/** Each pack brings one idea. */
export const PACKS = ['boxes', 'faces', 'lines', 'shapes', 'all'] as const;
export type PackId = (typeof PACKS)[number];

export type SculptureName = keyof typeof enPuzzles.sculpture;

export interface Sculpture {
  readonly name: SculptureName;
  readonly pack: PackId;
  /** Within its pack, from 1. */
  readonly number: number;
  readonly grade: PuzzleGrade;
  readonly start: BoxStart;
  /** Of each mine. */
  readonly colours: ReadonlyMap<number, string>;
}

/** In a drawing a letter is a mine of that colour, `.` a safe cell and `-` no cell. */
// biome-ignore format: a table
const PALETTE: Readonly<Record<string, string>> = {
  r: '#e5483c', o: '#f5922f', y: '#fbd340', g: '#6cc04a', G: '#2f8a4c', b: '#3474e0', c: '#9fdcf5',
  n: '#96602f', t: '#e3bc82', k: '#3a3d47', w: '#fbfaf5', s: '#a7adb8', p: '#f79ac0', v: '#9160d6',
};

/** As the file has it: each line of the drawing is one row of all the layers, side by side. */
interface Drawn
  extends Pick<Sculpture, 'name' | 'grade'>,
    Pick<BoxStart, 'opened' | 'silent' | 'subtotals'>,
    Pick<Shape, 'faceCounters'> {
  readonly drawing: readonly string[];
}

function sculptureOf(
  { name, grade, drawing, faceCounters, ...clues }: Drawn,
  pack: PackId,
  number: number,
): Sculpture {
  const rows = drawing.map((line) => line.split(' '));
  const signs = [...rows[0].map((_, layer) => rows.map((row) => row[layer]).join('')).join('')];
  const holes = [...signs.keys()].filter((cell) => signs[cell] === '-');
  const mines = [...signs.keys()].filter((cell) => signs[cell] in PALETTE);
  const shape = {
    layers: rows[0].length,
    rows: rows.length,
    columns: rows[0][0].length,
    holes,
    faceCounters,
  };
  const colours = new Map(mines.map((cell) => [cell, PALETTE[signs[cell]]]));
  return { name, pack, number, grade, start: { shape, mines, ...clues }, colours };
}

export const SCULPTURES: readonly Sculpture[] = PACKS.flatMap((pack) =>
  (packs[pack] as readonly Drawn[]).map((drawn, at) => sculptureOf(drawn, pack, at + 1)),
);
