import { ChevronDown, ChevronUp, Columns3, Grid2x2, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { memo } from 'react';
import { LAYER_VIEWS } from '#shared/data/settings.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import type { PublicStart } from '#shared/minroob/rules/line.ts';
import { modeOf } from '#shared/minroob/rules/modes.ts';
import { IconButton } from '../../controls/Button.tsx';
import { CommandButton } from '../../frame/CommandButton.tsx';
import { useServices, useT } from '../../services/hooks.ts';
import { aboutRules, modeText } from '../players/rules-text.ts';
import { chooseView } from '../state/table-commands.ts';
import { useLayerView } from '../state/use-table.ts';

const VIEW_ICONS = { one: Square, three: Columns3, all: Grid2x2 };

interface StageBarProps {
  readonly n: number;
  readonly layer: number;
  readonly axis: Axis;
  /** Null in a puzzle. */
  readonly start: PublicStart | null;
}

/** Beside the boards: the rules, the viewed layer, and the switch between views. */
export const StageBar = memo(function StageBar({ n, layer, axis, start }: StageBarProps): ReactNode {
  const t = useT();
  const { settings } = useServices();
  const chosen = useLayerView();

  return (
    <div className="stage-bar">
      <p className="rules-note caption" title={start ? aboutRules(start.rules, t) : undefined}>
        {start && modeText(modeOf(start), t)}
      </p>
      <div className="layer-stepper">
        <CommandButton id="previous-layer" icon={ChevronUp} />
        <span>{t('game.layerOf', { number: layer + 1, n })}</span>
        {axis !== 'layer' && <span className="muted">{t(`cube.by-${axis}`)}</span>}
        <CommandButton id="next-layer" icon={ChevronDown} />
      </div>
      <fieldset className="switch view-switch" aria-label={t('game.layers')}>
        {LAYER_VIEWS.map((id) => (
          <IconButton
            key={id}
            icon={VIEW_ICONS[id]}
            label={t(`command.view-${id}`)}
            aria-pressed={id === chosen}
            onClick={() => chooseView(settings, id)}
          />
        ))}
      </fieldset>
    </div>
  );
});
