import type { GuestEvent } from '../contracts/bridge.ts';
import type { Session } from '../data/session.ts';
import { openSave, type Save, savedAgain } from '../minroob/files/save.ts';
import { cellAt, placeOf } from '../minroob/geometry/shape.ts';
import type { Axis } from '../minroob/geometry/slice.ts';
import type { Action, MatchClient } from '../minroob/match/client.ts';
import type { Invitation } from '../minroob/match/invitation.ts';
import { isFinished, type Match } from '../minroob/match/match.ts';
import { MatchHost } from '../minroob/match/match-host.ts';
import type { BranchCause, MatchStore } from '../minroob/match/match-store.ts';
import { isAllowed } from '../minroob/match/rights.ts';
import type { Computer } from '../minroob/match/seats.ts';
import type { Player } from '../minroob/position/types.ts';
import { Autosave, type Defer } from './autosave.ts';
import { type GuestTransport, Inviter } from './inviter.ts';
import { seatGuest, unseatGuest } from './seating.ts';

/** A new move after Undo drops this many undone moves without keeping them. */
const MOVES_NOT_WORTH_KEEPING = 2;

export interface GameStorage {
  /** Stores the game in progress. */
  keep(session: Session): void;
  /** Puts a game into Recent Games. */
  archive(session: Session): void;
}

/** All that a game needs of the world. */
export interface GamePorts {
  readonly storage: GameStorage;
  readonly transport: GuestTransport;
  readonly defer: Defer;
  newId(): string;
  /** Dropped moves have gone to Recent Games. */
  onArchived(): void;
  /** The players have agreed on a rematch, which will be a game of its own. */
  onRematch(): void;
}

export interface Viewpoint {
  readonly cursor: number;
  readonly axis: Axis;
}

/** The one authority over a game: it holds the mines, grants what each seat may do, stores it, and tells a guest. */
export class HostedGame implements MatchClient {
  readonly match: MatchStore;
  readonly #host: MatchHost;
  readonly #opened: Save;
  readonly #ports: GamePorts;
  readonly #autosave: Autosave;
  readonly #stops: readonly (() => void)[];
  /** The name by which the library knows the game. A branch of a finished game takes a new one. */
  #id: string;
  #viewpoint: Viewpoint;
  #guestSeat: Player | undefined;
  #inviter: Inviter | null = null;

  constructor({ id, save, cursor, axis, visit }: Session, ports: GamePorts) {
    const { match, referee } = openSave(save);
    this.#host = new MatchHost(match, referee);
    this.match = this.#host.match;
    this.#opened = save;
    this.#ports = ports;
    this.#id = id;
    this.#guestSeat = save.guestSeat;
    const corner = cellAt(match.line.start.shape, { layer: save.currentLayer, row: 0, column: 0 });
    this.#viewpoint = { cursor: cursor ?? corner, axis };
    this.#autosave = new Autosave(() => ports.storage.keep(this.session()), ports.defer);
    if (visit) this.#startInviter(visit);
    this.#stops = [
      this.match.subscribe((now, before) => now.match !== before.match && this.#autosave.afterChange()),
      this.match.events.on((event) => event.type === 'branched' && this.#keepBranch(event.left, event.cause)),
    ];
  }

  get invitation(): Invitation | null {
    return this.#inviter?.invitation ?? null;
  }

  /** The seat that a friend last had. */
  get guestSeat(): Player | undefined {
    return this.invitation?.key ? this.invitation.seat : this.#guestSeat;
  }

  get revealedMines(): readonly number[] | null {
    return this.#host.revealedMines;
  }

  get viewpoint(): Viewpoint {
    return this.#viewpoint;
  }

  /** Where the players look is stored with the game. */
  lookFrom({ cursor, axis }: Viewpoint): void {
    if (cursor === this.#viewpoint.cursor && axis === this.#viewpoint.axis) return;
    this.#viewpoint = { cursor, axis };
    this.#autosave.afterLooking();
  }

  session(match: Match = this.match.state.match): Session {
    const { invitation } = this;
    const save = savedAgain(
      this.#opened,
      match,
      placeOf(match.line.start.shape, this.#viewpoint.cursor).layer,
    );
    const { guestSeat } = this;
    return {
      id: this.#id,
      save: { ...save, ...(guestSeat && { guestSeat }) },
      ...this.#viewpoint,
      ...(invitation && { visit: invitation }),
    };
  }

  act(action: Action): void {
    if (!isAllowed(this.match.state, action)) return;
    if (this.#inviter) this.#inviter.act(action);
    else if (action.type === 'propose' && action.kind === 'rematch') this.#ports.onRematch();
    else this.#host.act(action);
  }

  moveForComputer(player: Player, cell: number): void {
    if (this.match.state.match.seats[player - 1].kind === 'computer') this.#host.move(player, cell);
  }

  /** With a new secret, which ends any earlier invitation. */
  invite(secret: string, earlier = this.invitation): void {
    this.#guestSeat = this.guestSeat;
    this.#inviter?.stop();
    this.#startInviter(seatGuest(this.match, secret, earlier, this.guestSeat));
    this.#autosave.now();
  }

  /** Gives the guest's seat to the computer, or for null to someone at this screen. */
  endInvitation(computer: Computer | null): void {
    const inviter = this.#inviter;
    if (!inviter) return;
    inviter.stop();
    this.#guestSeat = this.guestSeat;
    this.#inviter = null;
    unseatGuest(this.match, inviter.invitation, computer);
    this.#autosave.now();
  }

  setOnOtherScreen(isOnOtherScreen: boolean): void {
    this.#inviter?.setOnOtherScreen(isOnOtherScreen);
  }

  hearGuest(event: GuestEvent): void {
    this.#inviter?.hear(event);
  }

  /** Stores it as it is, and tells a guest. */
  publish(): void {
    this.#autosave.now();
    this.#inviter?.tell();
  }

  /** Stores at once what was waiting. */
  flush(): void {
    this.#autosave.flush();
  }

  close(): void {
    this.flush();
    this.#inviter?.stop();
    for (const stop of this.#stops) stop();
  }

  #startInviter(invitation: Invitation): void {
    const { transport, onRematch } = this.#ports;
    this.#inviter = new Inviter(this.#host, invitation, {
      transport,
      onRematch,
      autosave: this.#autosave,
    });
    this.#inviter.start();
  }

  #keepBranch(left: Match, cause: BranchCause): void {
    // A copy of a friend's game would show its mines.
    if (cause === 'taken-back') return;
    const { storage, newId, onArchived } = this.#ports;
    const whole = this.session({ ...left, played: left.line.steps.length });
    if (isFinished(left)) {
      // A finished game keeps its file and its place: it is the branch that is new.
      storage.keep(whole);
      this.#id = newId();
    } else if (cause === 'play-from-here' || left.line.steps.length - left.played > MOVES_NOT_WORTH_KEEPING) {
      storage.archive({ ...whole, id: newId() });
    } else return;
    this.match.note({ branchedAt: Math.min(left.played, this.match.state.match.played) });
    onArchived();
  }
}
