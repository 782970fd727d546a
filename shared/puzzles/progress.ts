import type { Attempts } from './attempt.ts';
import { isBegun } from './attempt.ts';
import { COURSE_PUZZLES, dailyPuzzles, identify, type Puzzle, SCULPTURE_PUZZLES } from './identity.ts';
import { indexOfKind, PUZZLE_KINDS, type PuzzleKind } from './making/recipes.ts';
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

/** The first unsolved puzzle of `series` after `from`, going round; null once all are solved. */
export function nextUnsolved(series: readonly Puzzle[], { solves }: Progress, from?: string): Puzzle | null {
  const at = series.findIndex(({ id }) => id === from);
  return [...series.slice(at + 1), ...series].find(({ id }) => !solves[id]) ?? null;
}

/** The latest begun puzzle, or else the next of the sculptures, the course or the day. */
export function suggestedPuzzle(records: Progress & Attempts, today: string): Puzzle | null {
  const removed = new Set(records.figures.filter(({ isRemoved }) => isRemoved).map(({ id }) => id));
  const begun = records.attempts
    .filter((attempt) => isBegun(attempt) && !removed.has(attempt.id))
    .flatMap(({ id }) => identify(id) ?? []);
  return begun[0] ?? nextUnsolved([...SCULPTURE_PUZZLES, ...COURSE_PUZZLES, ...dailyPuzzles(today)], records);
}

/** The first of a chapter or a pack, or a mixed puzzle before any has been solved. */
export function bringsNewIdea(puzzle: Puzzle, progress: Progress): boolean {
  const isMixed = (each: Puzzle): boolean => 'isMixed' in each;
  if ('number' in puzzle) return puzzle.number === 1;
  return isMixed(puzzle) && !solvedPuzzles(progress).some((solved) => isMixed(solved.puzzle));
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
    if (puzzle.source !== 'daily' && puzzle.source !== 'endless') continue;
    const at = indexOfKind(puzzle);
    const { solved, bestMs } = records[at];
    const counts = isClean(solve) && !solve.isRepeat;
    records[at] = { solved: solved + 1, bestMs: counts ? Math.min(bestMs ?? Infinity, solve.ms) : bestMs };
  }
  return (kind) => records[indexOfKind(kind)];
}
