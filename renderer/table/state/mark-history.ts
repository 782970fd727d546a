import type { MatchClient } from '#shared/minroob/match/actions.ts';
import type { DatedMarks, MarkChange } from '#shared/minroob/position/marks.ts';
import {
  changeBetween,
  changesCutTo,
  markHistoryOf,
  withChangeUndone,
} from '#shared/minroob/position/marks.ts';

const MOST_CHANGES = 200;

/** Gives each change of the marks its own place in Undo, between the moves. */
export class MarkHistory {
  readonly #client: MatchClient;
  #undone: MarkChange[] = [];

  constructor(client: MatchClient) {
    this.#client = client;
    client.match.events.on((event) => {
      if (event.type === 'branched')
        this.#undone = changesCutTo(this.#undone, Math.min(event.left.played, this.#played));
    });
  }

  get #marks(): DatedMarks {
    return this.#client.match.state.match.marks;
  }

  get #played(): number {
    return this.#client.match.state.match.played;
  }

  get #done(): readonly MarkChange[] {
    return markHistoryOf(this.#marks);
  }

  /** A stroke over several cells is one change. */
  change(marks: DatedMarks, isSameStroke: boolean): void {
    const stroke = isSameStroke ? this.#done.at(-1) : undefined;
    const before = stroke ? withChangeUndone(this.#marks, stroke) : this.#marks;
    const earlier = stroke ? this.#done.slice(0, -1) : this.#done.slice(1 - MOST_CHANGES);
    this.#undone = [];
    this.#keep(marks, [...earlier, changeBetween(before, marks, this.#played)]);
  }

  /** Whether marks were changed after the move `ply`. */
  hasChangeAfter(ply: number): boolean {
    return (this.#done.at(-1)?.ply ?? -1) > ply;
  }

  /** Whether an undone change comes before the next undone move. */
  get canRedo(): boolean {
    return (this.#undone.at(-1)?.ply ?? Infinity) <= this.#played;
  }

  undo(): void {
    const change = this.#done.at(-1);
    if (!change) return;
    const marks = withChangeUndone(this.#marks, change);
    this.#undone.push(changeBetween(this.#marks, marks, change.ply));
    this.#keep(marks, this.#done.slice(0, -1));
  }

  redo(): void {
    const change = this.#undone.pop();
    if (!change) return;
    const marks = withChangeUndone(this.#marks, change);
    this.#keep(marks, [...this.#done, changeBetween(this.#marks, marks, change.ply)]);
  }

  #keep(
    { cleared: _cleared, history: _history, ...marks }: DatedMarks,
    history: readonly MarkChange[],
  ): void {
    this.#client.act({ type: 'mark', marks: { ...marks, ...(history.length > 0 && { history }) } });
  }
}
