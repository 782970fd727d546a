// Prints a puzzle's start as a position file.

import { parseArgs } from 'node:util';
import { formatPosition } from '#shared/minroob/files/position-file.ts';
import { freshPosition } from '#shared/minroob/position/position.ts';
import { generate } from '#shared/puzzles/generate.ts';
import { PUZZLE_GRADES, type Recipe, recipeOf, sizesOf } from '#shared/puzzles/recipes.ts';

const USAGE = `Usage: npm run -s puzzle -- --n 5 --grade ${PUZZLE_GRADES.join('|')} --seed TEXT`;

function readOptions(): { recipe: Recipe; seed: string } {
  const text = { type: 'string' } as const;
  const {
    n = '5',
    grade: word = 'tricky',
    seed,
  } = parseArgs({ options: { n: text, grade: text, seed: text } }).values;
  const grade = PUZZLE_GRADES.find((each) => each === word.toLowerCase());
  if (!grade) throw new Error(`"${word}" is not a grade.`);
  const sizes = sizesOf(grade);
  if (!sizes.includes(Number(n)))
    throw new Error(`A ${grade} puzzle has n from ${sizes[0]} to ${sizes.at(-1)}, not "${n}".`);
  if (seed === undefined) throw new Error('Give a seed.');
  return { recipe: recipeOf({ n: Number(n), grade }), seed };
}

try {
  const { recipe, seed } = readOptions();
  const { mines, opened } = generate(recipe, seed);
  const position = { ...freshPosition(recipe.shape.layers, mines, 1), opened };
  process.stdout.write(formatPosition({ position, currentLayer: 0 }));
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
