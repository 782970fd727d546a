import { Plus, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { tallyWith } from '#shared/minroob/match.ts';
import { classNames } from '../common/class-names.ts';
import { CommandButton } from '../shell/CommandButton.tsx';
import { Screen } from '../shell/Screen.tsx';
import { useShell, useT } from '../shell/shell-store.ts';
import { Layers } from './board/Layers.tsx';
import { useComputer } from './coach/use-computer.ts';
import { Announcer } from './feel/Announcer.tsx';
import { Flourishes } from './feel/Flourishes.tsx';
import { StillCovered, useRipple } from './feel/ripple.ts';
import { useFreshScene } from './feel/use-fresh-scene.ts';
import { pointAt, useMinroob, viewLayer } from './minroob-store.ts';
import { SidePanel } from './panels/SidePanel.tsx';
import { State } from './panels/State.tsx';
import { Stage } from './Stage.tsx';
import { useNames } from './use-names.ts';
import { useTableView } from './use-table-view.ts';
import './minroob.css';
import './compact.css';
import './upright.css';

function Table(): ReactNode {
  const view = useTableView();
  // At launch the board comes first, and the aids a moment later.
  const isBoardDrawn = useShell((shell) => shell.isDrawn);
  const { scene, layers, layer, focus, axis, names } = view;
  return (
    <div className={classNames('table', scene.lastMove && `after-${scene.lastMove.player}`)}>
      <Layers
        layers={layers}
        current={layer}
        focus={focus}
        rings={view.rings}
        onSelect={viewLayer}
        onPoint={pointAt}
      />
      <Stage view={view} />
      {isBoardDrawn ? <SidePanel view={view} /> : <div className="side" />}
      <Announcer scene={scene} axis={axis} names={names} />
    </div>
  );
}

function LivePlay({ children }: { children: ReactNode }): ReactNode {
  useComputer();
  const fresh = useFreshScene();
  return (
    <StillCovered value={useRipple(fresh?.n ?? 0, fresh?.lastMove ?? null)}>
      {children}
      <Flourishes scene={fresh} />
    </StillCovered>
  );
}

function Scoreboard(): ReactNode {
  const scene = useMinroob((state) => state.scene);
  const tally = useMinroob((state) => state.match.tally);
  const computerSeat = useMinroob((state) => state.match.computer?.seat);
  const isSeries = tally.wins[0] + tally.wins[1] + tally.draws > 0;
  return (
    <State
      scene={scene}
      names={useNames()}
      computerSeat={computerSeat}
      wins={isSeries ? tallyWith(tally, scene.outcome).wins : null}
    />
  );
}

export function MinroobScreen(): ReactNode {
  const t = useT();
  return (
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
      <LivePlay>
        <Table />
      </LivePlay>
    </Screen>
  );
}
