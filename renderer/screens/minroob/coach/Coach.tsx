import { Eye, Lightbulb, Percent } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import type { Hint } from '#shared/minroob/computer/hint.ts';
import { countedFromOne } from '#shared/minroob/cube.ts';
import type { Step } from '#shared/minroob/line.ts';
import { shownPlace } from '#shared/minroob/slice.ts';
import { Button } from '../../../controls/Button.tsx';
import { runCommand, useIsEnabled } from '../../../services/commands.ts';
import { useT } from '../../../services/language.ts';
import { useSetting } from '../../../services/settings.ts';
import { wholePercent } from '../../../table/board/looks.ts';
import { describeRun } from '../../../table/players/telling.ts';
import { shownLayers } from '../../../table/stage/arrangement.ts';
import { useTable } from '../../../table/state/use-table.ts';
import type { TableView } from '../../../table/view/use-table-view.ts';
import { usePanel } from '../game/panel-store.ts';
import type { Coaching } from './use-coaching.ts';
import './coach.css';

export function chanceText(chance: number, t: Translator): string {
  return t.percent(wholePercent(chance) / 100);
}

function hintText({ reason, chance, witness }: Hint, { scene, axis }: TableView, t: Translator): string {
  if (witness === undefined) return t(`hint.${reason}`, { chance: chanceText(chance, t) });
  return t('hint.one-number', {
    number: scene.cells[witness] as number,
    ...countedFromOne(shownPlace(scene.n, axis, witness)),
  });
}

/** Hint and odds, and a line on what they or the computer have to say. */
export function Coach({ view, coaching }: { view: TableView; coaching: Coaching }): ReactNode {
  const t = useT();
  const { scene, axis, names, layer } = view;
  const { hint, odds, computersRun } = coaching;
  const showsOdds = usePanel(({ showsOdds }) => showsOdds);
  const canHint = useIsEnabled('hint');
  const table = useTable();
  const shown = shownLayers(useSetting('layerView'), scene.n, layer);
  const layerOf = ({ cell }: Step): number => shownPlace(scene.n, axis, cell).layer;
  // Show goes round the layers that hold the run.
  const unseen = computersRun
    .filter((step) => !shown.includes(layerOf(step)))
    .sort((a, b) => layerOf(a) - layerOf(b));
  const next = unseen.find((step) => layerOf(step) > layer) ?? unseen.at(0);

  function message(): string {
    if (hint === 'thinking') return t('game.thinking');
    if (hint) return hintText(hint, view, t);
    if (odds && !odds.isExact) return t('hint.oddsEstimated');
    if (computersRun.length > 0) return describeRun(computersRun, { n: scene.n, axis, names }, t);
    if (showsOdds) return t(odds ? 'hint.oddsExact' : 'game.thinking');
    return t('hint.offer');
  }

  return (
    <section className="coach card" aria-label={t('hint.title')}>
      <p aria-live={hint ? 'polite' : 'off'}>{message()}</p>
      <div className="coach-buttons">
        <Button icon={Lightbulb} disabled={!canHint} onClick={() => runCommand('hint')}>
          {t('command.hint')}
        </Button>
        <Button icon={Percent} aria-pressed={showsOdds} onClick={() => runCommand('toggle-odds')}>
          {t('hint.odds')}
        </Button>
        {coaching.hasComputer && (
          <Button
            look={next ? 'primary' : 'plain'}
            disabled={!next}
            icon={Eye}
            title={t('command.last-move')}
            onClick={() => next && table.view.lookAt(next.cell)}
          >
            {t('hint.show')}
          </Button>
        )}
      </div>
    </section>
  );
}
