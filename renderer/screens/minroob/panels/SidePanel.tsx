import { Rotate3d, X } from 'lucide-react';
import { memo, type ReactNode, useDeferredValue } from 'react';
import { Button, IconButton } from '../../../controls/Button.tsx';
import { classNames } from '../../../controls/class-names.ts';
import { onDemand } from '../../../controls/on-demand.ts';
import { CommandButton } from '../../../frame/CommandButton.tsx';
import { useIsEnabled } from '../../../services/commands.ts';
import { useT } from '../../../services/language.ts';
import { useSetting } from '../../../services/settings.ts';
import type { BoardActions } from '../../../table/board/PlayBoard.tsx';
import { CubeView } from '../../../table/cube/CubeView.tsx';
import { Timeline } from '../../../table/history/Timeline.tsx';
import { Lens } from '../../../table/lens/Lens.tsx';
import { useTable, useTableFact } from '../../../table/state/use-table.ts';
import type { TableView } from '../../../table/view/use-table-view.ts';
import { Coach } from '../coach/Coach.tsx';
import type { Coaching } from '../coach/use-coaching.ts';
import { decidedWinner } from '../game/endings.ts';
import { useFriend } from '../game/friend-store.ts';
import type { Panel } from '../game/panel-store.ts';
import { closeDrawer, PANELS, showPanel, usePanel } from '../game/panel-store.ts';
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
  const hasFriend = useFriend(({ friend }) => friend !== null);
  const isCoached = useTableFact(({ rights }) => rights.odds) || hasFriend;
  const winner = useTableFact(decidedWinner);
  const playsToEnd = usePanel(({ playsToEnd }) => playsToEnd);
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

const PanelTabs = memo(function PanelTabs({ panel }: { panel: Panel }): ReactNode {
  const t = useT();
  const canReview = useIsEnabled('review');
  return (
    <div className="panel-tabs">
      {PANELS.filter((id) => id !== 'review' || canReview).map((id) => (
        <Button key={id} look="quiet" aria-pressed={id === panel} onClick={() => showPanel(id)}>
          {t(`panel.${id}`)}
        </Button>
      ))}
      {panel === 'cube' && <CommandButton id="next-axis" icon={Rotate3d} />}
      <IconButton icon={X} label={t('app.close')} className="close-drawer" onClick={closeDrawer} />
    </div>
  );
});

export function SidePanel({ view, isFlat, ...cards }: SideProps & { isFlat: boolean }): ReactNode {
  const t = useT();
  const { layers, layer, overlays } = view;
  const table = useTable();
  const { panel, isDrawerOpen } = usePanel();
  const isOverviewShown = isDrawerOpen || !isFlat;
  return (
    <div className={classNames('side', isDrawerOpen && 'opened', !isOverviewShown && 'folded')}>
      {panel !== 'review' && <Cards view={view} {...cards} />}
      <section className="overview card" aria-label={t(`panel.${panel}`)}>
        <PanelTabs panel={panel} />
        {panel === 'cube' && isOverviewShown && (
          <CubeView layers={layers} current={layer} overlays={overlays} onSelect={table.view.viewLayer} />
        )}
        {panel === 'moves' && <Moves view={view} />}
        {panel === 'review' && <ReviewPanel view={view} actions={cards.actions} />}

        <Timeline />
      </section>
    </div>
  );
}
