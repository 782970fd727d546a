import type { ReactNode } from 'react';
import { LEVELS } from '#shared/minroob/match/levels.ts';
import type { Computer } from '#shared/minroob/match/seats.ts';
import { Choice, Group } from '../../../controls/fields.tsx';
import { useServices, useT } from '../../../services/hooks.ts';
import { LadderStep } from '../../../table/players/LadderStep.tsx';
import { LevelRecordText } from '../panels/LevelRecordText.tsx';

const PEOPLE = ['person', 'friend'] as const;

interface OpponentFieldsProps {
  readonly computer: Computer | null;
  readonly invites: boolean;
  readonly onChange: (computer: Computer | null, invites: boolean) => void;
}

export function OpponentFields({ computer, invites, onChange }: OpponentFieldsProps): ReactNode {
  const { platform } = useServices();
  const t = useT();
  const chosen = invites ? 'friend' : (computer?.level ?? 'person');
  const isOnSite = platform.name === 'web';

  const choose = (level: typeof chosen): void =>
    onChange(
      level === 'person' || level === 'friend' ? null : { seat: computer?.seat ?? 2, level },
      level === 'friend',
    );

  return (
    <Group title={t('setup.opponent')}>
      <div className="opponents">
        <div className="ladder">
          {LEVELS.map((level) => (
            <Choice key={level} name="opponent" checked={level === chosen} onChoose={() => choose(level)}>
              <LadderStep level={level} mood={level === chosen ? 'glad' : 'calm'} />
            </Choice>
          ))}
        </div>
        <div className="people">
          {PEOPLE.map((person) => (
            <Choice key={person} name="opponent" checked={person === chosen} onChoose={() => choose(person)}>
              {t(`level.${person}`)}
            </Choice>
          ))}
        </div>
      </div>
      <p className="opponent-about muted">
        {t(invites && isOnSite ? 'problem.siteCannotInvite' : `level.${chosen}About`)}{' '}
        {computer && (
          <b>
            <LevelRecordText level={computer.level} />
          </b>
        )}
      </p>
    </Group>
  );
}
