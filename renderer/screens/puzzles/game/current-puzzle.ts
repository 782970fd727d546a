// Which puzzle is on the screen, and the ways in which another takes its place.
import { create } from 'zustand';
import { cellAt, cubeShape } from '#shared/minroob/geometry/shape.ts';
import { NO_DATED_MARKS } from '#shared/minroob/position/marks.ts';
import type { Attempt, PuzzleStart } from '#shared/puzzles/attempt.ts';
import { drawCode } from '#shared/puzzles/codes.ts';
import { endlessPuzzle, identify, type Puzzle } from '#shared/puzzles/identity.ts';
import type { PuzzleKind } from '#shared/puzzles/recipes.ts';
import { seededRandom } from '#shared/random.ts';
import { newId } from '../../../controls/ids.ts';
import { WorkerClient } from '../../../table/engine/worker-client.ts';
import { keepAttempt, keepSolve, useKept } from './kept.ts';
import type { Maker } from './making.worker.ts';
import { PuzzleTable } from './puzzle-table.ts';

interface CurrentPuzzle {
  /** Null while the list of puzzles is shown. */
  readonly table: PuzzleTable | null;
  readonly isMaking: boolean;
}

export const useCurrentPuzzle = create<CurrentPuzzle>(() => ({ table: null, isMaking: false }));

const maker = new WorkerClient<Maker>(
  () => new Worker(new URL('./making.worker.ts', import.meta.url), { type: 'module' }),
);
let cancelMaking: (() => void) | undefined;
let layout: PuzzleStart | undefined;

function setOut(puzzle: Puzzle, attempt: Attempt, isPaused: boolean): void {
  leavePuzzle();

  layout = attempt.start;
  const table = new PuzzleTable(puzzle, attempt, { keep: keepAttempt, solve: keepSolve }, isPaused);
  table.keep();
  useCurrentPuzzle.setState({ table });
}

function freshAttempt(id: string, start: PuzzleStart, isRepeat: boolean): Attempt {
  const cursor = cellAt(cubeShape(start.n), { layer: 1, row: 0, column: 0 });
  return { id, start, calls: [], marks: NO_DATED_MARKS, cursor, ms: 0, hints: 0, isRepeat, isOnTable: true };
}

/** Goes on with it, if it has been begun. */
export function playPuzzle(puzzle: Puzzle): void {
  const { attempts, solves } = useKept.getState();
  const begun = attempts.find(({ id }) => id === puzzle.id);
  if (begun) return void setOut(puzzle, begun, false);
  // A chapter's idea is read before its clock starts.
  const opensChapter = puzzle.source === 'course' && puzzle.number === 1;
  cancelMaking?.();
  useCurrentPuzzle.setState({ isMaking: true });
  cancelMaking = maker.ask(
    (engine) => engine.make(puzzle.id),
    (start) => setOut(puzzle, freshAttempt(puzzle.id, start, puzzle.id in solves), opensChapter),
    leavePuzzle,
  );
}

export function playEndless(kind: PuzzleKind): void {
  playPuzzle(endlessPuzzle(kind, drawCode(kind, seededRandom(newId()))));
}

export function restartPuzzle(): void {
  const { table } = useCurrentPuzzle.getState();
  if (table && layout) setOut(table.puzzle, freshAttempt(table.puzzle.id, layout, true), false);
}

export function leavePuzzle(): void {
  cancelMaking?.();
  const { table } = useCurrentPuzzle.getState();
  table?.leave();
  useCurrentPuzzle.setState({ table: null, isMaking: false });
}

/** Sets out the puzzle that was being played when the app ended. */
export function resumeLatest(): void {
  const latest = useKept.getState().attempts.at(0);
  const puzzle = latest?.isOnTable && identify(latest.id);
  if (puzzle) setOut(puzzle, latest, true);
}
