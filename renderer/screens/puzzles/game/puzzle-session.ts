import { dequal } from 'dequal/lite';
import { Autosave } from '#shared/hosting/autosave.ts';
import { statusOf } from '#shared/minroob/clues/bookkeeping.ts';
import type { ClueId } from '#shared/minroob/clues/clue-id.ts';
import { clueOf } from '#shared/minroob/clues/clues.ts';
import type { Mark } from '#shared/minroob/position/marks.ts';
import type { Advice } from '#shared/minroob/proofs/advice.ts';
import { slidesOf } from '#shared/minroob/slides/advice-slides.ts';
import { Observable } from '#shared/observable.ts';
import type { Attempt, CellCall } from '#shared/puzzles/attempt.ts';
import { callsOf, hostPuzzle } from '#shared/puzzles/calls.ts';
import { coloursOf } from '#shared/puzzles/figures/colours.ts';
import type { Puzzle } from '#shared/puzzles/identity.ts';
import type { PuzzleStart } from '#shared/puzzles/making/start.ts';
import type { Solve } from '#shared/puzzles/solves.ts';
import { defer } from '../../../controls/defer.ts';
import { CARVING } from '../../../skin/built-in/carving.ts';
import { Table, type TableTools } from '../../../table/state/table.ts';
import type { PuzzleRecords } from './puzzle-records.ts';
import { Stopwatch } from './stopwatch.ts';

interface SessionState {
  /** It stays hidden until the player goes on. */
  readonly isPaused: boolean;
  readonly hints: number;
  /** How many calls had been made when the last guess was over. */
  readonly guessedAt?: number;
  /** Once it is solved: with whatever another tab did in it. */
  readonly storedSolve?: Solve | null;
}

/** One puzzle being played: its table, on which a press is a call, and its clock. It stores every change. */
export class PuzzleSession extends Observable<SessionState> {
  readonly puzzle: Puzzle;
  readonly table: Table;
  readonly stopwatch: Stopwatch;
  /** Of a sculpture's mines. */
  readonly colours: ReadonlyMap<number, string> | undefined;
  /** How many calls had been made when a mistake was last explained. */
  explainedAt: number | null = null;
  readonly #begun: Attempt;
  readonly #calls: CellCall[];
  readonly #records: PuzzleRecords;
  readonly #settings: TableTools['settings'];
  readonly #autosave = new Autosave(() => this.keep(), defer);
  /** The attempt as this session last read or stored it. */
  #stored: Attempt | undefined;
  #hintedAt: number | undefined;
  #isLeft = false;

  constructor(
    puzzle: Puzzle,
    attempt: Attempt,
    records: PuzzleRecords,
    tools: TableTools,
    isPaused: boolean,
  ) {
    super({ isPaused, hints: attempt.hints });
    this.puzzle = puzzle;
    this.table = new Table(hostPuzzle(attempt), tools, {
      cursor: attempt.cursor,
      defaultView: 'cube',
      carving: 'shape' in attempt.start ? CARVING : undefined,
      onPress: (cell, isUnsure) => this.#onPress(cell, false, isUnsure),
      onSecondaryPress: (cell) => this.#onPress(cell, true, false),
    });
    this.stopwatch = new Stopwatch(attempt.ms, () => performance.now());
    this.#begun = attempt;
    if ('shape' in attempt.start)
      this.colours = puzzle.source === 'sculpture' ? puzzle.colours : coloursOf(attempt.start);
    this.#calls = [...attempt.calls];
    this.#records = records;
    this.#stored = records.attemptAt(attempt.id);
    this.#hintedAt = attempt.hintedAt;
    this.#settings = tools.settings;
    this.table.match.subscribe(
      (now, before) => now.match.marks !== before.match.marks && this.#autosave.afterChange(),
    );
    this.#showFigure();
  }

  get attempt(): Attempt {
    const { wiped, ...begun } = this.#begun;
    return {
      ...begun,
      calls: [...this.#calls],
      marks: this.table.match.state.match.marks,
      cursor: this.table.view.state.cursor,
      ms: this.stopwatch.read(),
      hints: this.state.hints,
      ...(this.#hintedAt !== undefined && { hintedAt: this.#hintedAt }),
      ...(wiped && this.#calls.length === 0 && { wiped }),
      isOnTable: !this.#isLeft,
    };
  }

  /** Another tab has changed its attempt. */
  get isStale(): boolean {
    return !this.isSolved && !dequal(this.#stored, this.#records.attemptAt(this.puzzle.id));
  }

  get isSolved(): boolean {
    return this.table.match.state.isFinished;
  }

  get mistakes(): number {
    return this.state.storedSolve?.mistakes ?? this.table.steps.filter(({ isWrong }) => isWrong).length;
  }

  get lastCall(): CellCall | undefined {
    return this.#calls.at(-1);
  }

  get start(): PuzzleStart {
    return this.#begun.start;
  }

  get guesses(): number {
    return this.#calls.filter(({ isGuess }) => isGuess).length;
  }

  get solve(): Solve {
    if (this.state.storedSolve) return this.state.storedSolve;
    const { isRepeat } = this.#begun;
    return {
      ms: this.stopwatch.read(),
      mistakes: this.mistakes,
      guesses: this.guesses,
      hints: this.state.hints,
      isRepeat,
      ...(isRepeat && { star: 'silver' }),
    };
  }

  /** By a key: on what has the focus, is pointed at or is pinned. On a clue it is a claim about all its possible cells. */
  call(says: Mark): void {
    const { scene, view, noteEditor } = this.table;
    const { pins, focusedClue } = view.state;
    const cell = view.pointed;
    if (!this.#mayCall || noteEditor.edited) this.table.press(view.current);
    else if (focusedClue !== null) this.claim(focusedClue, says);
    else if (cell !== null && scene.cells[cell] === null) this.#callCell(cell, says, false);
    else if (cell !== null && clueOf(scene, cell)) this.claim(cell, says);
    else if (pins.length === 1) this.claim(pins[0], says);
    else view.lookAt(view.current);
  }

  /** The cells that a claim about a clue or a note would call. */
  claimedBy(id: ClueId): readonly number[] {
    const { bookkeeping, scene } = this.table;
    const status = statusOf(bookkeeping, id);
    if (!status || status.possible.length > 0 || status.note) return status?.possible ?? [];
    // Where ruled-out cells do not open by themselves, a used-up number still has those.
    return (clueOf(scene, id)?.cells ?? []).filter((cell) => bookkeeping.ruledOut[cell]);
  }

  claim(id: ClueId, says: Mark): void {
    const cells = this.claimedBy(id);
    if (!this.#mayCall || cells.length === 0) return;
    this.table.view.pin([]);
    // A note is the player's own, and proves nothing.
    this.#callAll(cells, says, clueOf(this.table.scene, id) ? id : undefined);
  }

  /** Asking again about the same position is the same hint. */
  askForHint(): void {
    const { table } = this;
    if (table.isLookingBack) table.lookAtPly(table.steps.length);
    const { scene } = table;
    if (this.#hintedAt !== this.#calls.length) this.set({ hints: this.state.hints + 1 });
    this.#hintedAt = this.#calls.length;
    this.keep();
    table.explainer.open('hint', (engine) => engine.nextCall(scene));
  }

  /** Goes back to before the last call for as long as the reason is shown. */
  explainMistake(advice: Advice): void {
    const { table } = this;
    this.explainedAt = table.steps.length;
    table.lookAtPly(table.steps.length - 1);
    table.explainer.show(slidesOf(table.scene, advice, 'reason'));
    const stop = table.subscribe(() => {
      if (table.explainer.state) return;
      stop();
      table.lookAtPly(table.steps.length);
    });
  }

  setPaused(isPaused: boolean): void {
    if (!this.isSolved) this.set({ isPaused });
  }

  /** Stores it for the last time, unless another tab has gone on with it. */
  leave(): void {
    this.stopwatch.setRunning(false);
    this.table.explainer.close();
    this.#isLeft = true;
    if (!this.isSolved && !this.isStale) this.#store();
  }

  keep(): void {
    if (!this.isSolved && !this.#isLeft) this.#store();
  }

  #store(): void {
    const [before, after] = [this.#stored, this.attempt];
    this.#stored = after;
    if (!dequal(before, after)) void this.#records.keep(before, after);
  }

  get #mayCall(): boolean {
    return this.table.rights.move && !this.state.isPaused;
  }

  /** In the chapter on used-up numbers, that is the player's to do. */
  get #opensRuledOut(): boolean {
    const { puzzle } = this;
    return (
      this.#settings.state.opensRuledOut && !(puzzle.source === 'course' && puzzle.chapter === 'used-up')
    );
  }

  /** A press on a number is left to the table, which pins it. */
  #onPress(cell: number, isSecondary: boolean, isUnsure: boolean): boolean {
    if (this.table.scene.cells[cell] !== null || this.table.isLookingBack) return false;
    if (this.#mayCall)
      this.#callCell(cell, this.#settings.state.swapsCalls === isSecondary ? 'mine' : 'safe', isUnsure);
    return true;
  }

  #callCell(cell: number, says: Mark, isUnsure: boolean): void {
    if (!this.table.isMeant(cell, says, isUnsure)) return;
    this.table.view.touch(cell);
    this.#callAll([cell], says);
  }

  #callAll(cells: readonly number[], says: Mark, claimed?: ClueId): void {
    const { table } = this;
    const calls = callsOf(
      this.#begun.start,
      table.scene,
      cells,
      {
        says,
        opensRuledOut: this.#opensRuledOut,
      },
      claimed,
    );
    for (const call of calls) {
      const before = table.steps.length;
      table.move(call.cell, { says, opensRuledOut: call.opensRuledOut });
      if (table.steps.length > before) this.#calls.push(call);
    }
    if (calls[0].isGuess) this.set({ guessedAt: table.steps.length });
    // On a phone a pin's words stand where the slip is told of.
    if (calls[0].isGuess || table.steps.at(-1)?.isWrong) table.view.pin([]);
    if (!this.isSolved) return void this.#autosave.afterChange();
    this.stopwatch.setRunning(false);
    this.#showFigure();
    void this.#records
      .keepSolved(this.#stored, this.attempt)
      .then((storedSolve) => this.set({ storedSolve }));
  }

  /** A finished figure closes up, the right way round. */
  #showFigure(): void {
    if (this.isSolved && 'shape' in this.#begun.start)
      this.table.view.set({ axis: 'layer', closedOn: this.table.scene });
  }
}
