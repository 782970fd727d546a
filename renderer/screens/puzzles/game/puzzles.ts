import { proxy } from 'comlink';
import { cellAt, shapeFrom } from '#shared/minroob/geometry/shape.ts';
import { NO_DATED_MARKS } from '#shared/minroob/position/marks.ts';
import { Observable } from '#shared/observable.ts';
import type { Attempt, CellCall } from '#shared/puzzles/attempt.ts';
import { isBegun, startedOver, withWipedBack } from '#shared/puzzles/attempt.ts';
import { drawCode } from '#shared/puzzles/codes.ts';
import type { Figure } from '#shared/puzzles/figure-file.ts';
import { endlessPuzzle, figurePuzzle, identify, type Puzzle } from '#shared/puzzles/identity.ts';
import type { PuzzleGrade, PuzzleKind } from '#shared/puzzles/recipes.ts';
import type { PuzzleStart } from '#shared/puzzles/start.ts';
import { seededRandom } from '#shared/random.ts';
import type { Problem } from '#shared/result.ts';
import { newId } from '../../../controls/ids.ts';
import type { Services } from '../../../services/services.ts';
import { newEngineClient, WorkerClient } from '../../../table/engine/worker-client.ts';
import type { TableTools } from '../../../table/state/table.ts';
import type { PuzzleGenerator } from './generator.worker.ts';
import type { PuzzleRecords } from './puzzle-records.ts';
import { PuzzleSession } from './puzzle-session.ts';

interface PuzzlesState {
  /** Null while the list of puzzles is shown. */
  readonly session: PuzzleSession | null;
  readonly isMaking: boolean;
  /** The figure file that was last opened. */
  readonly offered?: { readonly file: string; readonly figure: Figure };
}

function freshAttempt(id: string, start: PuzzleStart, isRepeat: boolean): Attempt {
  const shape = shapeFrom(start);
  const cursor = cellAt(shape, { layer: Math.min(1, shape.layers - 1), row: 0, column: 0 });
  return { id, start, calls: [], marks: NO_DATED_MARKS, cursor, ms: 0, hints: 0, isRepeat, isOnTable: true };
}

/** Which puzzle is on the screen, and the ways in which another takes its place. */
export class Puzzles extends Observable<PuzzlesState> {
  readonly records: PuzzleRecords;
  readonly #tools: TableTools;
  readonly #generator: WorkerClient<PuzzleGenerator>;
  #cancelMaking: (() => void) | undefined;

  constructor({ settings, notices }: Services, records: PuzzleRecords) {
    super({ session: null, isMaking: false });
    this.records = records;
    records.attempts.reloads.on(() => this.#followOtherTab());
    this.#tools = { settings, engine: newEngineClient(notices) };
    this.#generator = new WorkerClient(
      () => new Worker(new URL('./generator.worker.ts', import.meta.url), { type: 'module' }),
      notices,
    );
  }

  /** Goes on with it if it has been begun, and shows it solved if it is. */
  play(puzzle: Puzzle): void {
    const known =
      (this.records.attemptAt(puzzle.id) ?? this.records.otherAttemptAt(puzzle.id)?.attempt)?.start ??
      (puzzle.source === 'sculpture' ? puzzle.start : null);
    if (known) return void this.#begin(puzzle, known);
    if (puzzle.source === 'figure') return;
    this.#cancelMaking?.();
    this.set({ isMaking: true });
    this.#cancelMaking = this.#generator.ask(
      (generator) => generator.make(puzzle.id),
      (start) => this.#begin(puzzle, start),
      () => this.leave(),
    );
  }

  /** Makes a puzzle of a figure and plays it. Returns a function that cancels. */
  playFigure(
    figure: Figure,
    grade: PuzzleGrade,
    onProgress: (share: number) => void,
    onEnd: (problem: Problem | null) => void,
  ): () => void {
    return this.#generator.ask(
      (generator) => generator.sculpt(figure, grade, proxy(onProgress)),
      (made) => {
        if (made.ok) this.#begin(figurePuzzle(figure, grade), { ...made.value, title: figure.title });
        onEnd(made.ok ? null : made.problem);
      },
      () => onEnd(null),
    );
  }

  playAgain(): void {
    const { session } = this.state;
    if (session?.isSolved)
      this.#show(session.puzzle, freshAttempt(session.puzzle.id, session.attempt.start, true), false);
  }

  #begin(puzzle: Puzzle, start: PuzzleStart): void {
    const [stored, solve] = [this.records.attemptAt(puzzle.id), this.records.state.solves[puzzle.id]];
    const fresh = freshAttempt(puzzle.id, start, false);
    if (solve && !(stored && isBegun(stored))) {
      const calls = start.mines.map(
        (cell, at): CellCall => ({ cell, says: 'mine', opensRuledOut: at === start.mines.length - 1 }),
      );
      this.#open(puzzle, { ...fresh, calls, ms: solve.ms }, false).set({ storedSolve: solve });
    }
    // A new idea is read before the clock starts.
    else this.#show(puzzle, stored ?? fresh, !stored && 'number' in puzzle && puzzle.number === 1);
  }

  playEndless(kind: PuzzleKind): void {
    this.play(endlessPuzzle(kind, drawCode(kind, seededRandom(newId()))));
  }

  restart(): void {
    const { session } = this.state;
    if (session) this.#show(session.puzzle, startedOver(session.attempt), false);
  }

  playOtherAttempt(): void {
    const puzzle = this.state.session?.puzzle;
    if (!puzzle || !this.records.otherAttemptAt(puzzle.id)) return;
    this.leave();
    this.#show(puzzle, this.records.swapAttempts(puzzle.id) as Attempt, false);
  }

  undoRestart(): void {
    const { session } = this.state;
    const attempt = session?.attempt;
    if (session && attempt?.wiped) this.#show(session.puzzle, withWipedBack(attempt, attempt.wiped), false);
  }

  leave(): void {
    this.#cancelMaking?.();
    this.state.session?.leave();
    this.set({ session: null, isMaking: false });
  }

  /** Shows the puzzle that was being played when the app ended. */
  resumeLatest(): void {
    const latest = this.records.state.attempts.at(0);
    const puzzle = latest?.isOnTable && identify(latest.id);
    if (puzzle) this.#show(puzzle, latest, true);
  }

  /** It stores nothing, or two tabs would answer each other for ever. */
  #followOtherTab(): void {
    const { session } = this.state;
    if (!session?.isStale) return;
    const attempt = this.records.attemptAt(session.puzzle.id);
    if (attempt) this.#open(session.puzzle, attempt, session.state.isPaused);
    else this.leave();
  }

  #show(puzzle: Puzzle, attempt: Attempt, isPaused: boolean): void {
    this.#open(puzzle, attempt, isPaused).keep();
  }

  #open(puzzle: Puzzle, attempt: Attempt, isPaused: boolean): PuzzleSession {
    this.leave();
    const session = new PuzzleSession(puzzle, attempt, this.records, this.#tools, isPaused);
    this.set({ session });
    return session;
  }
}
