import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { MODES } from '#shared/blocks/state.ts';
import { Button } from '../../controls/Button.tsx';
import { useT } from '../../services/language.ts';
import { useShownMode } from './blocks-store.ts';
import { chooseMode, showModes } from './session.ts';

/** Buttons and not radios, since the arrow keys are the game's. */
export function ModeSwitch(): ReactNode {
  const [t, shown] = [useT(), useShownMode()];
  return (
    <fieldset className="switch mode-switch" aria-label={t('blocks.mode')}>
      {MODES.map((mode) => (
        <Button key={mode} look="quiet" aria-pressed={mode === shown} onClick={() => chooseMode(mode)}>
          {t(`blocks.${mode}`)}
        </Button>
      ))}
    </fieldset>
  );
}

/** Stands in for the switch where there is no room for it. */
export function ModeButton(): ReactNode {
  const [t, shown] = [useT(), useShownMode()];
  return (
    <Button className="mode-button" icon={ChevronDown} title={t('blocks.changeMode')} onClick={showModes}>
      {t(`blocks.${shown}`)}
    </Button>
  );
}
