import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { MARKS } from '#shared/minroob/position/marks.ts';
import { Button } from '../../../controls/Button.tsx';
import { useIsTouch } from '../../../controls/use-media.ts';
import { useServices, useSetting, useT } from '../../../services/hooks.ts';
import { Token } from '../../../table/players/Token.tsx';

/** How calls are made with what the player has in hand. */
export function useCallsText(): string {
  const t = useT();
  const [isTouch, swapsCalls] = [useIsTouch(), useSetting('swapsCalls')];
  return t(isTouch ? 'puzzle.byTouch' : swapsCalls ? 'puzzle.bySwappedMouse' : 'puzzle.byMouse');
}

/** What a tap or a click says. */
export function CallSwitch(): ReactNode {
  const { settings } = useServices();
  const t = useT();
  const swapsCalls = useSetting('swapsCalls');
  return (
    <fieldset className="switch call-switch" aria-label={t('puzzle.pressSays')} title={t('puzzle.pressSays')}>
      {MARKS.map((says) => (
        <Button
          key={says}
          look="quiet"
          icon={says === 'safe' ? Check : undefined}
          aria-pressed={swapsCalls === (says === 'safe')}
          onClick={() => settings.change({ swapsCalls: says === 'safe' })}
        >
          {says === 'mine' && <Token player={1} />}
          {t(`puzzle.${says}`)}
        </Button>
      ))}
    </fieldset>
  );
}
