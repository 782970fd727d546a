import type { CSSProperties, ReactNode, RefObject } from 'react';
import { useCallback, useEffect, useLayoutEffect, useRef } from 'react';
import type { LayerViewId } from '#shared/data/settings.ts';
import { classNames } from '../../controls/class-names.ts';
import { noFling } from '../../controls/no-fling.ts';
import { useIsCompact } from '../../controls/use-media.ts';
import { useSize } from '../../controls/use-size.ts';
import { useWindowEvent } from '../../controls/use-window-event.ts';
import { PressBlocker } from '../../frame/PressBlocker.tsx';
import { useServices, useSetting } from '../../services/hooks.ts';
import type { BoardActions } from '../board/PlayBoard.tsx';
import { useLayerView, useTable, useTableFact } from '../state/use-table.ts';
import type { TableView } from '../view/use-table-view.ts';
import { gridOf, isLed, shownLayers } from './arrangement.ts';
import { onBoardKey } from './board-keys.ts';
import { EarlierMove } from './EarlierMove.tsx';
import { StageBar } from './StageBar.tsx';
import { Tray } from './Tray.tsx';
import { useLayerGestures } from './use-layer-gestures.ts';
import './stage.css';

interface StageProps {
  readonly view: TableView;
  readonly actions: BoardActions;
  /** One more tap opens a cell. */
  readonly isArmed: boolean;
}

/** Gives the viewed board the keys, and keeps the focus on it as it changes. */
function useBoardFocus(stage: RefObject<HTMLElement | null>, layerView: LayerViewId, layer: number): void {
  const { navigation } = useServices();
  const table = useTable();
  const firstTable = useRef(table);
  const focus = useCallback(
    (options?: FocusOptions) => stage.current?.querySelector<HTMLElement>('.board.main')?.focus(options),
    [stage],
  );

  useWindowEvent('keydown', (event) => {
    if (!navigation.state.dialog && onBoardKey(event, table, layerView !== 'one'))
      focus({ focusVisible: true });
  });
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused?.matches('.board.near')) focus({ focusVisible: focused.matches(':focus-visible') });
  }, [focus, layerView, layer]);
  useEffect(() => {
    // Or Enter would press the button that started this game once more.
    if (table !== firstTable.current) focus();
  }, [focus, table]);
}

/** The large boards, and the way from layer to layer. */
export function Stage({ view, actions, isArmed }: StageProps): ReactNode {
  const table = useTable();
  const { scene, theme, layers, overlays, layer, axis, cursor, names } = view;
  const box = table.view.size;
  const layerView = useLayerView();
  const swapsCalls = useSetting('swapsCalls');
  const stage = useRef<HTMLDivElement>(null);
  const [measured, isCompact] = [useSize(stage, layerView !== 'one'), useIsCompact()];
  const size = measured && { ...measured, isCompact };
  const isPointing = useTableFact(({ view }) => view.current !== view.state.cursor);
  const shown = shownLayers(layerView, box.layers, layer);
  const isLeading = size !== null && isLed(layerView, box, size);
  const { columns, rows } =
    size && !isLeading ? gridOf(layerView, box, size) : { columns: shown.length, rows: 1 };
  useBoardFocus(stage, layerView, layer);
  useEffect(() => noFling(stage.current), []);

  return (
    <div ref={stage} className="stage" {...useLayerGestures()}>
      <div className="stage-layout">
        <div
          className={classNames('trays', `of-${layerView}`, isLeading && 'led', isPointing && 'pointing')}
          style={{ '--columns': columns, '--rows': rows } as CSSProperties}
        >
          {shown.map((index, slot) => (
            <Tray
              key={slot}
              scene={scene}
              axis={axis}
              names={names}
              theme={theme}
              layer={layers[index]}
              overlays={overlays[index]}
              cursor={index === layer ? cursor : null}
              actions={actions}
              onSelect={table.view.viewLayer}
            />
          ))}
          <PressBlocker />
          {isArmed ? (
            <p className="rim-note tap-again" role="status">
              {theme.t(
                !scene.isSolo ? 'game.tapAgain' : swapsCalls ? 'puzzle.tapForSafe' : 'puzzle.tapForMine',
              )}
            </p>
          ) : (
            <EarlierMove />
          )}
        </div>
        <StageBar
          n={box.layers}
          layer={layer}
          axis={axis}
          start={scene.isSolo ? null : table.match.state.match.line.start}
        />
      </div>
    </div>
  );
}
