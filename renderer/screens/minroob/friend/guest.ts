import type { News, Sync } from '#shared/contracts/guest.ts';
import type { GuestData } from '#shared/data/guest-data.ts';
import { type Session, sessionOf } from '#shared/data/session.ts';
import { saveAround, savedAgain } from '#shared/minroob/files/save.ts';
import type { InvitationState, PlayerRequest } from '#shared/minroob/match/invitation.ts';
import { freshMatch } from '#shared/minroob/match/match.ts';
import { seatsAcross } from '#shared/minroob/match/seats.ts';
import { NO_DATED_MARKS } from '#shared/minroob/position/marks.ts';
import { MINE, opponentOf } from '#shared/minroob/position/types.ts';
import type { PublicStart } from '#shared/minroob/rules/line.ts';
import type { StoredDocument } from '#shared/store/document.ts';
import type { RefereeLink } from '../../../table/state/match-store.ts';
import { Table } from '../../../table/state/table.ts';

export interface GuestPorts {
  send(sync: Sync): void;
  /** The table, the terms or the pending wish has changed. */
  changed(): void;
}

function isSameWish(one: PlayerRequest, other: PlayerRequest | null): boolean {
  return Object.entries(one).every(([field, value]) => other?.[field as keyof PlayerRequest] === value);
}

/** The guest's end of a visit. It builds its table from the news, and repeats a wish until that is answered. */
export class Guest {
  table: Table | null = null;
  terms: InvitationState | null = null;
  readonly #pass: StoredDocument<GuestData>;
  readonly #ports: GuestPorts;
  #mines: readonly number[] | null = null;
  /** The first news on a connection is believed even if it is older: the inviter's disk may have failed. */
  #isNewlyConnected = true;

  constructor(pass: StoredDocument<GuestData>, ports: GuestPorts) {
    this.#pass = pass;
    this.#ports = ports;
  }

  get pending(): PlayerRequest | null {
    return this.#pass.value.wish;
  }

  connected(): void {
    this.#isNewlyConnected = true;
    this.sync();
  }

  sync(): void {
    const { table, terms, pending: wish } = this;
    const helpedIn = terms && table?.match.state.match.help === 'used' ? terms.game : null;
    this.#ports.send({
      type: 'sync',
      round: terms?.round ?? null,
      ply: table?.steps.length ?? 0,
      helpedIn,
      wish,
    });
  }

  /** A move that is on its way cannot be called back, so only giving up takes its place. */
  wish(wish: PlayerRequest): void {
    if (this.pending?.type === 'resign' || (this.pending?.type === 'move' && wish.type !== 'resign')) return;
    this.#setPending(wish);
    this.sync();
  }

  hear(news: News): void {
    const { terms, start, from, heard } = news;
    const isNewer = this.#isNewlyConnected || terms.serial > (this.terms?.serial ?? -1);
    const fits =
      start !== null || (terms.round === this.terms?.round && from <= (this.table?.steps.length ?? -1));
    if (isNewer && fits) this.#take(news);
    if (heard && (!isNewer || fits) && isSameWish(heard, this.pending)) this.#setPending(null);
    if (isNewer && !fits) this.sync();
  }

  /** Null until the game has ended, and its mines have been told. */
  session(): Session | null {
    if (!this.table || !this.#mines) return null;
    const { match } = this.table.match.state;
    const { shape, turn, rules, cells, found } = match.line.start;
    const opened = [...cells.keys()].filter((cell) => (cells[cell] ?? MINE) !== MINE);
    const unplayed = saveAround({
      start: { n: shape.layers, turn, mines: this.#mines, opened, found },
      rules,
      moves: [],
    });
    return sessionOf('guest', savedAgain(unplayed, match, this.table.view.layer));
  }

  #setPending(wish: PlayerRequest | null): void {
    this.#pass.change({ wish });
    this.#ports.changed();
  }

  #take(news: News): void {
    const { terms, from, ending, names, tally, hasUndone } = news;
    const isSameGame =
      this.table && terms.game === this.terms?.game && (ending || !this.table.match.state.match.line.ending);
    const table = isSameGame ? (this.table as Table) : this.#newTable(news);
    const { match } = table;
    const steps = [...(this.table?.steps.slice(0, from) ?? []), ...news.steps];
    [this.terms, this.#mines, this.#isNewlyConnected] = [terms, news.mines, false];

    const parting = table.steps.findIndex(({ cell }, ply) => cell !== steps[ply]?.cell);
    if (parting >= 0) match.branchAt(parting, 'taken-back');
    for (const step of steps.slice(table.steps.length)) match.hear(step, table.steps.length);
    if (ending && !match.state.match.line.ending) match.end(ending);
    const help =
      news.help === 'allowed' && match.state.match.help === 'used' && !match.state.isFinished
        ? 'used'
        : news.help;
    match.note({ names, tally, help, hasUndone });
    if (table !== this.table && table.steps.length > 0)
      table.view.lookAt(table.steps[table.steps.length - 1].cell);
    this.table = table;
    this.#ports.changed();
  }

  #newTable({ start, terms: { game, seat } }: News): Table {
    if (game !== this.#pass.value.game) this.#pass.change({ game, marks: NO_DATED_MARKS, wish: null });
    const link: RefereeLink = {
      ask: ({ cell, ply }) =>
        this.wish({ type: 'move', round: (this.terms as InvitationState).round, ply, cell }),
      standAt: () => {},
    };
    const line = { start: start ?? (this.table?.match.state.match.line.start as PublicStart), steps: [] };
    let { marks } = this.#pass.value;
    const table = new Table({ ...freshMatch(line, seatsAcross(opponentOf(seat))), marks }, link);
    table.match.subscribe(() => {
      if (marks === table.match.state.match.marks) return;
      marks = table.match.state.match.marks;
      this.#pass.change({ marks });
    });
    return table;
  }
}
