import type { LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { CommandId } from '#shared/contracts/commands.ts';
import { IconButton } from '../controls/Button.tsx';
import { runCommand, useIsEnabled } from '../services/commands.ts';
import { useT } from '../services/language.ts';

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
  const t = useT();
  const isEnabled = useIsEnabled(id);
  const label = t(`command.${id}`);
  return (
    <IconButton {...look} label={label} disabled={!isEnabled} onClick={() => runCommand(id)}>
      {isNamed && <span className="tab-name">{label}</span>}
    </IconButton>
  );
});
