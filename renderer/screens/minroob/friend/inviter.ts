import type { News, Sync } from '#shared/contracts/guest.ts';
import {
  type Invitation,
  mayPropose,
  type PlayerRequest,
  type Proposal,
  sureWinnerOf,
  takeBackPly,
} from '#shared/minroob/match/invitation.ts';
import type { Match } from '#shared/minroob/match/match.ts';
import { opponentOf, type Player } from '#shared/minroob/position/types.ts';
import type { MatchStore } from '../../../table/state/match-store.ts';
import type { Sitting } from '../game/sitting.ts';
import { nameSeat } from './seating.ts';

export interface InviterPorts {
  /** Stores the sitting. It comes before `send`, so that a guest never sees what a kill would lose. */
  keep(): void;
  send(news: News): void;
  /** Deals the next game, which takes a while, and gets an `Inviter` of its own. */
  rematch(): void;
}

/** The inviter's end of a visit: it grants what a seat may do, and tells the guest what both have seen. */
export class Inviter {
  readonly #sitting: Sitting;
  readonly #match: MatchStore;
  readonly #ports: InviterPorts;
  readonly #unsubscribe: () => void;
  #told: Match;
  /** How much the guest is taken to have. Its next sync puts that right. */
  #heard: Pick<Sync, 'round' | 'ply'> = { round: null, ply: 0 };
  #isChanging = false;
  #isStopped = false;

  constructor(sitting: Sitting, ports: InviterPorts) {
    this.#sitting = sitting;
    this.#match = sitting.table.match;
    this.#ports = ports;
    this.#told = this.#match.state.match;
    this.#unsubscribe = this.#match.subscribe(() => this.#followMatch());
  }

  get visit(): Invitation {
    return this.#sitting.visit as Invitation;
  }

  stop(): void {
    this.#isStopped = true;
    this.#unsubscribe();
  }

  /** The guest has connected, for the first time or again. */
  welcome(key: string, name: string): void {
    const { seat, key: known } = this.visit;
    if (known !== null) return;
    const given = name.trim();
    this.#change({ key }, () => given && nameSeat(this.#match, seat, given));
  }

  hear({ round, ply, wish, helpedIn }: Sync): void {
    const { match, isFinished } = this.#match.state;
    this.#heard = { round, ply };
    if (helpedIn === this.visit.game && match.help === 'allowed' && !isFinished)
      this.#match.note({ help: 'used' });
    if (wish) this.grant(this.visit.seat, wish);
    this.tell(wish);
  }

  /** A wish that is late, repeated or not the seat's to make does nothing. */
  grant(by: Player, wish: PlayerRequest): void {
    const { match, isFinished } = this.#match.state;
    const { game, round, asked, proposal } = this.visit;
    const isForNow = 'ply' in wish && wish.round === round && wish.ply === match.played;
    if (wish.type === 'move') {
      if (isForNow && !isFinished) this.#match.ask(by, wish.cell);
    } else if (wish.type === 'resign') {
      if (wish.game === game && !isFinished) this.#match.end({ reason: 'resigned', winner: opponentOf(by) });
    } else if (wish.type === 'answer') {
      if (proposal && wish.asked === asked) this.#answer(proposal, by, wish.isYes);
    } else if (isForNow) this.#propose({ kind: wish.kind, by }, wish.asked);
  }

  tell(heard: PlayerRequest | null = null): void {
    if (this.#isStopped) return;
    const { line, names, tally, help, hasUndone } = this.#match.state.match;
    const { secret: _secret, key: _key, computer: _computer, ...terms } = this.visit;
    const knowsRound = this.#heard.round === terms.round;
    const from = knowsRound ? Math.min(this.#heard.ply, line.steps.length) : 0;
    this.#heard = { round: terms.round, ply: line.steps.length };
    this.#ports.send({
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
      heard,
      mines: this.#sitting.shownMines,
    });
  }

  /** Two who ask for the same have agreed, even if they ask at the same moment. */
  #propose(proposal: Proposal, after: number): void {
    const { asked, proposal: open } = this.visit;
    const { kind, by } = proposal;
    if (open?.kind === kind && open.by !== by && kind !== 'take-back' && after >= asked - 1)
      this.#answer(open, by, true);
    else if (after === asked && mayPropose(this.#match.state.match, proposal))
      this.#change({ asked: asked + 1, proposal, declined: null });
  }

  /** Whoever asked can only withdraw. */
  #answer(proposal: Proposal, by: Player, isYes: boolean): void {
    const { match } = this.#match.state;
    const { round } = this.visit;
    const isOwn = by === proposal.by;
    if (!isYes) this.#change({ proposal: null, declined: isOwn ? null : proposal });
    else if (isOwn) return;
    else if (proposal.kind === 'rematch') {
      this.#change({ proposal: null });
      this.#ports.rematch();
    } else if (proposal.kind === 'take-back')
      this.#change({ proposal: null, round: round + 1 }, () =>
        this.#match.branchAt(takeBackPly(match, proposal.by), 'taken-back'),
      );
    else if (proposal.kind === 'help')
      this.#change({ proposal: null }, () => this.#match.note({ help: 'allowed' }));
    else
      this.#change({ proposal: null }, () =>
        this.#match.end({ reason: 'decided', winner: sureWinnerOf(match) as Player }),
      );
  }

  /** Marks and the review are private. A proposal lapses with the position that it was about. */
  #followMatch(): void {
    const { match, isFinished } = this.#match.state;
    const hasMoved = match.line !== this.#told.line;
    if (this.#isChanging || (!hasMoved && match.help === this.#told.help)) return;
    const stands = !hasMoved || (this.visit.proposal?.kind === 'help' && !isFinished);
    this.#change(stands ? {} : { proposal: null });
  }

  /** Makes both changes as one, so that nothing between them is stored or told. */
  #change(change: Partial<Invitation>, changeMatch?: () => unknown): void {
    this.#sitting.visit = { ...this.visit, ...change, serial: this.visit.serial + 1 };
    this.#isChanging = true;
    changeMatch?.();
    this.#isChanging = false;
    this.#told = this.#match.state.match;
    this.#ports.keep();
    this.tell();
  }
}
