import { Plus, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { tallyOf } from '#shared/minroob/match.ts';
import { classNames } from '../../controls/class-names.ts';
import { CommandButton } from '../../frame/CommandButton.tsx';
import { Screen } from '../../frame/Screen.tsx';
import { useT } from '../../services/language.ts';
import { usePlatform } from '../../services/platform.ts';
import { Layers } from '../../table/board/Layers.tsx';
import { Announcer } from '../../table/feel/Announcer.tsx';
import { LiveTable } from '../../table/feel/LiveTable.tsx';
import { State } from '../../table/players/State.tsx';
import { Stage } from '../../table/stage/Stage.tsx';
import type { Table } from '../../table/state/table.ts';
import { useTable, useTableFact } from '../../table/state/use-table.ts';
import { useNames } from '../../table/view/use-names.ts';
import { useTableView } from '../../table/view/use-table-view.ts';
import { useCoaching } from './coach/use-coaching.ts';
import { useCurrentGame } from './game/current-game.ts';
import { useComputer } from './opponent/use-computer.ts';
import { SidePanel } from './panels/SidePanel.tsx';
import { useAids } from './use-aids.ts';
import './minroob.css';

function PlayArea(): ReactNode {
  useComputer();
  const table = useTable();
  const coaching = useCoaching();
  const view = useTableView(useAids(coaching));
  // At launch the large board comes first, and the aids and the small layers' ground a moment later.
  const isBoardDrawn = usePlatform(({ isDrawn }) => isDrawn);
  const { scene, layers, layer, focus, axis, names } = view;
  return (
    <div className={classNames('table', scene.lastMove && `after-${scene.lastMove.player}`)}>
      <Layers
        layers={layers}
        current={layer}
        focus={focus}
        rings={view.rings}
        dress={view.dress}
        hasGround={isBoardDrawn}
        onSelect={table.view.viewLayer}
        onPoint={table.view.pointAt}
      />
      <Stage view={view} />
      {isBoardDrawn ? <SidePanel view={view} coaching={coaching} /> : <div className="side" />}
      <Announcer scene={scene} axis={axis} names={names} />
    </div>
  );
}

function Scoreboard(): ReactNode {
  const scene = useTableFact(({ scene }) => scene);
  const match = useTableFact(({ match }) => match.state.match);
  const { tally, seats } = match;
  const isSeries = tally.wins[0] + tally.wins[1] + tally.draws > 0;
  return (
    <State scene={scene} names={useNames()} seats={seats} wins={isSeries ? tallyOf(match).wins : null} />
  );
}

export function MinroobScreen(): ReactNode {
  const t = useT();
  const table = useCurrentGame(({ table }) => table as Table);
  return (
    <LiveTable table={table}>
      <Screen
        title={t('app.name')}
        headline={<Scoreboard />}
        actions={
          <>
            <CommandButton id="undo" icon={Undo2} className="optional" />
            <CommandButton id="redo" icon={Redo2} className="optional" />
            <CommandButton id="new" icon={Plus} isNamed />
          </>
        }
      >
        <PlayArea />
      </Screen>
    </LiveTable>
  );
}
