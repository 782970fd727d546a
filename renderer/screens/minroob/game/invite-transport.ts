import type { GuestEvent, InviteEndpoint } from '#shared/contracts/bridge.ts';
import type { Parting } from '#shared/contracts/guest.ts';
import type { GuestServer } from '#shared/hosting/hosted-games.ts';
import type { Invitation } from '#shared/minroob/match/invitation.ts';
import { Observable } from '#shared/observable.ts';
import type { Result } from '#shared/result.ts';
import { newSecret } from '../../../controls/ids.ts';
import type { Services } from '../../../services/services.ts';

interface ServerState {
  /** Null while there is no invitation. */
  readonly secret: string | null;
  /** Null until the server has started, or failed to. */
  readonly endpoint: Result<InviteEndpoint> | null;
}

/** The way to a guest, through the platform's server. It outlasts a rematch. */
export class InviteTransport extends Observable<ServerState> implements GuestServer {
  readonly newSecret = newSecret;
  readonly #services: Services;
  readonly #onEvent: (event: GuestEvent) => void;

  constructor(services: Services, onEvent: (event: GuestEvent) => void) {
    super({ secret: null, endpoint: null });
    this.#services = services;
    this.#onEvent = onEvent;
    services.platformEvents.on((event) => {
      if (event.type === 'guest-came' || event.type === 'guest-went' || event.type === 'guest-said')
        onEvent(event);
    });
  }

  showLink(): void {
    this.#services.navigation.showScreen('minroob');
    this.#services.navigation.openDialog('invite');
  }

  /** Asking again learns of addresses that have come or gone. */
  async serve(invitation: Invitation | null, why: Parting = 'left'): Promise<void> {
    const { bridge } = this.#services;
    const secret = invitation?.secret ?? null;
    const isNew = secret !== this.state.secret;
    if (isNew) {
      const wasServing = this.state.secret !== null;
      this.set({ secret, endpoint: null });
      if (wasServing) await bridge.request('stopInviteServer', why);
    }
    if (!invitation || secret !== this.state.secret) return;
    const { key, port } = invitation;
    const endpoint = await bridge.request('startInviteServer', { secret: invitation.secret, key, port });
    if (secret !== this.state.secret) return;
    this.set({ endpoint });
    // After a reload of this page, the guest may be there already.
    if (isNew && endpoint.ok && endpoint.value.isGuestPresent && key)
      this.#onEvent({ type: 'guest-came', key, name: '', port: endpoint.value.port });
  }
}
