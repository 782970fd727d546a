import type { GuestEvent } from '../contracts/bridge.ts';
import type { News, Sync } from '../contracts/guest.ts';
import type { Action } from '../minroob/match/actions.ts';
import type { Invitation, PlayerRequest } from '../minroob/match/invitation.ts';
import type { MatchHost } from '../minroob/match/match-host.ts';
import { settled } from '../minroob/match/proposals.ts';
import type { Autosave } from './autosave.ts';
import { actionOf, askNumberOf } from './requests.ts';

/** The inviting end of the link to a guest. It puts what the guest asks to the host, and tells them what both have seen. */
export class Inviter {
  readonly #host: MatchHost;
  readonly #autosave: Autosave;
  readonly #send: (news: News) => void;
  /** How much the guest is taken to have. Its next sync puts that right. */
  #heard: Pick<Sync, 'round' | 'ply'> = { round: null, ply: 0 };
  /** It is named in the next news. */
  #heardRequest: PlayerRequest | null = null;
  #isOnOtherScreen = false;

  constructor(host: MatchHost, autosave: Autosave, send: (news: News) => void) {
    this.#host = host;
    this.#autosave = autosave;
    this.#send = send;
  }

  hear(event: GuestEvent): void {
    const { invitation } = this.#host;
    if (!invitation) return;
    if (event.type === 'guest-said') this.#sync(event.sync, invitation);
    else if (event.type === 'guest-went') this.#act({ type: 'connection', presence: 'away' });
    else if (invitation.key === null) this.#act({ ...event, type: 'join' });
    else {
      this.#act({ type: 'connection', presence: 'here', invitation: { port: event.port } });
      // After a reload of this page, the guest's request may be waiting for an answer that was lost.
      this.tell();
    }
  }

  setOnOtherScreen(isOnOtherScreen: boolean): void {
    if (isOnOtherScreen === this.#isOnOtherScreen) return;
    this.#isOnOtherScreen = isOnOtherScreen;
    if (this.#host.invitation) this.#announce({});
  }

  tell(): void {
    if (!this.#host.invitation) return;
    const { line, names, tally, help, hasUndone } = this.#host.match.state.match;
    // Named one by one: the invitation holds the secret, and a save may carry fields of its own, such as a seed.
    const { secret, seat, game, round, serial, asked, proposal, fates } = this.#host.invitation;
    const knowsRound = this.#heard.round === round;
    const from = knowsRound ? Math.min(this.#heard.ply, line.steps.length) : 0;
    const news: News = {
      type: 'news',
      terms: { seat, game, round, serial, asked, proposal, fates },
      start: knowsRound ? null : line.start,
      from,
      steps: line.steps.slice(from),
      ending: line.ending ? { reason: line.ending.reason, winner: line.ending.winner } : null,
      names,
      tally: { wins: tally.wins, draws: tally.draws },
      help,
      hasUndone,
      isOnOtherScreen: this.#isOnOtherScreen,
      heard: this.#heardRequest,
      mines: this.#host.revealedMines,
    };
    [this.#heard, this.#heardRequest] = [{ round, ply: line.steps.length }, null];
    // A guest never sees what a kill would lose.
    this.#autosave.whenStored(() => this.#host.invitation?.secret === secret && this.#send(news));
  }

  #act(action: Action): boolean {
    return this.#host.act((this.#host.invitation as Invitation).seat, action);
  }

  /** Makes news of what is no change of the game. */
  #announce(change: Pick<Invitation, 'fates'>): void {
    this.#act({
      type: 'connection',
      invitation: { ...change, serial: (this.#host.invitation as Invitation).serial + 1 },
    });
  }

  #sync({ serial, round, ply, request, helpedIn }: Sync, before: Invitation): void {
    this.#heard = { round, ply };
    if (helpedIn === before.game) this.#act({ type: 'use-help' });
    this.#heardRequest = request;
    if (request) this.#put(request);
    const { invitation, match } = this.#host;
    const isUntold =
      this.#heardRequest !== null || (invitation?.serial === before.serial && serial !== before.serial);
    if (isUntold) this.tell();
    else if (serial === invitation?.serial && match.state.isFinished && !invitation.isResultTold)
      this.#act({ type: 'connection', invitation: { isResultTold: true } });
    // The guest's screen need not wait for this one's frame.
    if (request) this.#autosave.flush();
  }

  /** A request that is late or repeated does nothing. A proposal that is not taken has lapsed, and its asker is told. */
  #put(request: PlayerRequest): void {
    const invitation = this.#host.invitation as Invitation;
    const ask = askNumberOf(request);
    if (ask !== null && (ask <= (invitation.lastAsk ?? -1) || ask >> 1 > invitation.serial)) return;
    if (ask !== null) this.#act({ type: 'connection', invitation: { lastAsk: ask } });
    const action = actionOf(request, invitation, this.#host.match.state.match.played);
    if (!(action && this.#act(action)) && ask !== null)
      this.#announce(request.type === 'propose' ? settled(invitation, 'lapsed', invitation.seat) : {});
  }
}
