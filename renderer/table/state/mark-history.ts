import type { MatchClient } from '#shared/minroob/match/actions.ts';
import type { MatchReader } from '#shared/minroob/match/match-store.ts';
import type { DatedMarks } from '#shared/minroob/position/marks.ts';
import { marksCutTo, withClearedBack } from '#shared/minroob/position/marks.ts';

/** The marks on the other side of a change, and after how many moves it was made. */
interface MarkChange {
  readonly ply: number;
  readonly marks: DatedMarks;
}

const MOST_CHANGES = 200;

/** Gives each change of the marks its own place in Undo, between the moves. */
export class MarkHistory {
  readonly #client: MatchClient;
  readonly #match: MatchReader;
  #done: MarkChange[];
  #undone: MarkChange[] = [];

  constructor(client: MatchClient) {
    const { match } = client;
    const { marks } = match.state.match;
    this.#client = client;
    this.#match = match;
    this.#done = marks.cleared ? [{ ply: marks.cleared.ply, marks: withClearedBack(marks) }] : [];
    match.events.on((event) => event.type === 'branched' && this.#cutTo(event.left.played));
  }

  /** A stroke over several cells is one change. */
  change(marks: DatedMarks, isSameStroke: boolean): void {
    if (!isSameStroke) this.#done = [...this.#done.slice(1 - MOST_CHANGES), this.#now()];
    this.#undone = [];
    this.#client.act({ type: 'mark', marks });
  }

  /** Whether marks were changed after the move `ply`. */
  hasChangeAfter(ply: number): boolean {
    return (this.#done.at(-1)?.ply ?? -1) > ply;
  }

  /** Whether an undone change comes before the next undone move. */
  get canRedo(): boolean {
    return (this.#undone.at(-1)?.ply ?? Infinity) <= this.#match.state.match.played;
  }

  undo(): void {
    this.#move(this.#done, this.#undone);
  }

  redo(): void {
    this.#move(this.#undone, this.#done);
  }

  #now(): MarkChange {
    const { played, marks } = this.#match.state.match;
    return { ply: played, marks };
  }

  #move(from: MarkChange[], to: MarkChange[]): void {
    const change = from.pop();
    if (!change) return;
    to.push({ ...this.#now(), ply: change.ply });
    this.#client.act({ type: 'mark', marks: change.marks });
  }

  #cutTo(played: number): void {
    const ply = Math.min(played, this.#match.state.match.played);
    const cut = (change: MarkChange): MarkChange => ({
      ply: Math.min(change.ply, ply),
      marks: marksCutTo(change.marks, ply),
    });
    [this.#done, this.#undone] = [this.#done.map(cut), this.#undone.map(cut)];
  }
}
