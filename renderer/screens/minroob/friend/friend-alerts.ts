import type { FriendState, MatchState, MatchStore } from '#shared/minroob/match/match-store.ts';
import { shownNames } from '#shared/minroob/match/names.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import type { Services } from '../../../services/services.ts';
import { chime } from '../../../services/synth.ts';

/** After the sound of the other's move. */
const YOUR_TURN = chime([76, 81], 0.12, 0.5, 0.4);
const KNOCK = chime([67, 67], 0.14, 0.2);

/** Tells the player at either end of a friend's game, on whatever screen, of their turn and of requests. */
export class FriendAlerts {
  readonly #services: Services;
  #unsubscribe: (() => void) | undefined;
  #wasOurTurn = false;
  #before: FriendState | null = null;

  constructor(services: Services) {
    this.#services = services;
  }

  follow(store: MatchStore): void {
    this.#unsubscribe?.();
    this.#unsubscribe = store.subscribe(() => this.#update(store.state));
    this.#update(store.state);
  }

  #update(state: MatchState): void {
    const [{ friend }, before] = [state, this.#before];
    this.#before = friend;
    this.#tellTurn(state);
    if (!friend || !before || friend === before) return;
    if (before.presence === 'invited' && friend.presence === 'here')
      this.#services.notices.show({ code: 'guestJoined' });
    this.#tellProposal(state, friend, before);
  }

  #tellTurn({ friend, scene }: MatchState): void {
    const isPlaying = friend?.presence === 'here' || friend?.presence === 'away';
    const isOurTurn = isPlaying && scene.outcome === null && scene.turn === friend.seat;
    if (isOurTurn === this.#wasOurTurn) return;
    this.#wasOurTurn = isOurTurn;
    void this.#services.bridge.request('showTurn', isOurTurn);
    if (isOurTurn) this.#services.synth.play(YOUR_TURN);
  }

  #tellProposal({ match }: MatchState, { terms, seat }: FriendState, { terms: before }: FriendState): void {
    const { notices, synth, language } = this.#services;
    const values = { name: shownNames(match, language.state.t)[opponentOf(seat) - 1] };
    const isNew = terms.asked > before.asked;
    // An answer left beside the next request would seem to be about that.
    if (isNew) for (const code of ['agreed', 'declined'] as const) notices.dismissAll(code);
    if (isNew && terms.proposal?.by === opponentOf(seat)) synth.play(KNOCK);
    if (terms.declined?.by === seat && (!before.declined || isNew))
      notices.show({ code: 'declined', values });
    else if (before.proposal?.by === seat && !terms.proposal) {
      const isGranted = before.proposal.kind === 'help' ? match.help !== 'off' : terms.round > before.round;
      if (isGranted) notices.show({ code: 'agreed', values });
    }
  }
}
