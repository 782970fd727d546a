import type { GuestEvent } from '../contracts/bridge.ts';
import type { News } from '../contracts/guest.ts';
import type { GameResult } from '../data/scores.ts';
import type { Session } from '../data/session.ts';
import type { Notice } from '../messages/notice.ts';
import { openSave, type Save, updatedSave } from '../minroob/files/save.ts';
import { cellAt, placeOf } from '../minroob/geometry/shape.ts';
import type { Axis } from '../minroob/geometry/slice.ts';
import type { Action, MatchClient } from '../minroob/match/actions.ts';
import type { Invitation } from '../minroob/match/invitation.ts';
import { isFinished, type Match } from '../minroob/match/match.ts';
import { MatchHost } from '../minroob/match/match-host.ts';
import type { MatchEvent, MatchReader, MatchState } from '../minroob/match/match-store.ts';
import { seatHere } from '../minroob/match/rights.ts';
import { Autosave } from './autosave.ts';
import { type ComputerPorts, ComputerSeat } from './computer-seat.ts';
import { Inviter } from './inviter.ts';
import { resultOf } from './results.ts';

/** All that a game needs of the world. */
export interface GamePorts extends ComputerPorts {
  /** Stores the game in progress. */
  keep(session: Session): void;
  /** Puts a game into Recent Games. */
  archive(session: Session): void;
  record(result: Omit<GameResult, 'at'>): void;
  tellGuest(news: News): void;
  notify(notice: Notice): void;
}

export interface Viewpoint {
  readonly cursor: number;
  readonly axis: Axis;
}

/** A duel that is hosted here: its authority, joined to storage, the record, the computer and a guest. */
export class HostedGame implements MatchClient {
  readonly match: MatchReader;
  readonly #host: MatchHost;
  readonly #opened: Save;
  readonly #ports: GamePorts;
  readonly #autosave: Autosave;
  readonly #inviter: Inviter;
  readonly #computer: ComputerSeat;
  #isClosed = false;
  /** The name by which the library knows the game. A branch of a finished game takes a new one. */
  #id: string;
  #viewpoint: Viewpoint;

  constructor({ id, save, cursor, axis, visit }: Session, ports: GamePorts) {
    const { match, referee } = openSave(save);
    this.#host = new MatchHost(match, referee, visit);
    this.match = this.#host.match;
    this.#opened = save;
    this.#ports = ports;
    this.#id = id;
    const corner = cellAt(match.line.start.shape, { layer: save.currentLayer, row: 0, column: 0 });
    this.#viewpoint = { cursor: cursor ?? corner, axis };
    this.#autosave = new Autosave(() => this.#isClosed || ports.keep(this.session()), ports.defer);
    this.#inviter = new Inviter(
      this.#host,
      this.#autosave,
      (news) => this.#isClosed || ports.tellGuest(news),
    );
    this.#computer = new ComputerSeat(this.#host, ports);
    this.match.subscribe((now, before) => this.#follow(now, before));
    this.match.events.on((event) => this.#hear(event));
  }

  get invitation(): Invitation | null {
    return this.#host.invitation;
  }

  get revealedMines(): readonly number[] | null {
    return this.#host.revealedMines;
  }

  get viewpoint(): Viewpoint {
    return this.#viewpoint;
  }

  act(action: Action): void {
    if (!this.#isClosed) this.#host.act(seatHere(this.match.state), action);
  }

  hearGuest(event: GuestEvent): void {
    this.#inviter.hear(event);
  }

  /** Where the players look is stored with the game. */
  lookFrom({ cursor, axis }: Viewpoint): void {
    if (this.#isClosed || (cursor === this.#viewpoint.cursor && axis === this.#viewpoint.axis)) return;
    this.#viewpoint = { cursor, axis };
    this.#autosave.afterLooking();
  }

  /** The computer waits while its game cannot be seen, and a guest is told. */
  setShown(isShown: boolean): void {
    this.#computer.setPaused(!isShown);
    this.#inviter.setOnOtherScreen(!isShown);
  }

  session(): Session {
    const { invitation } = this;
    return { ...this.#sessionOf(this.match.state.match), ...(invitation && { visit: invitation }) };
  }

  /** Stores it as it is, and tells a guest. */
  publish(): void {
    this.#autosave.now();
    this.#inviter.tell();
  }

  /** Stores at once what was waiting. */
  flush(): void {
    this.#autosave.flush();
  }

  close(): void {
    this.flush();
    this.#computer.setPaused(true);
    this.#isClosed = true;
  }

  #sessionOf(match: Match): Session {
    const { layer } = placeOf(match.line.start.shape, this.#viewpoint.cursor);
    return { id: this.#id, save: updatedSave(this.#opened, match, layer), ...this.#viewpoint };
  }

  #follow({ match, friend }: MatchState, before: MatchState): void {
    const [invitation, earlier] = [friend?.invitation, before.friend?.invitation];
    if (match !== before.match || invitation !== earlier) this.#autosave.afterChange();
    if (invitation && earlier && invitation.serial > earlier.serial) this.#inviter.tell();
  }

  #hear(event: MatchEvent): void {
    const { keep, archive, record, notify, newId } = this.#ports;
    if (event.type === 'result') record(resultOf(this.match.state.match, this.session().save));
    if (event.type !== 'branched' || !event.isKept) return;
    const whole = this.#sessionOf({ ...event.left, played: event.left.line.steps.length });
    // A finished game keeps its file and its place: it is the branch that is new.
    if (isFinished(event.left)) {
      keep(whole);
      this.#id = newId();
    } else archive({ ...whole, id: newId() });
    notify({ code: 'kept' });
  }
}
