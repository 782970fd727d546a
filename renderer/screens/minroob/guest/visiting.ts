import { create } from 'zustand';
import type { Refusal, ToGuest } from '#shared/contracts/guest.ts';
import type { GuestData } from '#shared/data/guest-data.ts';
import { secretSchema } from '#shared/minroob/match/schemas.ts';
import { NO_DATED_MARKS } from '#shared/minroob/position/marks.ts';
import type { StoredDocument } from '#shared/store/document.ts';
import { once } from '#shared/values.ts';
import { newSecret } from '../../../controls/ids.ts';
import { suggestView } from '../../../table/stage/suggest-view.ts';
import { showFriend } from '../friend/company.ts';
import { Guest } from '../friend/guest.ts';
import { useCurrentGame } from '../game/current-game.ts';
import { followTables } from '../start-minroob.ts';
import { Connection, fetchWholePage } from './connection.ts';

interface Visiting {
  readonly stage: 'connecting' | 'vacant' | 'seated' | Refusal;
  /** The one given last time. */
  readonly name: string;
  readonly join: (name: string) => void;
}

export const useVisiting = create<Visiting>(() => ({ stage: 'connecting', name: '', join: () => {} }));

/** Starts a guest's page, for the invitation with this secret. */
export function startVisit(secret: string, pass: StoredDocument<GuestData>): void {
  const key = pass.value.key ?? newSecret();
  const keepPage = once(() => fetchWholePage().catch(() => {}));
  let [isAtTable, isHeard] = [false, false];
  const guest = new Guest(pass, { send: (sync) => isAtTable && connection.send(sync), changed: show });

  function show(): void {
    const { table, terms, pending } = guest;
    if (!table || !terms) return;
    if (table !== useCurrentGame.getState().table) {
      suggestView(table.scene.shape);
      useCurrentGame.setState({ table, session: () => guest.session() });
    }
    const presence = useVisiting.getState().stage !== 'seated' ? 'left' : isHeard ? 'here' : 'away';
    showFriend({ terms, seat: terms.seat, presence, pending, wish: (wish) => guest.wish(wish) });
    void keepPage();
  }

  function greet(): void {
    const { joined, name } = pass.value;
    isAtTable = joined === secret;
    connection.send({ type: 'hello', secret, key, name: isAtTable ? name : null });
    guest.connected();
  }

  function hear(message: ToGuest): void {
    if (message.type === 'news') {
      const wasHeard = isHeard;
      [isHeard, isAtTable] = [true, true];
      useVisiting.setState({ stage: 'seated' });
      guest.hear(message);
      if (!wasHeard) show();
    } else if (message.type === 'vacant') useVisiting.setState({ stage: 'vacant' });
    else {
      connection.close();
      // To someone who is at the table, a link that has ended is an inviter who has left.
      useVisiting.setState({ stage: guest.table && message.why === 'unknown' ? 'left' : message.why });
      show();
    }
  }

  const connection = new Connection({
    opened: greet,
    heard: hear,
    closed(): void {
      isHeard = false;
      show();
    },
    beat(): boolean {
      guest.sync();
      return isAtTable;
    },
  });

  function join(name: string): void {
    pass.change({ key, name, joined: secret, game: 0, marks: NO_DATED_MARKS, wish: null });
    useVisiting.setState({ stage: 'connecting' });
    greet();
  }

  followTables();
  useVisiting.setState({ name: pass.value.name, join });
  if (!secretSchema.safeParse(secret).success) hear({ type: 'refused', why: 'unknown' });
}
