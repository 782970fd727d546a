// Runs a file of rotations with known results through the game's own rotation code.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod';
import { KINDS, type Square, shifted, squaresOf } from '#shared/blocks/pieces.ts';
import { spinOf, turned } from '#shared/blocks/rotation.ts';
import { HIDDEN_ROWS, VISIBLE_ROWS } from '#shared/blocks/well.ts';
import { decodeText } from '#shared/decode-text.ts';
import { wellOf } from '#shared/testing/wells.ts';

const squares = z.array(z.tuple([z.int(), z.int()])).length(4);

const caseSchema = z.object({
  field: z.array(z.string().regex(/^[.#]{10}$/)).length(VISIBLE_ROWS),
  piece: z.enum(KINDS),
  state: z.literal([0, 1, 2, 3]),
  cells: squares,
  dir: z.enum(['cw', 'ccw']),
  result: squares.nullable(),
  kick: z.int().nullish(),
  tspin: z.string().nullish(),
});

function sorted(all: readonly Square[]): Square[] {
  return all.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/** What is wrong with the case, if anything. */
function faultOf(data: unknown): string | null {
  const parsed = caseSchema.safeParse(data);
  if (!parsed.success) return z.prettifyError(parsed.error);
  const { field, piece: kind, state: facing, cells, dir, result, kick, tspin } = parsed.data;
  const inField = (all: readonly Square[]): string =>
    JSON.stringify(sorted(all).map(([x, y]) => [x, y - HIDDEN_ROWS]));
  const unplaced = { kind, facing, x: 0, y: 0 };
  const [[x, y], [boxX, boxY]] = [sorted(cells)[0], sorted(squaresOf(unplaced))[0]];
  const piece = shifted(unplaced, x - boxX, y + HIDDEN_ROWS - boxY);
  if (inField(squaresOf(piece)) !== JSON.stringify(sorted(cells)))
    return `the cells are no ${kind} in state ${facing}`;

  const well = wellOf(field);
  const turn = turned(well, piece, dir);
  const comparisons = [
    ['cells', turn && inField(squaresOf(turn.piece)), result && JSON.stringify(sorted(result))],
    ['kick', turn?.kick ?? null, kick],
    ['T-spin', turn ? spinOf(well, turn) : 'none', tspin === null ? 'none' : tspin],
  ];
  const wrong = comparisons.find(([, ours, theirs]) => theirs !== undefined && ours !== theirs);
  return wrong ? `${wrong[0]}: got ${wrong[1]}, expected ${wrong[2]}` : null;
}

function readCases(path: string | undefined): unknown[] {
  try {
    if (!path) throw new Error('Usage: npm run -s check:srs -- FILE');
    const text = decodeText(readFileSync(resolve(process.env.INIT_CWD ?? '', path)));
    if (!text.ok) throw new Error(`${path} is not text.`);
    return z.object({ cases: z.array(z.unknown()).min(1) }).parse(JSON.parse(text.value)).cases;
  } catch (error) {
    console.error(error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message);
    return process.exit(2);
  }
}

const faults = readCases(process.argv[2]).map(faultOf);
for (const [index, fault] of faults.entries()) if (fault) console.log(`Case ${index + 1}: ${fault}`);
const failed = faults.filter(Boolean).length;
console.log(`${faults.length - failed} passed, ${failed} failed`);
process.exitCode = Number(failed > 0);
