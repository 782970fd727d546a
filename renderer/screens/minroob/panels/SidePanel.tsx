import { Rotate3d, X } from 'lucide-react';
import { memo, type ReactNode, useDeferredValue } from 'react';
import { uncatchable } from '#shared/minroob/rules/rules.ts';
import { Button, IconButton } from '../../../controls/Button.tsx';
import { classNames } from '../../../controls/class-names.ts';
import { onDemand } from '../../../controls/on-demand.ts';
import { CommandButton } from '../../../frame/CommandButton.tsx';
import { useIsEnabled, useSetting, useT } from '../../../services/hooks.ts';
import type { BoardActions } from '../../../table/board/PlayBoard.tsx';
import { CubeView } from '../../../table/cube/CubeView.tsx';
import { Timeline } from '../../../table/history/Timeline.tsx';
import { Lens } from '../../../table/lens/Lens.tsx';
import { useFriend, useTable, useTableFact } from '../../../table/state/use-table.ts';
import type { TableView } from '../../../table/view/use-table-view.ts';
import { Coach } from '../coach/Coach.tsx';
import type { Coaching } from '../coach/use-coaching.ts';
import { useGame, usePanel } from '../game/context.ts';
import { PANEL_TABS, type PanelTab } from '../game/panel.ts';
import { Decided } from './Decided.tsx';
import { Result } from './Result.tsx';
import { Welcome } from './Welcome.tsx';
import '../../../table/side/side.css';

const Moves = onDemand(async () => (await import('./Moves.tsx')).Moves);
const ReviewPanel = onDemand(async () => (await import('../review/ReviewPanel.tsx')).ReviewPanel);

interface SideProps {
  readonly view: TableView;
  readonly actions: BoardActions;
  readonly coaching: Coaching;
}

/** What stands above the overview: the result, or the aids for the game in progress. */
function Cards({ view, actions, coaching }: SideProps): ReactNode {
  const { scene, names, comparison } = view;
  const hasFriend = useFriend() !== null;
  const isCoached = useTableFact(({ rights }) => rights.odds) || hasFriend;
  const winner = useTableFact(({ rights, scene }) => (rights.resign === null ? null : uncatchable(scene)));
  const playsToEnd = usePanel('playsToEnd');
  const isWelcomeDismissed = useSetting('isWelcomeDismissed');
  const showsLens = useSetting('showsLens');
  // The last move's own frame has enough to do.
  const isResultDue = useDeferredValue(scene.outcome !== null);
  if (scene.outcome !== null && isResultDue)
    return <Result view={view} outcome={scene.outcome} run={coaching.theirRun} />;

  function first(): ReactNode {
    if (winner && !playsToEnd) return <Decided winner={names[winner - 1]} />;
    return isCoached ? <Coach view={view} coaching={coaching} /> : !isWelcomeDismissed && <Welcome />;
  }
  return (
    <>
      {first()}
      {(showsLens || comparison) && <Lens view={view} actions={actions} />}
    </>
  );
}

const PanelTabs = memo(function PanelTabs({ tab }: { tab: PanelTab }): ReactNode {
  const game = useGame();
  const t = useT();
  const canReview = useIsEnabled('review');
  return (
    <div className="panel-tabs">
      {PANEL_TABS.filter((id) => id !== 'review' || canReview).map((id) => (
        <Button key={id} look="quiet" aria-pressed={id === tab} onClick={() => game.panel.show(id)}>
          {t(`panel.${id}`)}
        </Button>
      ))}
      {tab === 'cube' && <CommandButton id="next-axis" icon={Rotate3d} />}
      <IconButton
        icon={X}
        label={t('app.close')}
        className="close-drawer"
        onClick={() => game.panel.closeDrawer()}
      />
    </div>
  );
});

export function SidePanel({ view, isFlat, ...cards }: SideProps & { isFlat: boolean }): ReactNode {
  const t = useT();
  const { layers, layer, overlays } = view;
  const table = useTable();
  const [tab, isDrawerOpen] = [usePanel('tab'), usePanel('isDrawerOpen')];
  const isOverviewShown = isDrawerOpen || !isFlat;
  return (
    <div className={classNames('side', isDrawerOpen && 'opened', !isOverviewShown && 'folded')}>
      {tab !== 'review' && <Cards view={view} {...cards} />}
      <section className="overview card" aria-label={t(`panel.${tab}`)}>
        <PanelTabs tab={tab} />
        {tab === 'cube' && isOverviewShown && (
          <CubeView layers={layers} current={layer} overlays={overlays} onSelect={table.view.viewLayer} />
        )}
        {tab === 'moves' && <Moves view={view} />}
        {tab === 'review' && <ReviewPanel view={view} actions={cards.actions} />}

        <Timeline />
      </section>
    </div>
  );
}
