import { countedFromOne } from '#shared/minroob/geometry/shape.ts';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import type { FriendState } from '#shared/minroob/match/match-store.ts';
import { isGuestsPage } from '#shared/minroob/match/rights.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import type { TableDisplay } from '../../../table/display/use-table-display.ts';

/** Why the other person is not at the table; null if they are. */
export function connectionText(
  friend: FriendState | null,
  { scene, axis, names, theme: { t } }: TableDisplay,
): string | null {
  if (!friend) return null;
  const name = names[opponentOf(friend.seat) - 1];
  const { presence, absence, pending } = friend;
  if (presence === 'away' && isGuestsPage(friend)) {
    const move = pending.find((request) => request.type === 'move');
    const waiting = move
      ? t('guest.moveWaits', countedFromOne(shownPlace(scene.shape, axis, move.cell)))
      : pending.length > 0
        ? t('guest.willSend')
        : '';
    return `${absence ? t('friend.silent', { name }) : t('guest.reconnecting')} ${waiting}`;
  }
  if (absence) return t(`friend.${absence}`, { name });
  if (presence === 'here') return null;
  const isOurMove = presence === 'away' && scene.outcome === null && scene.turn === friend.seat;
  return t(
    isOurMove
      ? 'friend.awayYourMove'
      : scene.outcome !== null && presence === 'away'
        ? 'invite.away'
        : `friend.${presence}About`,
    { name },
  );
}
