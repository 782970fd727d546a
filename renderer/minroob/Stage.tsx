import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { noFling } from '../common/no-fling.ts';
import { useWindowEvent } from '../common/use-window-event.ts';
import { CommandButton } from '../shell/CommandButton.tsx';
import { useT } from '../shell/shell-store.ts';
import { focusNear } from './board/Halo.tsx';
import { PlayBoard } from './board/PlayBoard.tsx';
import { onBoardKey } from './board-keys.ts';
import { markCell, pointAt, stepLayer } from './minroob-store.ts';
import type { TableView } from './use-table-view.ts';
import { useTouch } from './use-touch.ts';
import { wheelStepper } from './wheel-steps.ts';

/** The large board, and the way from layer to layer. */
export function Stage({ view }: { view: TableView }): ReactNode {
  const t = useT();
  const { scene, layers, layer, axis, cursor, focus, names } = view;
  const { n } = scene;
  const board = useRef<HTMLDivElement>(null);
  const { armed, stageHandlers, onPress } = useTouch(view);
  const position = useMemo(() => [scene, layer, axis], [scene, layer, axis]);
  const [stepOfWheel] = useState(wheelStepper);
  useWindowEvent('keydown', (event) => onBoardKey(event) && board.current?.focus({ focusVisible: true }));
  return (
    <div
      ref={noFling}
      className="stage"
      {...stageHandlers}
      onWheel={(event) => event.ctrlKey || stepLayer(stepOfWheel(event))}
    >
      <div className={`tray rim-${scene.outcome ?? scene.turn}`}>
        <PlayBoard
          ref={board}
          type="main"
          n={n}
          axis={axis}
          layer={layers[layer]}
          cursor={cursor}
          focus={focusNear(focus, layer)}
          names={names}
          rings={armed === null ? view.rings : [{ cell: armed, kind: 'advice' }]}
          position={position}
          onPress={onPress}
          onHold={markCell}
          onPoint={pointAt}
        />
        {armed !== null && (
          <p className="tap-again" role="status">
            {t('game.tapAgain')}
          </p>
        )}
      </div>
      <div className="layer-stepper">
        <CommandButton id="previous-layer" icon={ChevronUp} />
        {t('game.layerOf', { number: layer + 1, n })}
        {axis !== 'layer' && <span className="muted">{t(`cube.by-${axis}`)}</span>}
        <CommandButton id="next-layer" icon={ChevronDown} />
      </div>
    </div>
  );
}
