import type { GuestEvent } from '../contracts/bridge.ts';
import type { News, Sync } from '../contracts/guest.ts';
import { type Action, requestFor } from '../minroob/match/client.ts';
import type { ProposalFate } from '../minroob/match/invitation.ts';
import {
  type Invitation,
  type InvitationState,
  type PlayerRequest,
  type Proposal,
  takeBackPly,
} from '../minroob/match/invitation.ts';
import type { Match } from '../minroob/match/match.ts';
import type { MatchHost } from '../minroob/match/match-host.ts';
import type { MatchStore } from '../minroob/match/match-store.ts';
import { mayPropose } from '../minroob/match/rights.ts';
import { seatsAcross } from '../minroob/match/seats.ts';
import { opponentOf, PLAYERS, type Player } from '../minroob/position/types.ts';
import type { Autosave } from './autosave.ts';
import { nameSeat } from './seating.ts';

/** The way to a guest. */
export interface GuestTransport {
  readonly isGuestPresent: boolean;
  send(news: News): void;
}

interface InviterPorts {
  readonly transport: GuestTransport;
  /** Storing comes before sending, so that a guest never sees what a kill would lose. */
  readonly autosave: Pick<Autosave, 'afterChange' | 'whenStored' | 'flush'>;
  onRematch(): void;
}

/** The inviting end of a friend's game: it grants what either seat asks for, and tells the guest what both have seen. */
export class Inviter {
  invitation: Invitation;
  readonly #host: MatchHost;
  readonly #match: MatchStore;
  readonly #ports: InviterPorts;
  #unsubscribe: (() => void) | null = null;
  #told: Match;
  /** How much the guest is taken to have. Its next sync puts that right. */
  #heard: Pick<Sync, 'round' | 'ply'> = { round: null, ply: 0 };
  /** It is named in the next news. */
  #heardRequest: PlayerRequest | null = null;
  #isChanging = false;
  #isOnOtherScreen = false;

  constructor(host: MatchHost, invitation: Invitation, ports: InviterPorts) {
    this.invitation = invitation;
    this.#host = host;
    this.#match = host.match;
    this.#ports = ports;
    this.#told = this.#match.state.match;
  }

  start(): void {
    this.#showFriend();
    this.#match.note({ seats: seatsAcross(this.invitation.seat) });
    this.#unsubscribe = this.#match.subscribe(() => this.#followMatch());
  }

  stop(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = null;
  }

  act(action: Action): void {
    const request = requestFor(action, this.#match.state);
    if (request) this.#grant(opponentOf(this.invitation.seat), request);
  }

  hear(event: GuestEvent): void {
    if (event.type === 'guest-said') return void this.#sync(event.sync);
    const { seat, key } = this.invitation;
    if (event.type === 'guest-came' && key === null) {
      const name = event.name.trim();
      this.#change({ key: event.key, port: event.port }, () => name && nameSeat(this.#match, seat, name));
    } else {
      if (event.type === 'guest-came' && event.port !== this.invitation.port)
        this.#change({ port: event.port });
      this.#showFriend();
      // After a reload of this page, the guest's request may be waiting for an answer that was lost.
      if (event.type === 'guest-came') this.tell();
    }
  }

  setOnOtherScreen(isOnOtherScreen: boolean): void {
    if (isOnOtherScreen === this.#isOnOtherScreen) return;
    this.#isOnOtherScreen = isOnOtherScreen;
    this.#change({});
  }

  get #terms(): InvitationState {
    const { seat, game, round, serial, asked, proposal, fates } = this.invitation;
    return { seat, game, round, serial, asked, proposal, fates };
  }

  #showFriend(): void {
    const { key, seat } = this.invitation;
    const presence = key === null ? 'invited' : this.#ports.transport.isGuestPresent ? 'here' : 'away';
    this.#match.set({
      friend: {
        terms: this.#terms,
        seat: opponentOf(seat),
        presence,
        pending: null,
        fate: this.invitation.fates?.[2 - seat],
      },
    });
  }

  #sync({ serial, round, ply, request, helpedIn }: Sync): void {
    const { match, isFinished } = this.#match.state;
    const before = this.invitation.serial;
    this.#heard = { round, ply };
    if (helpedIn === this.invitation.game && match.help === 'allowed' && !isFinished)
      this.#match.note({ help: 'used' });
    this.#heardRequest = request;
    if (request) this.#grant(this.invitation.seat, request);
    const isUntold = this.invitation.serial === before && (request !== null || serial !== before);
    if (isUntold) this.tell();
    else if (serial === this.invitation.serial && isFinished && !this.invitation.isResultTold) {
      this.invitation = { ...this.invitation, isResultTold: true };
      this.#ports.autosave.afterChange();
      this.#showFriend();
    }
    // The guest's screen need not wait for this one's frame.
    if (request) this.#ports.autosave.flush();
  }

  /** A request that is late, repeated or not the seat's to make does nothing. */
  #grant(by: Player, request: PlayerRequest): void {
    const { match, isFinished } = this.#match.state;
    const { game, round, asked, proposal } = this.invitation;
    const isForNow = 'ply' in request && request.round === round && request.ply === match.played;
    if (request.type === 'move') {
      if (isForNow && !isFinished) this.#host.move(by, request.cell);
    } else if (request.type === 'resign') {
      if (request.game === game && !isFinished) this.#host.resign(by);
    } else if (request.type === 'answer') {
      if (proposal && request.asked === asked) this.#answer(proposal, by, request.isYes);
    } else if (by !== this.invitation.seat || this.#isNewAsk(request)) {
      if (request.type === 'propose') this.#propose({ kind: request.kind, by }, isForNow);
      else this.#change(proposal?.by === by ? { proposal: null } : {});
    }
  }

  /** A withdrawal comes after a proposal that was made at the same serial. */
  #isNewAsk({ type, serial = 0 }: PlayerRequest & { type: 'propose' | 'withdraw' }): boolean {
    const ask = 2 * serial + Number(type === 'withdraw');
    if (ask <= (this.invitation.lastAsk ?? -1) || serial > this.invitation.serial) return false;
    this.invitation = { ...this.invitation, lastAsk: ask };
    return true;
  }

  tell(): void {
    if (!this.#unsubscribe) return;
    const heard = this.#heardRequest;
    this.#heardRequest = null;
    const { line, names, tally, help, hasUndone } = this.#match.state.match;
    const terms = this.#terms;
    const knowsRound = this.#heard.round === terms.round;
    const from = knowsRound ? Math.min(this.#heard.ply, line.steps.length) : 0;
    this.#heard = { round: terms.round, ply: line.steps.length };
    const news: News = {
      type: 'news',
      terms,
      start: knowsRound ? null : line.start,
      from,
      steps: line.steps.slice(from),
      ending: line.ending ? { reason: line.ending.reason, winner: line.ending.winner } : null,
      names,
      // Named one by one: a save may carry fields of its own, such as a seed.
      tally: { wins: tally.wins, draws: tally.draws },
      help,
      hasUndone,
      isOnOtherScreen: this.#isOnOtherScreen,
      heard,
      mines: this.#host.revealedMines,
    };
    this.#ports.autosave.whenStored(() => this.#ports.transport.send(news));
  }

  /** The change that tells these players what became of their proposals. */
  #settled(fate: ProposalFate['fate'], ...players: Player[]): Partial<Invitation> {
    const { fates = [null, null], serial } = this.invitation;
    const fateOf = (player: Player): ProposalFate | null =>
      players.includes(player) ? { fate, serial: serial + 1 } : fates[player - 1];
    return { fates: [fateOf(1), fateOf(2)] };
  }

  /** Two who ask for the same have agreed. Otherwise the first to ask is answered first. */
  #propose(proposal: Proposal, isForNow: boolean): void {
    const { asked, proposal: open } = this.invitation;
    const { kind, by } = proposal;
    if (!(isForNow || kind === 'help') || !mayPropose(this.#match.state.match, proposal))
      this.#change(this.#settled('lapsed', by));
    else if (!open || open.by === by) this.#change({ asked: asked + 1, proposal });
    else if (open.kind === kind && kind !== 'take-back') this.#agree(open, PLAYERS);
    else this.#change(this.#settled('crossed', by));
  }

  /** Whoever asked can only withdraw. */
  #answer(proposal: Proposal, by: Player, isYes: boolean): void {
    const isOwn = by === proposal.by;
    if (!isYes) this.#change({ proposal: null, ...(!isOwn && this.#settled('declined', proposal.by)) });
    else if (!isOwn) this.#agree(proposal, [proposal.by]);
  }

  #agree(proposal: Proposal, askers: readonly Player[]): void {
    const { match } = this.#match.state;
    const { round } = this.invitation;
    const agreed = { proposal: null, ...this.#settled('agreed', ...askers) };
    if (proposal.kind === 'rematch') {
      this.#change(agreed);
      this.#ports.onRematch();
    } else if (proposal.kind === 'take-back')
      this.#change({ ...agreed, round: round + 1 }, () =>
        this.#match.branchAt(takeBackPly(match, proposal.by), 'taken-back'),
      );
    else if (proposal.kind === 'help')
      this.#change(agreed, () => this.#match.note({ help: this.invitation.wasHelped ? 'used' : 'allowed' }));
    else this.#change(agreed, () => this.#host.endEarly());
  }

  /** Marks and the review are private. A proposal lapses with the position that it was about. */
  #followMatch(): void {
    const { match, isFinished } = this.#match.state;
    const hasMoved = match.line !== this.#told.line;
    if (this.#isChanging || (!hasMoved && match.help === this.#told.help)) return;
    const { proposal } = this.invitation;
    const stands = !proposal || !hasMoved || (proposal.kind === 'help' && !isFinished);
    this.#change(stands ? {} : { proposal: null, ...this.#settled('lapsed', proposal.by) });
  }

  /** Makes both changes as one, so that nothing between them is stored or told. */
  #change(change: Partial<Invitation>, changeMatch?: () => unknown): void {
    this.invitation = { ...this.invitation, ...change, serial: this.invitation.serial + 1 };
    this.#isChanging = true;
    changeMatch?.();
    this.#isChanging = false;
    this.#told = this.#match.state.match;
    this.#showFriend();
    this.#ports.autosave.afterChange();
    this.tell();
  }
}
