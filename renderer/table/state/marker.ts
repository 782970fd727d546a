import type { Bookkeeping } from '#shared/minroob/clues/bookkeeping.ts';
import { statusOf } from '#shared/minroob/clues/bookkeeping.ts';
import type { MatchStore } from '#shared/minroob/match/match-store.ts';
import type { Mark } from '#shared/minroob/position/marks.ts';
import { NO_DATED_MARKS, nextMark, withMark } from '#shared/minroob/position/marks.ts';

/** What the pencil needs of its table. */
interface Paper {
  readonly match: MatchStore;
  readonly bookkeeping: Bookkeeping;
  readonly ply: number;
}

/** The player's pencil at one table. */
export class Marker {
  readonly #table: Paper;
  /** What was marked last, for a drag to go on with and for a number's group to step on from. */
  #last: { readonly cell: number; readonly cells: readonly number[]; readonly mark: Mark | null } | null =
    null;

  constructor(table: Paper) {
    this.#table = table;
  }

  get hasMarks(): boolean {
    const { mine, safe } = this.#table.match.state.match.marks;
    return mine.length + safe.length > 0;
  }

  /** Steps an unopened cell's mark, or those of all a number's undecided neighbours. */
  readonly mark = (cell: number): void => {
    const { bookkeeping } = this.#table;
    const last = this.#last;
    const status = statusOf(bookkeeping, cell);
    if (bookkeeping.view.cells[cell] === null)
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
    if (last?.cells.includes(last.cell)) this.#spread(cell, last.mark, this.#table.bookkeeping);
  };

  /** Gives `to` the mark of `from`. */
  copy(from: number, to: number): void {
    const { bookkeeping } = this.#table;
    this.#spread(to, bookkeeping.marks.get(from) ?? null, bookkeeping);
  }

  clear(): void {
    this.#table.match.note({ marks: NO_DATED_MARKS });
  }

  #spread(cell: number, mark: Mark | null, { view, ruledOut, marks }: Bookkeeping): void {
    const isSkipped = view.cells[cell] !== null || (mark !== null && ruledOut[cell]);
    if (!isSkipped && (marks.get(cell) ?? null) !== mark) this.#write([cell], mark);
  }

  #set(cell: number, cells: readonly number[], mark: Mark | null): void {
    this.#last = { cell, cells, mark };
    this.#write(cells, mark);
  }

  #write(cells: readonly number[], mark: Mark | null): void {
    const { match, ply } = this.#table;
    match.note({ marks: withMark(match.state.match.marks, cells, mark, ply) });
  }
}
