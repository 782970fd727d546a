import type { ReactNode } from 'react';
import { LEVELS } from '#shared/minroob/levels.ts';
import type { Computer } from '#shared/minroob/seats.ts';
import { Group, Segments } from '../../../controls/fields.tsx';
import { useT } from '../../../services/language.ts';
import { Standings } from '../panels/Standings.tsx';

const OPPONENTS = ['person', ...LEVELS] as const;

interface OpponentFieldsProps {
  readonly computer: Computer | null;
  readonly onChange: (change: { computer: Computer | null }) => void;
}

export function OpponentFields({ computer, onChange }: OpponentFieldsProps): ReactNode {
  const t = useT();

  return (
    <Group title={t('setup.opponent')}>
      <Segments
        options={OPPONENTS}
        value={computer?.level ?? 'person'}
        labelOf={(opponent) => t(`level.${opponent}`)}
        onChange={(level) =>
          onChange({ computer: level === 'person' ? null : { seat: computer?.seat ?? 2, level } })
        }
      />
      <p className="opponent-note muted">
        {t(`level.${computer?.level ?? 'person'}About`)}{' '}
        {computer && (
          <b>
            <Standings level={computer.level} />
          </b>
        )}
      </p>
    </Group>
  );
}
