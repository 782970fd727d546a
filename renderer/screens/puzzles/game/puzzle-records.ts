import { Observable } from '#shared/observable.ts';
import type { Attempt, Attempts } from '#shared/puzzles/attempt.ts';
import { isBegun, surplusAttempts } from '#shared/puzzles/attempt.ts';
import { isCleanFirstTry, solveOf } from '#shared/puzzles/calls.ts';
import type { BoxStart } from '#shared/puzzles/making/start.ts';
import type { OwnFigure, Progress, Solve } from '#shared/puzzles/solves.ts';
import { replaces } from '#shared/puzzles/solves.ts';
import { newId } from '../../../controls/ids.ts';
import type { DocumentCopy } from '../../../services/document-copy.ts';

/** The puzzles that have been begun, and those that have been solved. */
export class PuzzleRecords extends Observable<Attempts & Progress> {
  readonly attempts: DocumentCopy<'puzzle'>;
  readonly #progress: DocumentCopy<'progress'>;

  constructor(attempts: DocumentCopy<'puzzle'>, progress: DocumentCopy<'progress'>) {
    super({ ...attempts.state, ...progress.state });
    this.attempts = attempts;
    this.#progress = progress;
    attempts.subscribe((state) => this.set(state));
    progress.subscribe((state) => this.set(state));
    attempts.reloads.on(() => this.#shelveBegunFigures());
    this.#shelveBegunFigures();
    for (const attempt of attempts.state.attempts) this.#recordIfSolved(attempt);
  }

  figureAt(id: string): OwnFigure | undefined {
    return this.state.figures.find((figure) => figure.id === id);
  }

  /** One that has been there before keeps its date. */
  shelve(id: string, start: BoxStart): void {
    this.#keepFigure({ id, addedAt: Date.now(), ...this.figureAt(id), start, isRemoved: false });
  }

  setRemoved(figure: OwnFigure, isRemoved: boolean): void {
    this.#keepFigure({ ...figure, isRemoved });
  }

  #keepFigure(figure: OwnFigure): void {
    const before = this.figureAt(figure.id);
    void this.#progress.edit({ before: { figures: before ? [before] : [] }, after: { figures: [figure] } });
  }

  /** A figure that was stored before there was a shelf has only its attempt. */
  #shelveBegunFigures(): void {
    const { attempts, others } = this.state;
    for (const { id, start } of [...attempts, ...others.map(({ attempt }) => attempt)])
      if (id.startsWith('figure-') && 'shape' in start && !this.figureAt(id)) this.shelve(id, start);
  }

  otherAttemptAt(id: string): Attempts['others'][number] | undefined {
    return this.state.others.find(({ attempt }) => attempt.id === id);
  }

  /** The other attempt at a puzzle changes places with the one that it opens on. */
  swapAttempts(id: string): Attempt | undefined {
    const [left, other] = [this.attemptAt(id), this.otherAttemptAt(id)];
    if (!other) return undefined;
    // What a slip or a hint has shown in one attempt earns no gold in another.
    const hasSeen = this.state.solves[id] !== undefined || (left !== undefined && !isCleanFirstTry(left));
    const attempt = { ...other.attempt, isRepeat: other.attempt.isRepeat || hasSeen };
    const waiting = left && isBegun(left) ? [{ id: newId(), attempt: left }] : [];
    const others = [...this.state.others.filter((each) => each !== other), ...waiting];
    void this.attempts.edit({
      before: { attempts: left ? [left] : [], others: this.state.others },
      after: { attempts: [attempt], others },
    });
    return attempt;
  }

  attemptAt(id: string): Attempt | undefined {
    return this.state.attempts.find((attempt) => attempt.id === id);
  }

  /** `before` is the attempt that the change was made from. */
  keep(before: Attempt | undefined, after: Attempt): Promise<void> {
    const dropped = before ? [before] : surplusAttempts(this.state);
    return this.attempts.edit({ before: { attempts: dropped }, after: { attempts: [after] } });
  }

  /** The solve is of the attempt as it is stored, with whatever another tab did in it. */
  async keepSolved(before: Attempt | undefined, after: Attempt): Promise<Solve | null> {
    await this.keep(before, after);
    await Promise.all([this.attempts.reload(), this.#progress.reload()]);
    const stored = this.attemptAt(after.id);
    return stored ? this.#recordIfSolved(stored) : (this.state.solves[after.id] ?? null);
  }

  #recordIfSolved(attempt: Attempt): Solve | null {
    const { id } = attempt;
    const [solve, earlier] = [solveOf(attempt), this.state.solves[id]];
    if (!solve) return null;
    if (replaces(solve, earlier))
      void this.#progress.edit({
        before: { solves: earlier ? { [id]: earlier } : {} },
        after: { solves: { [id]: solve } },
      });
    void this.attempts.edit({ before: { attempts: [attempt] }, after: { attempts: [] } });
    return solve;
  }
}
