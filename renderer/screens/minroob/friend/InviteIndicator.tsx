import { RadioTower, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../controls/Button.tsx';
import { useWholeState } from '../../../controls/use-observed.ts';
import { useServices, useT } from '../../../services/hooks.ts';
import { useMinroob } from '../game/context.ts';
import './indicator.css';

/** Shows that the app is listening for a friend, and leads to the invitation. */
export function InviteIndicator(): ReactNode {
  const { commands } = useServices();
  const t = useT();
  const { secret, endpoint } = useWholeState(useMinroob().games.transport);
  const joinedAt = useMinroob().current.state.game?.hosted?.invitation?.port;
  const hasFailed =
    endpoint !== null && (!endpoint.ok || (joinedAt ?? endpoint.value.port) !== endpoint.value.port);
  if (!secret) return null;
  return (
    <IconButton
      icon={hasFailed ? TriangleAlert : RadioTower}
      className="invite-indicator"
      label={t(hasFailed ? 'invite.failed' : 'invite.listening')}
      onClick={() => commands.run('invite')}
    />
  );
}
