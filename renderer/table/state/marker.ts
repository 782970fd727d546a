import type { Bookkeeping } from '#shared/minroob/clues/bookkeeping.ts';
import { statusOf } from '#shared/minroob/clues/bookkeeping.ts';
import type { MatchClient } from '#shared/minroob/match/actions.ts';
import type { MatchReader } from '#shared/minroob/match/match-store.ts';
import type { DatedMarks, Mark } from '#shared/minroob/position/marks.ts';
import { NO_DATED_MARKS, nextMark, withMark } from '#shared/minroob/position/marks.ts';
import { MarkHistory } from './mark-history.ts';
import type { ViewStore } from './view-store.ts';

/** What the marker needs of its table. */
interface MarkedTable {
  readonly client: MatchClient;
  readonly match: MatchReader;
  readonly view: ViewStore;
  readonly bookkeeping: Bookkeeping;
  readonly marks: DatedMarks;
  readonly ply: number;
}

/** Makes the pencil marks at one table. */
export class Marker {
  readonly history: MarkHistory;
  readonly #table: MarkedTable;
  /** What was marked last, for a drag to go on with and for a number's group to step on from. */
  #last: { readonly cell: number; readonly cells: readonly number[]; readonly mark: Mark | null } | null =
    null;

  constructor(table: MarkedTable) {
    this.#table = table;
    this.history = new MarkHistory(table.client);
  }

  get canClear(): boolean {
    const { mine, safe } = this.#table.match.state.match.marks;
    return this.#table.view.state.past === null && mine.length + safe.length > 0;
  }

  /** Steps an unopened cell's mark, or those of all a number's undecided neighbours. */
  readonly mark = (cell: number): void => {
    const { bookkeeping } = this.#table;
    const last = this.#last;
    const status = statusOf(bookkeeping, cell);
    if (bookkeeping.position.cells[cell] === null)
      this.#set(cell, [cell], nextMark(bookkeeping.marks.get(cell) ?? null));
    else if (
      last?.cell === cell &&
      last.mark &&
      last.cells.every((each) => bookkeeping.marks.get(each) === last.mark)
    )
      this.#set(cell, last.cells, nextMark(last.mark));
    else if (status?.possible.length) this.#set(cell, status.possible, status.needs > 0 ? 'mine' : 'safe');
    else this.#last = null;
  };

  /** Gives another cell the mark that a drag began with. */
  readonly markMore = (cell: number): void => {
    const last = this.#last;
    // A drag that began on a number marks no more than its neighbours.
    if (last?.cells.includes(last.cell)) this.#spread(cell, last.mark, true);
  };

  /** Gives `to` the mark of `from`. */
  copy(from: number, to: number): void {
    const mark = this.#table.bookkeeping.marks.get(from);
    if (mark) this.#spread(to, mark, false);
  }

  clear(): void {
    this.history.change({ ...this.#table.match.state.match.marks, ...NO_DATED_MARKS }, false);
  }

  /** A run marks only bare cells. One that erases began on a safe mark, and takes only those. */
  #spread(cell: number, mark: Mark | null, isSameStroke: boolean): void {
    const { position, ruledOut, marks } = this.#table.bookkeeping;
    const isSkipped = position.cells[cell] !== null || (mark !== null && ruledOut[cell]);
    if (!isSkipped && marks.get(cell) === (mark ? undefined : 'safe'))
      this.#write([cell], mark, isSameStroke);
  }

  #set(cell: number, cells: readonly number[], mark: Mark | null): void {
    this.#last = { cell, cells, mark };
    this.#write(cells, mark, false);
  }

  #write(cells: readonly number[], mark: Mark | null, isSameStroke: boolean): void {
    this.change((marks) => withMark(marks, cells, mark, this.#table.ply), isSameStroke);
  }

  /** Marks made while looking back stay with that position, and leave the game's own alone. */
  change(changed: (marks: DatedMarks) => DatedMarks, isSameStroke = false): void {
    const { match, view, marks, ply } = this.#table;
    if (view.state.past) view.markPast(ply, changed(marks));
    else this.history.change(changed(match.state.match.marks), isSameStroke);
  }
}
