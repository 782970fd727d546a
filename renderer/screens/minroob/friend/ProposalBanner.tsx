import type { ReactNode } from 'react';
import type { Proposal } from '#shared/minroob/match/invitation.ts';
import { takeBackPly } from '#shared/minroob/match/invitation.ts';
import type { MatchState } from '#shared/minroob/match/match-store.ts';
import { shownNames } from '#shared/minroob/match/names.ts';
import { isGuestsPage, proposalBy, rightsOf } from '#shared/minroob/match/rights.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import { Button } from '../../../controls/Button.tsx';
import { classNames } from '../../../controls/class-names.ts';
import { useWholeState } from '../../../controls/use-observed.ts';
import { useNavigation, useT } from '../../../services/hooks.ts';
import type { Table } from '../../../table/state/table.ts';
import { useMinroob } from '../game/context.ts';
import './proposal.css';

/** The proposal to show: the other's while it awaits an answer, or else one's own. */
export function shownProposal(state: MatchState): Proposal | null {
  const { friend } = state;
  const rights = friend && rightsOf(state, friend.seat);
  if (!friend || !rights) return null;
  return rights.answer
    ? friend.invitation.proposal
    : rights.withdraw
      ? proposalBy(friend, friend.seat)
      : null;
}

/** What one player has asked of the other, until it is answered. */
export function ProposalLine({ table, className }: { table: Table; className?: string }): ReactNode {
  const t = useT();
  const state = useWholeState(table.match);
  const [{ friend, match }, proposal] = [state, shownProposal(state)];
  if (!friend || !proposal) return null;
  const name = shownNames(match, t)[opponentOf(friend.seat) - 1];
  const answer = (isYes: boolean): void => table.client.act({ type: 'answer', isYes });
  const isOwn = proposal.by === friend.seat;
  const count = match.line.steps.length - 1 - takeBackPly(match, proposal.by);
  return (
    // Its buttons are new with each proposal, so that a press meant for one cannot answer the next.
    <div
      key={isOwn ? 'own' : friend.invitation.asked}
      className={classNames('proposal', className)}
      role={isOwn ? 'status' : 'alert'}
    >
      <p>
        {t(isOwn ? `friend.asked-${proposal.kind}` : `friend.asks-${proposal.kind}`, { name, count })}{' '}
        {friend.presence === 'away' &&
          (isGuestsPage(friend) ? t('guest.reconnecting') : t('invite.away', { name }))}
      </p>
      {isOwn ? (
        <Button onClick={() => table.client.act({ type: 'withdraw' })}>{t('friend.withdraw')}</Button>
      ) : (
        <div className="row">
          <Button look="primary" onClick={() => answer(true)}>
            {t('friend.accept')}
          </Button>
          <Button onClick={() => answer(false)}>{t('friend.decline')}</Button>
        </div>
      )}
    </div>
  );
}

/** A proposal stands in the dock. Where that is out of sight or reach, it stands among the notices. */
export function ProposalBanner(): ReactNode {
  const { game } = useWholeState(useMinroob().current);
  const isAway = useNavigation(({ screen, dialog }) => screen !== 'minroob' || dialog !== null);
  return game && isAway && <ProposalLine table={game.table} className="notice card offer" />;
}
