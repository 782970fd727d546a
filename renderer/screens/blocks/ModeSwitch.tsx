import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { MODES } from '#shared/blocks/state.ts';
import { Button } from '../../controls/Button.tsx';
import { useT } from '../../services/hooks.ts';
import { useBlocksSession, useShownMode } from './blocks-context.ts';

/** Buttons and not radios, since the arrow keys are the game's. */
export function ModeSwitch(): ReactNode {
  const session = useBlocksSession();
  const [t, shown] = [useT(), useShownMode()];
  return (
    <fieldset className="switch mode-switch" aria-label={t('blocks.mode')}>
      {MODES.map((mode) => (
        <Button
          key={mode}
          look="quiet"
          aria-pressed={mode === shown}
          onClick={() => session.chooseMode(mode)}
        >
          {t(`blocks.${mode}`)}
        </Button>
      ))}
    </fieldset>
  );
}

/** Stands in for the switch where there is no room for it. */
export function ModeButton(): ReactNode {
  const session = useBlocksSession();
  const [t, shown] = [useT(), useShownMode()];
  return (
    <Button
      className="mode-button"
      icon={ChevronDown}
      title={t('blocks.changeMode')}
      onClick={() => session.showModes()}
    >
      {t(`blocks.${shown}`)}
    </Button>
  );
}
