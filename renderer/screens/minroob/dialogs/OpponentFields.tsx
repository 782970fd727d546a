import type { ReactNode } from 'react';
import { LEVELS } from '#shared/minroob/levels.ts';
import type { Computer } from '#shared/minroob/seats.ts';
import { Group, Segments } from '../../../controls/fields.tsx';
import { useT } from '../../../services/language.ts';
import { usePlatform } from '../../../services/platform.ts';
import { Standings } from '../panels/Standings.tsx';

const OPPONENTS = ['person', 'friend', ...LEVELS] as const;

interface OpponentFieldsProps {
  readonly computer: Computer | null;
  readonly invites: boolean;
  readonly onChange: (computer: Computer | null, invites: boolean) => void;
}

export function OpponentFields({ computer, invites, onChange }: OpponentFieldsProps): ReactNode {
  const t = useT();
  const chosen = invites ? 'friend' : (computer?.level ?? 'person');
  const isOnSite = usePlatform(({ platform }) => platform === 'web');

  return (
    <Group title={t('setup.opponent')}>
      <Segments
        options={OPPONENTS}
        value={chosen}
        labelOf={(opponent) => t(`level.${opponent}`)}
        onChange={(level) =>
          onChange(
            level === 'person' || level === 'friend' ? null : { seat: computer?.seat ?? 2, level },
            level === 'friend',
          )
        }
      />
      <p className="opponent-note muted">
        {t(invites && isOnSite ? 'problem.siteCannotInvite' : `level.${chosen}About`)}{' '}
        {computer && (
          <b>
            <Standings level={computer.level} />
          </b>
        )}
      </p>
    </Group>
  );
}
