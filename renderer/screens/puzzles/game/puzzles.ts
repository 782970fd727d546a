import { cellAt, cubeShape } from '#shared/minroob/geometry/shape.ts';
import { NO_DATED_MARKS } from '#shared/minroob/position/marks.ts';
import { Observable } from '#shared/observable.ts';
import type { Attempt, PuzzleStart } from '#shared/puzzles/attempt.ts';
import { startedOver, withWipedBack } from '#shared/puzzles/attempt.ts';
import { drawCode } from '#shared/puzzles/codes.ts';
import { endlessPuzzle, identify, type Puzzle } from '#shared/puzzles/identity.ts';
import type { PuzzleKind } from '#shared/puzzles/recipes.ts';
import { seededRandom } from '#shared/random.ts';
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
}

function freshAttempt(id: string, start: PuzzleStart, isRepeat: boolean): Attempt {
  const cursor = cellAt(cubeShape(start.n), { layer: 1, row: 0, column: 0 });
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

  /** Goes on with it, if it has been begun. */
  play(puzzle: Puzzle): void {
    const begun = this.records.attemptAt(puzzle.id);
    if (begun) return void this.#show(puzzle, begun, false);
    // A chapter's idea is read before its clock starts.
    const opensChapter = puzzle.source === 'course' && puzzle.number === 1;
    this.#cancelMaking?.();
    this.set({ isMaking: true });
    this.#cancelMaking = this.#generator.ask(
      (generator) => generator.make(puzzle.id),
      (start) =>
        this.#show(
          puzzle,
          this.records.attemptAt(puzzle.id) ??
            freshAttempt(puzzle.id, start, puzzle.id in this.records.state.solves),
          opensChapter,
        ),
      () => this.leave(),
    );
  }

  playEndless(kind: PuzzleKind): void {
    this.play(endlessPuzzle(kind, drawCode(kind, seededRandom(newId()))));
  }

  restart(): void {
    const { session } = this.state;
    if (session) this.#show(session.puzzle, startedOver(session.attempt), false);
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
