import type { LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { CommandId } from '#shared/commands.ts';
import { IconButton } from '../common/Button.tsx';
import { runCommand, useIsEnabled } from './commands.ts';
import { useT } from './shell-store.ts';

interface CommandButtonProps {
  readonly id: CommandId;
  readonly icon: LucideIcon;
  readonly className?: string;
}

export const CommandButton = memo(function CommandButton({ id, ...look }: CommandButtonProps): ReactNode {
  const t = useT();
  const isEnabled = useIsEnabled(id);
  return (
    <IconButton {...look} label={t(`command.${id}`)} disabled={!isEnabled} onClick={() => runCommand(id)} />
  );
});
