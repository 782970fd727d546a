// Keeps the door, the inviter's end and the screen in step with the visit of the game on the table.
import { create } from 'zustand';
import type { InviteEndpoint, PlatformEvent } from '#shared/contracts/bridge.ts';
import { type Invitation, invitationOfRematch } from '#shared/minroob/match/invitation.ts';
import type { Computer } from '#shared/minroob/match/seats.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import type { Result } from '#shared/result.ts';
import { newSecret } from '../../../controls/ids.ts';
import { showNotice } from '../../../services/notices.ts';
import { bridge, onPlatform } from '../../../services/platform.ts';
import { showFriend } from '../friend/company.ts';
import { Inviter } from '../friend/inviter.ts';
import { seatGuest, unseatGuest } from '../friend/seating.ts';
import { startRematch, useCurrentGame } from '../game/current-game.ts';

/** After the end, a guest who has gone is waited for this long, in case of a rematch. */
const LINGER_MS = 2 * 60_000;

interface InviteState {
  /** Null while there is no invitation. */
  readonly secret: string | null;
  /** Null until the door has opened, or failed to. */
  readonly endpoint: Result<InviteEndpoint> | null;
}

export const useInvitation = create<InviteState>(() => ({ secret: null, endpoint: null }));

let inviter: Inviter | null = null;
let isGuestPresent = false;
let lingering: number | undefined;

function show(): void {
  clearTimeout(lingering);
  const own = inviter;
  if (!own) return void showFriend(null);
  const terms = own.visit;
  const seat = opponentOf(terms.seat);
  const presence = terms.key === null ? 'invited' : isGuestPresent ? 'here' : 'away';
  showFriend({ terms, seat, presence, pending: null, wish: (wish) => own.grant(seat, wish) });
  if (presence !== 'here' && useCurrentGame.getState().table?.match.state.isFinished)
    lingering = setTimeout(() => endVisit(null), LINGER_MS);
}

/** Also learns of addresses that have come or gone. */
export async function startInviteServer(): Promise<void> {
  if (!inviter) return;
  const { secret, key } = inviter.visit;
  const endpoint = await bridge.request('startInviteServer', { secret, key });
  if (secret !== useInvitation.getState().secret) return;
  useInvitation.setState({ endpoint });
  isGuestPresent = endpoint.ok && endpoint.value.isGuestPresent;
  show();
}

export function followGame(): void {
  const { home } = useCurrentGame.getState();
  const secret = home?.sitting.visit?.secret ?? null;
  inviter?.stop();
  inviter =
    home && secret
      ? new Inviter(home.sitting, {
          keep(): void {
            home.saving.keep();
            show();
          },
          send: (news) => void bridge.request('tellGuest', JSON.stringify(news)),
          rematch: () =>
            startRematch(home.sitting.table, {
              nextVisit: () => home.sitting.visit && invitationOfRematch(home.sitting.visit),
            }),
        })
      : null;
  if (secret !== useInvitation.getState().secret) {
    isGuestPresent = false;
    useInvitation.setState({ secret, endpoint: null });
    void (secret ? startInviteServer() : bridge.request('stopInviteServer', null));
  } else if (home && inviter) {
    home.saving.keep();
    inviter.tell();
  }
  show();
}

function onGuest(event: PlatformEvent): void {
  if (event.type === 'guest-said') inviter?.hear(event.sync);
  if (event.type !== 'guest-came' && event.type !== 'guest-went') return;
  isGuestPresent = event.type === 'guest-came';
  if (event.type === 'guest-came' && inviter?.visit.key === null) {
    inviter.welcome(event.key, event.name);
    showNotice({ code: 'guestJoined' });
  } else if (isGuestPresent) inviter?.tell();
  show();
}

/** With a new link, which ends any earlier one. A finished game gives way to its rematch. */
export function invite(onInvited: () => void): void {
  const { table, home } = useCurrentGame.getState();
  const earlier = home?.sitting.visit;
  const onStarted = (): void => {
    inviteToCurrentGame(earlier);
    onInvited();
  };
  if (table?.match.state.isFinished) startRematch(table, { onStarted });
  else onStarted();
}

function inviteToCurrentGame(earlier: Invitation | undefined): void {
  const { home } = useCurrentGame.getState();
  if (!home) return;
  inviter?.stop();
  seatGuest(home.sitting, newSecret(), earlier);
  home.saving.keep();
  followGame();
}

export function endVisit(computer: Computer | null): void {
  const { home } = useCurrentGame.getState();
  if (!home?.sitting.visit) return;
  inviter?.stop();
  unseatGuest(home.sitting, computer);
  home.saving.keep();
  followGame();
}

useCurrentGame.subscribe(followGame);
onPlatform(onGuest);
