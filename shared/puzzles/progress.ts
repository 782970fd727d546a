import { COURSE_PUZZLES, identify, type Puzzle } from './identity.ts';
import { indexOfKind, PUZZLE_KINDS, type PuzzleKind } from './recipes.ts';
import { isClean, type Progress, type Solve } from './solves.ts';

function solvedPuzzles({ solves }: Progress): { puzzle: Puzzle; solve: Solve }[] {
  return Object.entries(solves).flatMap(([id, solve]) => {
    const puzzle = identify(id);
    return puzzle ? [{ puzzle, solve }] : [];
  });
}

export function solvedDays(progress: Progress): Set<string> {
  return new Set(
    solvedPuzzles(progress).flatMap(({ puzzle }) => (puzzle.source === 'daily' ? puzzle.day : [])),
  );
}

/** The first unsolved puzzle after `from`, going round; null once the course is done. */
export function nextInCourse({ solves }: Progress, from?: string): Puzzle | null {
  const at = COURSE_PUZZLES.findIndex(({ id }) => id === from);
  return [...COURSE_PUZZLES.slice(at + 1), ...COURSE_PUZZLES].find(({ id }) => !solves[id]) ?? null;
}

export interface KindRecord {
  readonly solved: number;
  /** Of a clean solve at the first try. */
  readonly bestMs: number | null;
}

/** Over daily and endless puzzles alike. */
export function recordsOf(progress: Progress): (kind: PuzzleKind) => KindRecord {
  const records = PUZZLE_KINDS.map((): KindRecord => ({ solved: 0, bestMs: null }));
  for (const { puzzle, solve } of solvedPuzzles(progress)) {
    if (puzzle.source === 'course') continue;
    const at = indexOfKind(puzzle);
    const { solved, bestMs } = records[at];
    const counts = isClean(solve) && !solve.isRepeat;
    records[at] = { solved: solved + 1, bestMs: counts ? Math.min(bestMs ?? Infinity, solve.ms) : bestMs };
  }
  return (kind) => records[indexOfKind(kind)];
}
