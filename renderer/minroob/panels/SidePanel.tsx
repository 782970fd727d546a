import { Rotate3d, X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { isFinished, recordsOf } from '#shared/minroob/game.ts';
import { isComputersTurn, tallyWith } from '#shared/minroob/match.ts';
import { minesLeft } from '#shared/minroob/types.ts';
import { Button, IconButton } from '../../common/Button.tsx';
import { classNames } from '../../common/class-names.ts';
import { CommandButton } from '../../shell/CommandButton.tsx';
import { onDemand } from '../../shell/on-demand.ts';
import { useSetting, useShell, useT } from '../../shell/shell-store.ts';
import { Coach } from '../coach/Coach.tsx';
import { hasHelp } from '../coach/help-store.ts';
import { isComputerThinking } from '../coach/use-computer.ts';
import { CubeView } from '../cube/CubeView.tsx';
import {
  closeDrawer,
  PANELS,
  type Panel,
  playOn,
  seekPly,
  showPanel,
  startRematch,
  useMinroob,
  viewLayer,
} from '../minroob-store.ts';
import type { TableView } from '../use-table-view.ts';
import { Lens } from './Lens.tsx';
import { MoveList } from './MoveList.tsx';
import { Result } from './Result.tsx';
import { Timeline } from './Timeline.tsx';
import { Welcome } from './Welcome.tsx';

const ReviewPanel = onDemand(async () => (await import('../coach/ReviewPanel.tsx')).ReviewPanel);

function seekMove(index: number): void {
  seekPly(index + 1);
}

function Moves({ view: { scene, axis, names } }: { view: TableView }): ReactNode {
  const records = useMinroob((state) => recordsOf(state.match.game));
  const ply = useMinroob((state) => state.match.game.ply);
  return (
    <MoveList n={scene.n} axis={axis} names={names} records={records} current={ply - 1} onChoose={seekMove} />
  );
}

/** What stands above the overview: the result, or the aids for the game in progress. */
function Cards({ view }: { view: TableView }): ReactNode {
  const { scene, looks, axis, names, pointed } = view;
  const { outcome, scores, lastMove } = scene;
  const tally = useMinroob((state) => state.match.tally);
  const help = useMinroob((state) => state.match.help);
  const level = useMinroob((state) => state.match.computer?.level);
  const record = useShell(({ scores }) => level && scores.againstComputer[level]);
  const isCoached = useMinroob(hasHelp);
  const isWelcomeDismissed = useSetting('isWelcomeDismissed');
  const showsLens = useSetting('showsLens');
  if (outcome !== null) {
    return (
      <Result
        outcome={outcome}
        scores={scores}
        names={names}
        tally={tallyWith(tally, outcome)}
        wasHelped={help === 'used'}
        isEarly={minesLeft(scene) > 0}
        record={record}
        onRematch={startRematch}
        onReview={lastMove ? () => showPanel('review') : undefined}
      />
    );
  }
  return (
    <>
      {isCoached ? <Coach view={view} /> : !isWelcomeDismissed && <Welcome />}
      {showsLens && <Lens scene={scene} looks={looks} axis={axis} cell={pointed} />}
    </>
  );
}

const PanelTabs = memo(function PanelTabs({ panel }: { panel: Panel }): ReactNode {
  const t = useT();
  const canReview = useMinroob((state) => isFinished(state.match.game));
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

export function SidePanel({ view }: { view: TableView }): ReactNode {
  const t = useT();
  const { layers, layer, focus } = view;
  const panel = useMinroob((state) => state.panel);
  const isDrawerOpen = useMinroob((state) => state.isDrawerOpen);
  const isWaiting = useMinroob(
    (state) => isComputersTurn(state.match, state.scene) && !isComputerThinking(state) && !state.isReplaying,
  );
  return (
    <div className={classNames('side', isDrawerOpen && 'opened')}>
      {panel !== 'review' && <Cards view={view} />}
      <section className="overview card" aria-label={t(`panel.${panel}`)}>
        <PanelTabs panel={panel} />
        {panel === 'cube' && <CubeView layers={layers} current={layer} focus={focus} onSelect={viewLayer} />}
        {panel === 'moves' && <Moves view={view} />}
        {panel === 'review' && <ReviewPanel view={view} />}
        {panel !== 'review' && isWaiting && <Button onClick={playOn}>{t('review.playOn')}</Button>}
        <Timeline />
      </section>
    </div>
  );
}
