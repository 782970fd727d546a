import { Rotate3d } from 'lucide-react';
import type { ReactNode } from 'react';
import { recordsOf } from '#shared/minroob/game.ts';
import { tallyWith } from '#shared/minroob/match.ts';
import { Button } from '../../common/Button.tsx';
import { CommandButton } from '../../shell/CommandButton.tsx';
import { useSetting, useT } from '../../shell/shell-store.ts';
import { CubeView } from '../cube/CubeView.tsx';
import { PANELS, seekPly, showPanel, startRematch, useMinroob, viewLayer } from '../minroob-store.ts';
import type { TableView } from '../use-table-view.ts';
import { Lens } from './Lens.tsx';
import { MoveList } from './MoveList.tsx';
import { Result } from './Result.tsx';
import { Timeline } from './Timeline.tsx';
import { Welcome } from './Welcome.tsx';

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

export function SidePanel({ view }: { view: TableView }): ReactNode {
  const t = useT();
  const { scene, looks, layers, layer, axis, names, pointed, focus } = view;
  const { outcome, scores } = scene;
  const panel = useMinroob((state) => state.panel);
  const tally = useMinroob((state) => state.match.tally);
  const isWelcomeDismissed = useSetting('isWelcomeDismissed');
  const showsLens = useSetting('showsLens');
  return (
    <div className="side">
      {outcome !== null && (
        <Result
          outcome={outcome}
          scores={scores}
          names={names}
          tally={tallyWith(tally, outcome)}
          onRematch={startRematch}
        />
      )}
      {outcome === null && !isWelcomeDismissed && <Welcome />}
      {outcome === null && showsLens && <Lens scene={scene} looks={looks} axis={axis} cell={pointed} />}
      <section className="overview card" aria-label={t(`panel.${panel}`)}>
        <div className="panel-tabs">
          {PANELS.map((id) => (
            <Button key={id} look="quiet" aria-pressed={id === panel} onClick={() => showPanel(id)}>
              {t(`panel.${id}`)}
            </Button>
          ))}
          <CommandButton id="next-axis" icon={Rotate3d} />
        </div>
        {panel === 'cube' && <CubeView layers={layers} current={layer} focus={focus} onSelect={viewLayer} />}
        {panel === 'moves' && <Moves view={view} />}
        <Timeline />
      </section>
    </div>
  );
}
