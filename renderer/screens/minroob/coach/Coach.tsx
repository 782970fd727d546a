import { CircleHelp, Lightbulb, Percent } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Step } from '#shared/minroob/line.ts';
import { shownPlace } from '#shared/minroob/slice.ts';
import { Button } from '../../../controls/Button.tsx';
import { runCommand, useIsEnabled } from '../../../services/commands.ts';
import { useT } from '../../../services/language.ts';
import { describeRun } from '../../../table/players/telling.ts';
import { shownLayers } from '../../../table/stage/arrangement.ts';
import { useLayerView, useTable } from '../../../table/state/use-table.ts';
import type { TableView } from '../../../table/view/use-table-view.ts';
import { usePanel } from '../game/panel-store.ts';
import { askWhy } from './help-store.ts';
import type { Coaching } from './use-coaching.ts';
import '../../../table/side/coach.css';

/** Hint and odds, and a line on what they or the computer have to say. */
export function Coach({ view, coaching }: { view: TableView; coaching: Coaching }): ReactNode {
  const t = useT();
  const { scene, axis, names, layer } = view;
  const { odds, computersRun } = coaching;
  const showsOdds = usePanel(({ showsOdds }) => showsOdds);
  const canHint = useIsEnabled('hint');
  const table = useTable();
  const shown = shownLayers(useLayerView(), scene.n, layer);
  const layerOf = ({ cell }: Step): number => shownPlace(scene.n, axis, cell).layer;
  // Show goes round the layers that hold the run.
  const unseen = computersRun
    .filter((step) => !shown.includes(layerOf(step)))
    .sort((a, b) => layerOf(a) - layerOf(b));
  const next = unseen.find((step) => layerOf(step) > layer) ?? unseen.at(0);

  function message(): string {
    if (computersRun.length > 0) return describeRun(computersRun, { n: scene.n, axis, names }, t);
    if (showsOdds && odds) return t(odds.isExact ? 'hint.oddsExact' : 'hint.oddsEstimated');
    return t(showsOdds ? 'game.thinking' : 'hint.offer');
  }

  return (
    <section className="coach card" aria-label={t('hint.title')}>
      <div className="coach-line">
        <p>{message()}</p>
        {next && (
          <Button look="primary" title={t('command.last-move')} onClick={() => table.view.lookAt(next.cell)}>
            {t('hint.show')}
          </Button>
        )}
      </div>
      <div className="coach-buttons">
        <Button icon={Lightbulb} disabled={!canHint} onClick={() => runCommand('hint')}>
          {t('command.hint')}
        </Button>
        <Button icon={Percent} aria-pressed={showsOdds} onClick={() => runCommand('toggle-odds')}>
          {t('hint.odds')}
        </Button>
        <Button icon={CircleHelp} onClick={() => askWhy(table, null)}>
          {t('command.why')}
        </Button>
      </div>
    </section>
  );
}
