import type { LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { CommandId } from '#shared/contracts/commands.ts';
import { IconButton } from '../controls/Button.tsx';
import { useIsEnabled, useServices, useT } from '../services/hooks.ts';

interface CommandButtonProps {
  readonly id: CommandId;
  readonly icon: LucideIcon;
  readonly className?: string;
  /** Its name is written out where there is room. */
  readonly isNamed?: boolean;
}

export const CommandButton = memo(function CommandButton({
  id,
  isNamed,
  ...look
}: CommandButtonProps): ReactNode {
  const { commands } = useServices();
  const t = useT();
  const isEnabled = useIsEnabled(id);
  const label = t(`command.${id}`);
  return (
    <IconButton {...look} label={label} disabled={!isEnabled} onClick={() => commands.run(id)}>
      {isNamed && <span className="tab-name">{label}</span>}
    </IconButton>
  );
});
