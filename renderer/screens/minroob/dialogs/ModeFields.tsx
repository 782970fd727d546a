import type { ReactNode } from 'react';
import { MODE_IDS, MODES, type Mode, modeIdOf } from '#shared/minroob/rules/modes.ts';
import { Choice, Group } from '../../../controls/fields.tsx';
import { useT } from '../../../services/hooks.ts';

export function ModeFields({ mode, onChange }: { mode: Mode; onChange: (mode: Mode) => void }): ReactNode {
  const t = useT();
  return (
    <Group title={t('setup.way')}>
      <div className="modes">
        {MODE_IDS.map((id) => (
          <Choice
            key={id}
            name="mode"
            aria-label={t(`mode.${id}`)}
            aria-describedby={`about-mode-${id}`}
            checked={id === modeIdOf(mode)}
            data-first-focus={id === modeIdOf(mode) || undefined}
            onChoose={() => onChange(MODES[id])}
          >
            <span>
              {t(`mode.${id}`)} {id === 'open' && <em>{t('setup.recommended')}</em>}
            </span>
            <small id={`about-mode-${id}`}>{t(`mode.${id}About`)}</small>
          </Choice>
        ))}
      </div>
    </Group>
  );
}
