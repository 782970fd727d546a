import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { classNames } from '../../controls/class-names.ts';
import { noFling } from '../../controls/no-fling.ts';
import { useWindowEvent } from '../../controls/use-window-event.ts';
import { CommandButton } from '../../frame/CommandButton.tsx';
import { useNavigation } from '../../services/navigation.ts';
import { Coordinates } from '../board/Coordinates.tsx';
import { focusNear } from '../board/Halo.tsx';
import { PlayBoard } from '../board/PlayBoard.tsx';
import { useTable } from '../state/use-table.ts';
import type { TableView } from '../view/use-table-view.ts';
import { onBoardKey } from './board-keys.ts';
import { EarlierMove } from './EarlierMove.tsx';
import { Shield } from './Shield.tsx';
import { useTouch } from './use-touch.ts';
import { wheelStepper } from './wheel-steps.ts';
import './stage.css';

/** The large board, and the way from layer to layer. */
export function Stage({ view }: { view: TableView }): ReactNode {
  const table = useTable();
  const { t } = view.dress;
  const { scene, dress, layers, layer, axis, cursor, focus, names } = view;
  const { n } = scene;
  const board = useRef<HTMLDivElement>(null);
  const { armed, stageHandlers, onPress } = useTouch(view);
  const position = useMemo(() => [scene, layer, axis], [scene, layer, axis]);
  // Here the last move has its own outline.
  const rings = view.rings.filter(({ cell }) => cell !== scene.lastMove?.cell);
  const [stepOfWheel] = useState(wheelStepper);
  const firstTable = useRef(table);
  useEffect(() => {
    // Or Enter would press the button that started this game once more.
    if (table !== firstTable.current) board.current?.focus();
  }, [table]);

  function onWheel(step: number): void {
    if (step !== 0) table.view.stepLayer(step);
  }

  useWindowEvent(
    'keydown',
    (event) =>
      !useNavigation.getState().dialog &&
      onBoardKey(event, table, false) &&
      board.current?.focus({ focusVisible: true }),
  );
  return (
    <div
      ref={noFling}
      className={classNames('stage', axis !== 'layer' && 'resliced')}
      {...stageHandlers}
      onWheel={(event) => event.ctrlKey || onWheel(stepOfWheel(event))}
    >
      <div className={`tray rim-${scene.outcome ?? scene.turn}`}>
        <Coordinates n={n} t={t} />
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
          onHold={table.mark}
          onPoint={table.view.pointAt}
          dress={dress}
        />
        <Shield />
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
