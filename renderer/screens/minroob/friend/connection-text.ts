import type { FriendState } from '#shared/minroob/match/match-store.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import type { TableView } from '../../../table/view/use-table-view.ts';

/** Why the other person is not at the table; null if they are. */
export function connectionText(
  friend: FriendState | null,
  { scene, names, theme: { t } }: TableView,
  isGuest: boolean,
): string | null {
  if (!friend) return null;
  const name = names[opponentOf(friend.seat) - 1];
  if (friend.absence) return t(`friend.${friend.absence}`, { name });
  if (friend.presence === 'here') return null;
  if (friend.presence === 'away' && isGuest)
    return t(friend.pending ? 'guest.willSend' : 'guest.reconnecting');
  const isOurMove = friend.presence === 'away' && scene.turn === friend.seat;
  return t(isOurMove ? 'friend.awayYourMove' : `friend.${friend.presence}About`, { name });
}
