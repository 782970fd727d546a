import { cellAt, cubeShape } from '#shared/minroob/geometry/shape.ts';
import { NO_DATED_MARKS } from '#shared/minroob/position/marks.ts';
import { Observable } from '#shared/observable.ts';
import type { Attempt, PuzzleStart } from '#shared/puzzles/attempt.ts';
import { drawCode } from '#shared/puzzles/codes.ts';
import { endlessPuzzle, identify, type Puzzle } from '#shared/puzzles/identity.ts';
import type { PuzzleKind } from '#shared/puzzles/recipes.ts';
import { seededRandom } from '#shared/random.ts';
import { newId } from '../../../controls/ids.ts';
import type { Services } from '../../../services/services.ts';
import { newEngineClient, WorkerClient } from '../../../table/engine/worker-client.ts';
import type { TableTools } from '../../../table/state/table.ts';
import type { PuzzleGenerator } from './generator.worker.ts';
import { PuzzleRecords } from './puzzle-records.ts';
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

  constructor({ bridge, settings, notices }: Services) {
    super({ session: null, isMaking: false });
    this.records = new PuzzleRecords(bridge);
    this.#tools = { settings, engine: newEngineClient(notices) };
    this.#generator = new WorkerClient(
      () => new Worker(new URL('./generator.worker.ts', import.meta.url), { type: 'module' }),
      notices,
    );
  }

  /** Goes on with it, if it has been begun. */
  play(puzzle: Puzzle): void {
    const { attempts, solves } = this.records.state;
    const begun = attempts.find(({ id }) => id === puzzle.id);
    if (begun) return void this.#show(puzzle, begun, false);
    // A chapter's idea is read before its clock starts.
    const opensChapter = puzzle.source === 'course' && puzzle.number === 1;
    this.#cancelMaking?.();
    this.set({ isMaking: true });
    this.#cancelMaking = this.#generator.ask(
      (generator) => generator.make(puzzle.id),
      (start) => this.#show(puzzle, freshAttempt(puzzle.id, start, puzzle.id in solves), opensChapter),
      () => this.leave(),
    );
  }

  playEndless(kind: PuzzleKind): void {
    this.play(endlessPuzzle(kind, drawCode(kind, seededRandom(newId()))));
  }

  restart(): void {
    const { session } = this.state;
    if (session) this.#show(session.puzzle, freshAttempt(session.puzzle.id, session.start, true), false);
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

  #show(puzzle: Puzzle, attempt: Attempt, isPaused: boolean): void {
    this.leave();
    const session = new PuzzleSession(puzzle, attempt, this.records, this.#tools, isPaused);
    session.keep();
    this.set({ session });
  }
}
