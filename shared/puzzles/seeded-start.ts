import { type SeededPuzzle, seedOf } from './identity.ts';
import { generate } from './making/generate.ts';
import { generateMixed } from './making/mixed.ts';
import { recipeOf } from './making/recipes.ts';
import type { PuzzleStart } from './making/start.ts';

export function seededStartOf(puzzle: SeededPuzzle): PuzzleStart {
  if (puzzle.source !== 'course' && puzzle.isMixed) return generateMixed(puzzle, seedOf(puzzle));
  const recipe = puzzle.source === 'course' ? puzzle.recipe : recipeOf(puzzle);
  return { n: puzzle.n, ...generate(recipe, seedOf(puzzle)) };
}
