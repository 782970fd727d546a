import type { ReactNode } from 'react';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import { opponentOf, PLAYERS } from '#shared/minroob/position/types.ts';
import type { Step } from '#shared/minroob/rules/line.ts';
import { modeOf } from '#shared/minroob/rules/modes.ts';
import { isAtMatchPoint, uncatchable } from '#shared/minroob/rules/rules.ts';
import { Button } from '../../../controls/Button.tsx';
import { useIsEnabled, useServices } from '../../../services/hooks.ts';
import type { DockNeeds } from '../../../table/dock/DockLine.tsx';
import { DockLine } from '../../../table/dock/DockLine.tsx';
import { describeRun, outcomeText } from '../../../table/players/move-text.ts';
import { aboutRules, modeText } from '../../../table/players/rules-text.ts';
import { useTable, useTableFact } from '../../../table/state/use-table.ts';
import type { Coaching } from '../coach/use-coaching.ts';
import { usePanel } from '../game/context.ts';

/** What has just happened, or before the first move the rules of this game. */
export function NewsLine({
  needs,
  coaching: { odds, theirRun },
}: {
  needs: DockNeeds;
  coaching: Coaching;
}): ReactNode {
  const { commands } = useServices();
  const { display } = needs;
  const {
    scene,
    axis,
    names,
    theme: { t },
  } = display;
  const [table, showsOdds] = [useTable(), usePanel('showsOdds')];
  const winner = useTableFact(({ rights, scene }) => (rights.resign ? uncatchable(scene) : null));
  const canEnd = useIsEnabled('end-early');
  // Show goes round the closed layers that hold the run.
  const next = useTableFact(({ view: seen }) => {
    const layerOf = ({ cell }: Step): number => shownPlace(scene.shape, axis, cell).layer;
    const unseen = theirRun
      .filter(({ cell }) => !seen.isOnOpenLayer(cell))
      .sort((a, b) => layerOf(a) - layerOf(b));
    return unseen.find((step) => layerOf(step) > seen.layer) ?? unseen.at(0);
  });
  const [near] = PLAYERS.filter(
    (player) => isAtMatchPoint(scene, player) && !isAtMatchPoint(scene, opponentOf(player)),
  );

  function news(): ReactNode {
    if (scene.outcome !== null) return <b>{outcomeText(scene.outcome, names, t)}</b>;
    if (theirRun.length > 0) return describeRun(theirRun, { shape: scene.shape, axis, names }, t);
    if (showsOdds)
      return t(odds ? (odds.isExact ? 'hint.oddsExact' : 'hint.oddsEstimated') : 'game.thinking');
    const { start } = table.match.state.match.line;
    if (scene.lastMove) return null;
    return (
      <span className="muted">
        <b className="rules-name">{modeText(modeOf(start), t)}</b> · {aboutRules(start.rules, t)}
      </span>
    );
  }

  const action = winner ? (
    <Button look="primary" disabled={!canEnd} onClick={() => commands.run('end-early')}>
      {t('game.endHere')}
    </Button>
  ) : (
    next && (
      <Button title={t('command.last-move')} onClick={() => table.view.lookAt(next.cell)}>
        {t('hint.show')}
      </Button>
    )
  );
  return (
    <DockLine {...needs} action={action}>
      <p>
        {news()}{' '}
        <b className="decided" role="status">
          {winner
            ? t('game.decided', { name: names[winner - 1] })
            : near &&
              scene.outcome === null &&
              theirRun.length === 0 &&
              t('game.atMatchPoint', { name: names[near - 1] })}
        </b>
      </p>
    </DockLine>
  );
}
