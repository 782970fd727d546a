import { createStore, type StoreApi } from 'zustand';
import type { LayerViewId } from '#shared/data/settings.ts';
import { cubeShape } from '#shared/minroob/geometry/shape.ts';
import { freshMatch, type Match } from '#shared/minroob/match/match.ts';
import type { DatedMarks, Mark } from '#shared/minroob/position/marks.ts';
import type { Advice } from '#shared/minroob/proofs/advice.ts';
import type { Line, Scene } from '#shared/minroob/rules/line.ts';
import type { Referee } from '#shared/minroob/rules/referee.ts';
import type { Attempt, CellCall } from '#shared/puzzles/attempt.ts';
import { puzzleReferee } from '#shared/puzzles/calls.ts';
import { chordOf } from '#shared/puzzles/chord.ts';
import type { Puzzle } from '#shared/puzzles/identity.ts';
import type { Solve } from '#shared/puzzles/solves.ts';
import { currentSettings } from '../../../services/settings.ts';
import { viewForWindow } from '../../../table/stage/suggest-view.ts';
import type { RefereeLink } from '../../../table/state/match-store.ts';
import { Table } from '../../../table/state/table.ts';
import { Stopwatch } from './stopwatch.ts';

export interface PuzzleKeeper {
  keep(attempt: Attempt): void;
  solve(id: string, solve: Solve): void;
}

interface PuzzleState {
  /** It stays hidden until the player goes on. */
  readonly isPaused: boolean;
  readonly hints: number;
}

/** A call says more than a move does, and goes to the referee its own way. Nothing is taken back. */
const NO_MOVES: RefereeLink = { ask: () => {}, standAt: () => {} };

function matchOf(line: Line, marks: DatedMarks): Match {
  return { ...freshMatch(line, [{ kind: 'person' }, { kind: 'nobody' }]), marks, help: 'allowed' };
}

/** A small cube is shown whole. Three layers of 3³ are all of it, and lined up. */
function viewFor(n: number): LayerViewId {
  const usual = viewForWindow(cubeShape(n));
  return n === (usual === 'one' ? 3 : 4) ? 'all' : usual;
}

/** A table for one, where a press on an unopened cell is a call. It stores every change. */
export class PuzzleTable extends Table {
  readonly puzzle: Puzzle;
  readonly store: StoreApi<PuzzleState>;
  readonly stopwatch: Stopwatch;
  readonly #begun: Attempt;
  readonly #referee: Referee;
  readonly #calls: CellCall[];
  readonly #keeper: PuzzleKeeper;
  #hinted: Scene | null = null;
  #isLeft = false;

  constructor(puzzle: Puzzle, attempt: Attempt, keeper: PuzzleKeeper, isPaused: boolean) {
    const referee = puzzleReferee(attempt.start, attempt.calls);
    super(matchOf(referee.line, attempt.marks), NO_MOVES, attempt.cursor);
    this.puzzle = puzzle;
    this.suitedView = viewFor(puzzle.n);
    this.store = createStore<PuzzleState>(() => ({ isPaused, hints: attempt.hints }));
    this.stopwatch = new Stopwatch(attempt.ms, () => performance.now());
    this.#begun = attempt;
    this.#referee = referee;
    this.#calls = [...attempt.calls];
    this.#keeper = keeper;
    let { marks } = attempt;
    this.match.subscribe(() => {
      if (marks !== this.match.state.match.marks) this.keep();
      marks = this.match.state.match.marks;
    });
  }

  get state(): PuzzleState {
    return this.store.getState();
  }

  get isSolved(): boolean {
    return this.match.state.isFinished;
  }

  get mistakes(): number {
    return this.steps.filter(({ isWrong }) => isWrong).length;
  }

  get solve(): Solve {
    const { isRepeat } = this.#begun;
    return { ms: this.stopwatch.read(), mistakes: this.mistakes, hints: this.state.hints, isRepeat };
  }

  /** In the chapter on used-up numbers, that is the player's to do. */
  get opensRuledOut(): boolean {
    const { puzzle } = this;
    return currentSettings().opensRuledOut && !(puzzle.source === 'course' && puzzle.chapter === 'used-up');
  }

  override press(cell: number, keepsLayer = false): void {
    const { showsRuledOut, swapsCalls } = currentSettings();
    const { pins } = this.view.state;
    // With a pin held, a press on a number compares the two.
    const chord = this.#mayCall && pins.length === 0 && chordOf(this.scene, cell, showsRuledOut);
    if (chord) {
      this.view.touch(cell, keepsLayer);
      this.#callAll(chord.cells, chord.says);
    } else this.call(cell, swapsCalls ? 'safe' : 'mine', keepsLayer);
  }

  override pressOther(cell: number): boolean {
    // It never marks: a cell may have opened by itself just before the click.
    if (this.scene.cells[cell] === null)
      this.call(cell, currentSettings().swapsCalls ? 'mine' : 'safe', true);
    return true;
  }

  call(cell: number, says: Mark, keepsLayer = true): void {
    if (this.scene.cells[cell] !== null || !this.#mayCall) return void super.press(cell, keepsLayer);
    this.view.touch(cell, keepsLayer);
    this.move(cell, () => this.#callAll([cell], says));
  }

  /** Asking again about the same position is the same hint. */
  askForHint(): void {
    if (this.isLookingBack) this.lookAtPly(this.steps.length);
    const { scene } = this;
    if (this.#hinted !== scene) this.store.setState(({ hints }) => ({ hints: hints + 1 }));
    this.#hinted = scene;
    this.keep();
    this.explainer.open('hint', (engine) => engine.nextCall(scene));
  }

  /** Goes back to before the last call for as long as the reason is shown. */
  explainMistake(advice: Advice): void {
    this.lookAtPly(this.steps.length - 1);
    this.explainer.show(advice);
    const stop = this.subscribe(() => {
      if (this.explainer.state) return;
      stop();
      this.lookAtPly(this.steps.length);
    });
  }

  setPaused(isPaused: boolean): void {
    if (!this.isSolved) this.store.setState({ isPaused });
  }

  /** Stores it for the last time. */
  leave(): void {
    this.stopwatch.setRunning(false);
    this.explainer.close();
    this.keep(false);
    this.#isLeft = true;
  }

  keep(isOnTable = true): void {
    if (this.isSolved || this.#isLeft) return;
    const { ms, hints } = this.solve;
    const { marks } = this.match.state.match;
    this.#keeper.keep({
      ...this.#begun,
      calls: [...this.#calls],
      marks,
      cursor: this.view.state.cursor,
      ms,
      hints,
      isOnTable,
    });
  }

  /** Asking why is for the two-player game: here it would give answers away. */
  override get isPicking(): boolean {
    return false;
  }

  get #mayCall(): boolean {
    return this.rights.move && !this.state.isPaused;
  }

  #callAll(cells: readonly number[], says: Mark): void {
    for (const cell of cells) {
      const call = { says, opensRuledOut: this.opensRuledOut && cell === cells.at(-1) };
      const step = this.#referee.answer({ player: 1, cell, ply: this.steps.length, call });
      if (!step) continue;
      this.#calls.push({ cell, ...call });
      this.match.hear(step, this.steps.length);
    }
    if (!this.isSolved) return void this.keep();
    this.stopwatch.setRunning(false);
    this.#keeper.solve(this.puzzle.id, this.solve);
  }
}
