import type { GuestEvent, InviteEndpoint } from '#shared/contracts/bridge.ts';
import type { News, Parting } from '#shared/contracts/guest.ts';
import type { GuestTransport } from '#shared/hosting/inviter.ts';
import type { Invitation } from '#shared/minroob/match/invitation.ts';
import { Emitter, Observable } from '#shared/observable.ts';
import type { Result } from '#shared/result.ts';
import type { Services } from '../../../services/services.ts';

interface ServerState {
  /** Null while there is no invitation. */
  readonly secret: string | null;
  /** Null until the server has started, or failed to. */
  readonly endpoint: Result<InviteEndpoint> | null;
}

/** The way to a guest, through the platform's server. It outlasts a rematch. */
export class InviteTransport extends Observable<ServerState> implements GuestTransport {
  readonly events = new Emitter<GuestEvent>();
  isGuestPresent = false;
  readonly #bridge: Services['bridge'];

  constructor({ bridge, platformEvents }: Services) {
    super({ secret: null, endpoint: null });
    this.#bridge = bridge;
    platformEvents.on((event) => {
      if (event.type === 'guest-came' || event.type === 'guest-went' || event.type === 'guest-said')
        this.#hear(event);
    });
  }

  send(news: News): void {
    void this.#bridge.request('tellGuest', JSON.stringify(news));
  }

  /** Listens for this invitation's guest, or for nobody. Asking again learns of addresses that have come or gone. */
  async serve(invitation: Invitation | null, why: Parting = 'left'): Promise<void> {
    const secret = invitation?.secret ?? null;
    if (secret !== this.state.secret) {
      const wasServing = this.state.secret !== null;
      this.set({ secret, endpoint: null });
      this.#hear({ type: 'guest-went' });
      if (wasServing) await this.#bridge.request('stopInviteServer', why);
    }
    if (!invitation || secret !== this.state.secret) return;
    const endpoint = await this.#bridge.request('startInviteServer', {
      secret: invitation.secret,
      key: invitation.key,
      port: invitation.port,
    });
    if (secret !== this.state.secret) return;
    this.set({ endpoint });
    // After a reload of this page, the guest may be there already.
    if (endpoint.ok && endpoint.value.isGuestPresent && !this.isGuestPresent && invitation.key)
      this.#hear({ type: 'guest-came', key: invitation.key, name: '', port: endpoint.value.port });
  }

  #hear(event: GuestEvent): void {
    if (event.type !== 'guest-said') this.isGuestPresent = event.type === 'guest-came';
    this.events.emit(event);
  }
}
