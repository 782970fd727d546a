import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { classNames } from '../common/class-names.ts';
import { noFling } from '../common/no-fling.ts';
import { useWindowEvent } from '../common/use-window-event.ts';
import { CommandButton } from '../shell/CommandButton.tsx';
import { useT } from '../shell/shell-store.ts';
import { Coordinates } from './board/Coordinates.tsx';
import { focusNear } from './board/Halo.tsx';
import { PlayBoard } from './board/PlayBoard.tsx';
import { onBoardKey } from './board-keys.ts';
import { markCell, pointAt, stepLayer } from './minroob-store.ts';
import { EarlierMove } from './panels/EarlierMove.tsx';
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
  // Here the last move has its own outline.
  const rings = view.rings.filter(({ cell }) => cell !== scene.lastMove?.cell);
  const [stepOfWheel] = useState(wheelStepper);
  useWindowEvent(
    'keydown',
    (event) => onBoardKey(event, board.current) && board.current?.focus({ focusVisible: true }),
  );
  return (
    <div
      ref={noFling}
      className={classNames('stage', axis !== 'layer' && 'resliced')}
      {...stageHandlers}
      onWheel={(event) => event.ctrlKey || stepLayer(stepOfWheel(event))}
    >
      <div className={`tray rim-${scene.outcome ?? scene.turn}`}>
        <Coordinates n={n} />
        <PlayBoard
          ref={board}
          type="main"
          n={n}
          axis={axis}
          layer={layers[layer]}
          cursor={cursor}
          focus={focusNear(focus, layer)}
          names={names}
          rings={armed === null ? rings : [{ cell: armed, kind: 'advice' }]}
          position={position}
          onPress={onPress}
          onHold={markCell}
          onPoint={pointAt}
        />
        {armed === null ? (
          <EarlierMove />
        ) : (
          <p className="rim-note tap-again" role="status">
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
