import { CircleHelp, Lightbulb, Percent, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import type { Step } from '#shared/minroob/rules/line.ts';
import { Button } from '../../../controls/Button.tsx';
import { useIsEnabled, useServices, useT } from '../../../services/hooks.ts';
import { describeRun } from '../../../table/players/move-text.ts';
import { shownLayers } from '../../../table/stage/arrangement.ts';
import { useFriend, useLayerView, useTableFact } from '../../../table/state/use-table.ts';
import type { TableView } from '../../../table/view/use-table-view.ts';
import { useGame, usePanel } from '../game/context.ts';
import { askWhy } from './help.ts';
import type { Coaching } from './use-coaching.ts';
import '../../../table/side/coach.css';

/** Hint and odds, or what can be asked of a friend, and a line on what has just happened. */
export function Coach({ view, coaching }: { view: TableView; coaching: Coaching }): ReactNode {
  const { commands, platform } = useServices();
  const t = useT();
  const { scene, axis, names, layer } = view;
  const { odds, theirRun } = coaching;
  const showsOdds = usePanel('showsOdds');
  const canHint = useIsEnabled('hint');
  const game = useGame();
  const { table } = game;
  const shown = shownLayers(useLayerView(), view.layers.length, layer);
  const layerOf = ({ cell }: Step): number => shownPlace(scene.shape, axis, cell).layer;
  // Show goes round the layers that hold the run.
  const unseen = theirRun
    .filter((step) => !shown.includes(layerOf(step)))
    .sort((a, b) => layerOf(a) - layerOf(b));
  const next = unseen.find((step) => layerOf(step) > layer) ?? unseen.at(0);

  const friend = useFriend();
  const canAskForHelp = useTableFact(({ rights }) => rights.propose.help);
  const isCoached = useTableFact(({ rights }) => rights.odds);
  const canTakeBack = useIsEnabled('undo');

  function message(): string {
    const name = friend ? names[opponentOf(friend.seat) - 1] : '';
    if (friend?.presence === 'away' && platform.isGuestPage)
      return t(friend.pending ? 'guest.willSend' : 'guest.reconnecting');
    if (friend?.presence === 'away' && scene.turn === friend.seat) return t('friend.awayYourMove', { name });
    if (friend && friend.presence !== 'here') return t(`friend.${friend.presence}About`, { name });
    if (theirRun.length > 0) return describeRun(theirRun, { shape: scene.shape, axis, names }, t);
    if (showsOdds && odds) return t(odds.isExact ? 'hint.oddsExact' : 'hint.oddsEstimated');
    if (friend && !showsOdds)
      return t(scene.turn === friend.seat ? 'friend.yourMove' : 'friend.theirMove', { name });
    return t(showsOdds ? 'game.thinking' : 'hint.offer');
  }

  return (
    <section className="coach card" aria-label={t('hint.title')}>
      <div className="coach-line">
        <p role={friend && friend.presence !== 'here' ? 'status' : undefined}>{message()}</p>
        {friend && friend.presence !== 'here' && !platform.isGuestPage && (
          <Button onClick={() => commands.run('invite')}>{t('friend.options')}</Button>
        )}
        {next && (
          <Button look="primary" title={t('command.last-move')} onClick={() => table.view.lookAt(next.cell)}>
            {t('hint.show')}
          </Button>
        )}
      </div>
      {isCoached ? (
        <div className="coach-buttons">
          <Button icon={Lightbulb} disabled={!canHint} onClick={() => commands.run('hint')}>
            {t('command.hint')}
          </Button>
          <Button icon={Percent} aria-pressed={showsOdds} onClick={() => commands.run('toggle-odds')}>
            {t('hint.odds')}
          </Button>
          <Button icon={CircleHelp} onClick={() => askWhy(game, null)}>
            {t('command.why')}
          </Button>
        </div>
      ) : (
        <div className="coach-buttons">
          <Button icon={Undo2} disabled={!canTakeBack} onClick={() => commands.run('undo')}>
            {t('friend.takeBack')}
          </Button>
          <Button
            icon={Lightbulb}
            disabled={!canAskForHelp}
            onClick={() => table.client.act({ type: 'propose', kind: 'help' })}
          >
            {t('friend.askForHelp')}
          </Button>
        </div>
      )}
    </section>
  );
}
