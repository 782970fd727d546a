import { ChevronDown, ChevronUp, Plus, Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { classNames } from '../common/class-names.ts';
import { useWindowEvent } from '../common/use-window-event.ts';
import { CommandButton } from '../shell/CommandButton.tsx';
import { Screen } from '../shell/Screen.tsx';
import { useSetting, useT } from '../shell/shell-store.ts';
import { Layers } from './board/Layers.tsx';
import { looksOf } from './board/looks.ts';
import { MainBoard } from './board/MainBoard.tsx';
import { useLayers } from './board/use-layers.ts';
import { onBoardKey } from './board-keys.ts';
import {
  openCell,
  pointAt,
  startRematch,
  stepLayer,
  useMinroob,
  viewedLayer,
  viewLayer,
} from './minroob-store.ts';
import { useNames } from './names.ts';
import { Result } from './panels/Result.tsx';
import { State } from './panels/State.tsx';
import { Welcome } from './panels/Welcome.tsx';
import { wheelStepper } from './wheel-steps.ts';
import './minroob.css';

export function MinroobScreen(): ReactNode {
  const t = useT();
  const names = useNames();
  const scene = useMinroob((state) => state.scene);
  const axis = useMinroob((state) => state.axis);
  const cursor = useMinroob((state) => state.cursor);
  const layer = useMinroob(viewedLayer);
  const isWelcomeDismissed = useSetting('isWelcomeDismissed');
  const looks = useMemo(() => looksOf(scene), [scene]);
  const layers = useLayers(scene, looks, axis);
  const board = useRef<HTMLDivElement>(null);
  const [stepOfWheel] = useState(wheelStepper);
  useWindowEvent('keydown', (event) => onBoardKey(event) && board.current?.focus());
  const { n, outcome, lastMove } = scene;
  return (
    <Screen
      title={t('app.name')}
      headline={<State scene={scene} names={names} />}
      actions={
        <>
          <CommandButton id="undo" icon={Undo2} />
          <CommandButton id="redo" icon={Redo2} />
          <CommandButton id="new" icon={Plus} />
        </>
      }
    >
      <div className="table">
        <Layers layers={layers} current={layer} lastMover={lastMove?.player} onSelect={viewLayer} />
        <div className="stage" onWheel={(event) => stepLayer(stepOfWheel(event))}>
          <div
            className={classNames('tray', lastMove && `after-${lastMove.player}`)}
            data-player={outcome ?? scene.turn}
          >
            <MainBoard
              ref={board}
              n={n}
              axis={axis}
              layer={layers[layer]}
              cursor={cursor}
              names={names}
              onOpen={openCell}
              onPoint={pointAt}
            />
          </div>
          <div className="layer-stepper">
            <CommandButton id="previous-layer" icon={ChevronUp} />
            {t('game.layerOf', { number: layer + 1, n })}
            <CommandButton id="next-layer" icon={ChevronDown} />
          </div>
        </div>
        <div className="side">
          {outcome !== null && (
            <Result outcome={outcome} scores={scene.scores} names={names} onRematch={startRematch} />
          )}
          {outcome === null && !isWelcomeDismissed && <Welcome />}
        </div>
      </div>
    </Screen>
  );
}
