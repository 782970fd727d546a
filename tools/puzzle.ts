// Prints puzzles: a seeded one as a position file, and sculptures and mixed ones with their clues.

import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { en } from '#shared/catalogs/en.ts';
import { enPuzzles } from '#shared/catalogs/en-puzzles.ts';
import { decodeText } from '#shared/decode-text.ts';
import { checkFileSize } from '#shared/file-size.ts';
import { createTranslator } from '#shared/messages/translator.ts';
import { MAX_FILE_MEGABYTES } from '#shared/minroob/files/limits.ts';
import { formatPosition } from '#shared/minroob/files/position-file.ts';
import { neighboursOf } from '#shared/minroob/geometry/neighbours.ts';
import { SKILLS } from '#shared/minroob/match/verdict.ts';
import { freshPosition } from '#shared/minroob/position/position.ts';
import { isNumber } from '#shared/minroob/position/types.ts';
import { sceneAt } from '#shared/minroob/rules/line.ts';
import { facesOf } from '#shared/minroob/rules/rules.ts';
import { exercisesFrom } from '#shared/practice/cut.ts';
import { lineOfExercise } from '#shared/practice/exercise.ts';
import { remarksOn } from '#shared/puzzles/figure-remarks.ts';
import { readFigure } from '#shared/puzzles/figures/figure-file.ts';
import { parseFigureText } from '#shared/puzzles/figures/figure-text.ts';
import { figurePuzzle } from '#shared/puzzles/identity.ts';
import { puzzleOfFigure } from '#shared/puzzles/making/figure-puzzle.ts';
import { generate } from '#shared/puzzles/making/generate.ts';
import { generateMixed } from '#shared/puzzles/making/mixed.ts';
import type { PuzzleGrade } from '#shared/puzzles/making/recipes.ts';
import { PUZZLE_GRADES, recipeOf, sizesOf } from '#shared/puzzles/making/recipes.ts';
import type { ClueMix } from '#shared/puzzles/making/sculpt.ts';
import { USUAL_CLUES } from '#shared/puzzles/making/sculpt.ts';
import type { BoxStart } from '#shared/puzzles/making/start.ts';
import { SCULPTURES } from '#shared/puzzles/sculptures.ts';
import { fail, type Result, succeed } from '#shared/result.ts';
import { isIntegerIn, range } from '#shared/values.ts';

const USAGE = `Usage: npm run -s puzzle -- --n 5 --grade ${PUZZLE_GRADES.join('|')} --seed TEXT [--mixed]
       npm run -s puzzle -- --sculptures
       npm run -s puzzle -- --practice ${SKILLS.join('|')} --seed TEXT [--count 10]
       npm run -s puzzle -- --figure FILE --grade GRADE [--choice 2] [--clues ${Object.keys(USUAL_CLUES)}] [--drafts 100]`;

const t = createTranslator({ ...en, ...enPuzzles }, 'en');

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

function cluesFrom(list: string): ClueMix {
  const kinds = list.split(',').filter(Boolean);
  const stranger = kinds.find((word) => !Object.hasOwn(USUAL_CLUES, word));
  if (stranger) throw new Error(`"${stranger}" is not a kind of clue.`);
  return {
    faces: 0,
    lines: 0,
    silent: 0,
    ...Object.fromEntries(Object.entries(USUAL_CLUES).filter(([kind]) => kinds.includes(kind))),
  };
}

function countFrom(text: string, most: number, what: string): number {
  if (!isIntegerIn(Number(text), 1, most)) throw new Error(`"${text}" is not ${what} from 1 to ${most}.`);
  return Number(text);
}

/** What the app would say or ask goes to standard error. */
function fromFigure(
  file: string,
  grade: PuzzleGrade,
  options: Partial<Record<'clues' | 'drafts' | 'choice', string>>,
): string {
  const clues = options.clues === undefined ? undefined : cluesFrom(options.clues);
  const drafts =
    options.drafts === undefined ? undefined : countFrom(options.drafts, 100_000, 'a number of drafts');
  // npm runs a script in the project's folder.
  const path = resolve(process.env.INIT_CWD ?? '', file);
  const bytes = unwrapped(
    checkFileSize(statSync(path).size, MAX_FILE_MEGABYTES) ?? succeed(readFileSync(path)),
  );
  if (bytes.length === 0) unwrapped(fail('emptyFile'));
  const read = unwrapped(readFigure(bytes) ?? parseFigureText(unwrapped(decodeText(bytes))));
  const { length } = read.choices;
  const at = countFrom(options.choice ?? '1', length, 'a choice') - 1;
  const { figure } = read.choices[at];
  const made = unwrapped(puzzleOfFigure(figure, { grade, clues, drafts }));
  for (const remark of remarksOn(read, at, grade, made.grade, t)) console.error(remark);
  if (length > 1) console.error(`This is choice ${at + 1} of ${length}. Give --choice for another.`);
  return formatSculpture(figurePuzzle(figure, made.grade).id, made.grade, made.start);
}

function fromSeed(n: string, grade: PuzzleGrade, seed?: string, isMixed?: boolean): string {
  const sizes = sizesOf({ grade, isMixed });
  if (!sizes.includes(Number(n)))
    throw new Error(
      `A ${isMixed ? 'mixed' : grade} puzzle has n from ${sizes[0]} to ${sizes.at(-1)}, not "${n}".`,
    );
  if (seed === undefined) throw new Error('Give a seed.');
  if (isMixed)
    return formatSculpture(`mixed-${n}-${seed}`, grade, generateMixed({ n: Number(n), grade }, seed));
  const { mines, opened } = generate(recipeOf({ n: Number(n), grade }), seed);
  return formatPosition({ position: { ...freshPosition(Number(n), mines, 1), opened }, currentLayer: 0 });
}

/** Each as a request to the engine, with the cells that count as right. */
function fromGames(theme: string, seed: string | undefined, count: string): string {
  const skill = SKILLS.find((each) => each === theme.toLowerCase());
  if (!skill) throw new Error(`"${theme}" is not a theme.`);
  if (seed === undefined) throw new Error('Give a seed.');
  const exercises = exercisesFrom(skill, seed);
  return range(countFrom(count, 10_000, 'a count'))
    .map(() => {
      const { exercise, answers } = exercises.next().value;
      const { mines, cells, scores, turn } = sceneAt(lineOfExercise(exercise), 0);
      return `${JSON.stringify({ n: exercise.n, mines, cells, scores, turn, answers })}\n`;
    })
    .join('');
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
      choice: text,
      practice: text,
      count: text,
      mixed: { type: 'boolean' },
      sculptures: { type: 'boolean' },
    },
  });
  if (values.sculptures)
    return SCULPTURES.map(({ name, grade, start }) => formatSculpture(name, grade, start)).join('');
  if (values.practice !== undefined) return fromGames(values.practice, values.seed, values.count ?? '1');
  const grade = PUZZLE_GRADES.find((each) => each === (values.grade ?? 'tricky').toLowerCase());
  if (!grade) throw new Error(`"${values.grade}" is not a grade.`);
  return values.figure === undefined
    ? fromSeed(values.n ?? '5', grade, values.seed, values.mixed)
    : fromFigure(values.figure, grade, values);
}

try {
  process.stdout.write(output());
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
