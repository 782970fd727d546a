import { FATES } from '#shared/minroob/match/invitation.ts';
import type { FriendState, MatchReader, MatchState } from '#shared/minroob/match/match-store.ts';
import { shownNames } from '#shared/minroob/match/names.ts';
import { isSureOfTurn } from '#shared/minroob/match/rights.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import type { Services } from '../../../services/services.ts';
import { chime } from '../../../services/synth.ts';
import { outcomeText, resignationText } from '../../../table/players/move-text.ts';

/** After the sound of the other's move. */
const YOUR_TURN = chime([76, 81], 0.12, 0.5, 0.4);
const KNOCK = chime([67, 67], 0.14, 0.2);

/** Tells the player at either end of a friend's game, on whatever screen, of their turn and of requests. */
export class FriendAlerts {
  readonly #services: Services;
  #unsubscribe: (() => void) | undefined;
  #wasOurTurn = false;
  #before: MatchState | null = null;

  constructor(services: Services) {
    this.#services = services;
  }

  follow(store: MatchReader): void {
    this.#unsubscribe?.();
    this.#unsubscribe = store.subscribe(() => this.#update(store.state));
    store.events.on(
      ({ type }) => type === 'move-dropped' && this.#services.notices.show({ code: 'moveDropped' }),
    );
    this.#update(store.state);
  }

  #update(state: MatchState): void {
    const [{ friend }, before, wasFinished] = [state, this.#before?.friend, this.#before?.isFinished];
    this.#before = state;
    this.#tellTurn(state);
    if (friend && state.isFinished && !wasFinished) this.#tellEnd(state);
    if (!friend || friend === before) return;
    if (before?.presence === 'invited' && friend.presence === 'here')
      this.#services.notices.show({ code: 'guestJoined' });
    this.#tellProposal(state, friend, before);
  }

  #tellTurn(state: MatchState): void {
    const isOurTurn = state.friend !== null && state.friend.presence !== 'invited' && isSureOfTurn(state);
    if (isOurTurn === this.#wasOurTurn) return;
    this.#wasOurTurn = isOurTurn;
    void this.#services.bridge.request('showTurn', isOurTurn);
    if (isOurTurn) this.#services.synth.play(YOUR_TURN);
  }

  #tellEnd({ match, scene }: MatchState): void {
    const { notices, navigation, language } = this.#services;
    const { t } = language.state;
    const names = shownNames(match, t);
    if (navigation.state.screen !== 'minroob' && scene.outcome !== null)
      notices.show({
        code: 'friendGameEnded',
        values: { result: resignationText(match.line, names, t) ?? outcomeText(scene.outcome, names, t) },
      });
  }

  #tellProposal(
    { match }: MatchState,
    { invitation, seat, fate }: FriendState,
    before?: FriendState | null,
  ): void {
    const { notices, synth, language, platform } = this.#services;
    const isNew = Boolean(before) && invitation.asked > Number(before?.invitation.asked);
    // An answer left beside the next request would seem to be about that.
    if (isNew) for (const code of FATES) notices.dismissAll(code);
    if (isNew && invitation.proposal?.by === opponentOf(seat)) synth.play(KNOCK);
    // A guest may have been away when it was settled, and an inviter never is.
    if (fate && (before || platform.isGuestPage) && fate.serial !== before?.fate?.serial)
      notices.show({
        code: fate.fate,
        values: { name: shownNames(match, language.state.t)[opponentOf(seat) - 1] },
      });
  }
}
