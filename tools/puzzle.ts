// Prints puzzles: a seeded one as a position file, and sculptures with their clues.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { en } from '#shared/catalogs/en.ts';
import { decodeText } from '#shared/decode-text.ts';
import { createTranslator } from '#shared/messages/translator.ts';
import { formatPosition } from '#shared/minroob/files/position-file.ts';
import { neighboursOf } from '#shared/minroob/geometry/neighbours.ts';
import { freshPosition } from '#shared/minroob/position/position.ts';
import { isNumber } from '#shared/minroob/position/types.ts';
import { facesOf } from '#shared/minroob/rules/rules.ts';
import { parseFigure } from '#shared/puzzles/figure-file.ts';
import { generate } from '#shared/puzzles/generate.ts';
import { figurePuzzle } from '#shared/puzzles/identity.ts';
import type { PuzzleGrade } from '#shared/puzzles/recipes.ts';
import { PUZZLE_GRADES, recipeOf, sizesOf } from '#shared/puzzles/recipes.ts';
import type { ClueKind } from '#shared/puzzles/sculpt.ts';
import { CLUE_KINDS, sculpt } from '#shared/puzzles/sculpt.ts';
import { SCULPTURES } from '#shared/puzzles/sculptures.ts';
import type { BoxStart } from '#shared/puzzles/start.ts';
import type { Result } from '#shared/result.ts';
import { isIntegerIn } from '#shared/values.ts';

const USAGE = `Usage: npm run -s puzzle -- --n 5 --grade ${PUZZLE_GRADES.join('|')} --seed TEXT
       npm run -s puzzle -- --sculptures
       npm run -s puzzle -- --figure FILE --grade GRADE [--clues ${CLUE_KINDS}] [--drafts 100]`;

const t = createTranslator(en, 'en');

function formatSculpture(
  id: string,
  grade: PuzzleGrade,
  { shape, mines, opened, silent, subtotals }: BoxStart,
): string {
  const numbers = [...facesOf(shape, mines, silent).entries()].filter(([, face]) => isNumber(face));
  const clues = [
    ...numbers.map(([at]) => ({ at, counts: neighboursOf(shape).counted[at] })),
    ...subtotals.map((counts) => ({ at: null, counts })),
  ];
  const size = [shape.layers, shape.rows, shape.columns];
  return `${JSON.stringify({ id, grade, size, absent: shape.holes, mines, opened, clues })}\n`;
}

function unwrapped<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(t.problem(result.problem));
  return result.value;
}

function fromFigure(file: string, grade: PuzzleGrade, clueList?: string, draftCount?: string): string {
  const clues = clueList?.split(',').filter(Boolean);
  const stranger = clues?.find((word) => !CLUE_KINDS.includes(word as ClueKind));
  if (stranger) throw new Error(`"${stranger}" is not a kind of clue.`);
  const drafts = draftCount === undefined ? undefined : Number(draftCount);
  if (drafts !== undefined && !isIntegerIn(drafts, 1, 100_000))
    throw new Error(`"${draftCount}" is not a number of drafts.`);
  // npm runs a script in the project's folder.
  const bytes = readFileSync(resolve(process.env.INIT_CWD ?? '', file));
  const figure = unwrapped(parseFigure(unwrapped(decodeText(bytes))));
  const start = unwrapped(sculpt(figure, { grade, clues: clues as ClueKind[] | undefined, drafts }));
  return formatSculpture(figurePuzzle(figure, grade).id, grade, start);
}

function fromSeed(n: string, grade: PuzzleGrade, seed?: string): string {
  const sizes = sizesOf(grade);
  if (!sizes.includes(Number(n)))
    throw new Error(`A ${grade} puzzle has n from ${sizes[0]} to ${sizes.at(-1)}, not "${n}".`);
  if (seed === undefined) throw new Error('Give a seed.');
  const { mines, opened } = generate(recipeOf({ n: Number(n), grade }), seed);
  return formatPosition({ position: { ...freshPosition(Number(n), mines, 1), opened }, currentLayer: 0 });
}

function output(): string {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    options: {
      n: text,
      grade: text,
      seed: text,
      figure: text,
      clues: text,
      drafts: text,
      sculptures: { type: 'boolean' },
    },
  });
  if (values.sculptures)
    return SCULPTURES.map(({ name, grade, start }) => formatSculpture(name, grade, start)).join('');
  const grade = PUZZLE_GRADES.find((each) => each === (values.grade ?? 'tricky').toLowerCase());
  if (!grade) throw new Error(`"${values.grade}" is not a grade.`);
  return values.figure === undefined
    ? fromSeed(values.n ?? '5', grade, values.seed)
    : fromFigure(values.figure, grade, values.clues, values.drafts);
}

try {
  process.stdout.write(output());
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
