import * as z from 'zod/mini';
import { countSchema } from '../count-schema.ts';
import { cellCount, MAX_N, MIN_N, shapeFrom } from '../minroob/geometry/shape.ts';
import { MAX_NAME_LENGTH } from '../minroob/match/setup.ts';
import type { BoxStart, PuzzleStart } from './making/start.ts';

const cells = z.array(countSchema);
const side = z.int().check(z.gte(1), z.lte(MAX_N));

function isPossible(start: PuzzleStart): boolean {
  const shape = shapeFrom(start);
  const apart = [...start.mines, ...start.opened, ...shape.holes];
  const { silent, subtotals } = { silent: [], subtotals: [], ...start };
  return (
    start.mines.length > 0 &&
    new Set(apart).size === apart.length &&
    !silent.some((cell) => start.mines.includes(cell)) &&
    [...apart, ...silent, ...subtotals.flat()].every((cell) => cell < cellCount(shape))
  );
}

export const boxStartSchema: z.ZodMiniType<BoxStart> = z
  .object({
    shape: z.object({ layers: side, rows: side, columns: side, holes: cells, faceCounters: cells }),
    mines: cells,
    opened: cells,
    silent: cells,
    subtotals: z.array(cells.check(z.minLength(2))),
    title: z.optional(z.string().check(z.maxLength(MAX_NAME_LENGTH))),
    colours: z.optional(z.array(z.string().check(z.regex(/^#[\da-f]{6}$/)))),
  })
  .check(z.refine(isPossible));

export const startSchema: z.ZodMiniType<PuzzleStart> = z.union([
  z
    .object({ n: z.int().check(z.gte(MIN_N), z.lte(MAX_N)), mines: cells, opened: cells })
    .check(z.refine(isPossible)),
  boxStartSchema,
]);
