import type { GuestData } from '#shared/data/guest-data.ts';
import { sessionOf } from '#shared/data/session.ts';
import { saveOfGuest } from '#shared/hosting/guest-client.ts';
import { Joining } from '#shared/hosting/joining.ts';
import type { StoredDocument } from '#shared/store/document.ts';
import { once } from '#shared/values.ts';
import { newSecret } from '../../../controls/ids.ts';
import type { CurrentGame } from '../game/current-game.ts';
import { Connection, fetchWholePage } from './guest-connection.ts';

/** Joins an invitation, and puts each of its games on the screen. */
export function startGuest(current: CurrentGame, secret: string, data: StoredDocument<GuestData>): Joining {
  const joining = new Joining(secret, { data, newSecret, connect: (listener) => new Connection(listener) });
  const keepPage = once(() => fetchWholePage().catch(() => {}));
  joining.client.subscribe(({ game }) => {
    if (!game) return;
    const { lastMove } = game.match.state.scene;
    const table = current.showRemote(game, (layer) => {
      const save = saveOfGuest(game, layer);
      return save && sessionOf('guest', save);
    });
    if (lastMove) table.view.lookAt(lastMove.cell);
    // They may have been away when it ended.
    if (table.scene.outcome !== null) table.view.set({ closedOn: table.scene });
    void keepPage();
  });
  return joining;
}
