import { proxy } from 'comlink';
import { dayAfter } from '#shared/days.ts';
import { cellAt, shapeFrom } from '#shared/minroob/geometry/shape.ts';
import { NO_DATED_MARKS } from '#shared/minroob/position/marks.ts';
import { Observable } from '#shared/observable.ts';
import type { Attempt, CellCall } from '#shared/puzzles/attempt.ts';
import { isBegun, startedOver, withWipedBack } from '#shared/puzzles/attempt.ts';
import { drawCode } from '#shared/puzzles/codes.ts';
import type { Figure, FigureFile } from '#shared/puzzles/figures/figure.ts';
import { endlessPuzzle, figurePuzzle, identify, type Puzzle } from '#shared/puzzles/identity.ts';
import { findPuzzle } from '#shared/puzzles/links.ts';
import type { GradedStart } from '#shared/puzzles/making/figure-puzzle.ts';
import type { PuzzleGrade, PuzzleKind } from '#shared/puzzles/making/recipes.ts';
import type { PuzzleStart } from '#shared/puzzles/making/start.ts';
import { bringsNewIdea } from '#shared/puzzles/progress.ts';
import { seededRandom } from '#shared/random.ts';
import type { Problem, Result } from '#shared/result.ts';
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
  readonly offered?: { readonly id: string; readonly file: string; readonly content: FigureFile };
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
      (puzzle.source === 'sculpture' ? puzzle.start : this.records.figureAt(puzzle.id)?.start);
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

  /** Plays what a code, a link or a shared line names, or says why not. */
  open(text: string, today: string): Problem | null {
    const found = findPuzzle(text);
    if (!found.ok) return found.problem;
    const { puzzle, start } = found.value;
    const { records } = this;
    const isOwn = Boolean(records.attemptAt(puzzle.id) ?? records.state.solves[puzzle.id]);
    // It is already tomorrow for some of the player's friends.
    if (puzzle.source === 'daily' && puzzle.day > dayAfter(today, 1) && !isOwn)
      return { code: 'dailyNotYet' };
    if (puzzle.source === 'figure') {
      const known = start ?? records.figureAt(puzzle.id)?.start;
      if (!known) return { code: 'figureElsewhere' };
      records.shelve(puzzle.id, known);
    }
    if (puzzle.id !== this.state.session?.puzzle.id) this.play(puzzle);
    return null;
  }

  /** Returns a function that cancels. */
  makeFigure(
    figure: Figure,
    grade: PuzzleGrade,
    onProgress: (share: number) => void,
    onMade: (made: Result<GradedStart>) => void,
  ): () => void {
    return this.#generator.ask((generator) => generator.sculpt(figure, grade, proxy(onProgress)), onMade);
  }

  playFigure({ grade, start }: GradedStart): void {
    const puzzle = figurePuzzle(start, grade);
    this.records.shelve(puzzle.id, start);
    this.play(puzzle);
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
    else this.#show(puzzle, stored ?? fresh, !stored && bringsNewIdea(puzzle, this.records.state));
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
