import { RadioTower, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../controls/Button.tsx';
import { runCommand } from '../../../services/commands.ts';
import { useT } from '../../../services/language.ts';
import { useInvitation } from './inviting.ts';
import './invite.css';

/** Shows that the app is listening for a friend, and leads to the invitation. */
export function Beacon(): ReactNode {
  const t = useT();
  const hasFailed = useInvitation(({ endpoint }) => endpoint?.ok === false);
  return (
    <IconButton
      icon={hasFailed ? TriangleAlert : RadioTower}
      className="beacon"
      label={t(hasFailed ? 'invite.failed' : 'invite.listening')}
      onClick={() => runCommand('invite')}
    />
  );
}
