// A figure's whole puzzle as one word. It is compressed, so nobody reads the answer off it, and it ends in a check.
import { fromBase32, toBase32 } from '@exodus/bytes/base32.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { cellCount } from '../minroob/geometry/shape.ts';
import { hashText } from '../random.ts';
import { fail, type Result, succeed } from '../result.ts';
import { range } from '../values.ts';
import { LARGEST_FIGURE } from './figures/figure.ts';
import type { GradedStart } from './making/figure-puzzle.ts';
import { PUZZLE_GRADES } from './making/recipes.ts';
import { boxStartSchema } from './start-schema.ts';

/** The 1 is the version of what follows. */
export const FIGURE_CODE_PREFIX = 'figure-1';
const CHECK_LENGTH = 7;
const LONGEST = 8000;
/** Each cell is a letter: "a" plus one bit for each of these that it is among. */
const FIRST_LETTER = 'a'.charCodeAt(0);

const side = z.int().check(z.gte(1), z.lte(LARGEST_FIGURE));
const sentSchema = z.tuple([
  z.enum(PUZZLE_GRADES),
  z.string(),
  z.tuple([side, side, side]),
  z.string(),
  z.unknown(),
  z.nullable(z.array(z.string())),
]);

function checkOf(body: string): string {
  return (hashText(body) >>> 0).toString(36).padStart(CHECK_LENGTH, '0');
}

export function formatFigureCode({ grade, start }: GradedStart): string {
  const { shape, mines, opened, silent, subtotals, title = '', colours = null } = start;
  const lists = [mines, opened, silent, shape.faceCounters, shape.holes];
  const letters = range(cellCount(shape)).map((cell) =>
    lists.reduce((letter, list, bit) => letter + (Number(list.includes(cell)) << bit), FIRST_LETTER),
  );
  const size = [shape.layers, shape.rows, shape.columns];
  const json = JSON.stringify([grade, title, size, String.fromCharCode(...letters), subtotals, colours]);
  const body = toBase32(deflateSync(strToU8(json), { level: 9 })).toLowerCase();
  return FIGURE_CODE_PREFIX + body + checkOf(body);
}

function decoded(body: string): unknown {
  try {
    return JSON.parse(strFromU8(inflateSync(fromBase32(body))));
  } catch {
    return null;
  }
}

export function parseFigureCode(typed: string): Result<GradedStart> {
  const code = typed.toLowerCase();
  const body = code.slice(FIGURE_CODE_PREFIX.length, -CHECK_LENGTH);
  const sent =
    code.length <= LONGEST && code.endsWith(checkOf(body)) ? sentSchema.safeParse(decoded(body)).data : null;
  if (!sent) return fail('codeMistyped');
  const [grade, title, [layers, rows, columns], letters, subtotals, colours] = sent;
  const [mines, opened, silent, faceCounters, holes] = range(5).map((bit) =>
    range(layers * rows * columns).filter((cell) => ((letters.charCodeAt(cell) - FIRST_LETTER) >> bit) & 1),
  );
  const shape = { layers, rows, columns, holes, faceCounters };
  const start = boxStartSchema.safeParse({
    shape,
    mines,
    opened,
    silent,
    subtotals,
    title,
    ...(colours && { colours }),
  }).data;
  return start ? succeed({ grade, start }) : fail('codeMistyped');
}
