import { dequal } from 'dequal/lite';
import type { CSSProperties, ReactNode } from 'react';
import { memo, useEffect, useLayoutEffect, useRef } from 'react';
import { subtotalClues } from '#shared/minroob/clues/clues.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';
import { classNames } from '../../controls/class-names.ts';
import { noFling } from '../../controls/no-fling.ts';
import { onDemand } from '../../controls/on-demand.ts';
import { useIsCompact } from '../../controls/use-media.ts';
import type { Size } from '../../controls/use-size.ts';
import { useSize } from '../../controls/use-size.ts';
import { PressBlocker } from '../../frame/PressBlocker.tsx';
import { useNavigation } from '../../services/hooks.ts';
import { Layers } from '../board/Layers.tsx';
import type { BoardActions } from '../board/PlayBoard.tsx';
import { subtotalPlace } from '../board/subtotal-place.ts';
import { FIRST_ANGLE } from '../layout/cube-layout.ts';
import type { StageLayout } from '../layout/plates.ts';
import { narrowWidth } from '../layout/plates.ts';
import { isStacked, stageLayout } from '../layout/stage-layout.ts';
import { useMotion } from '../solid/use-motion.ts';
import { useLayerView, useTable, useView } from '../state/use-table.ts';
import type { Aids, TableView } from '../view/use-table-view.ts';
import { BlockEdges, CubeSides } from './Edges.tsx';
import { SENTENCE_REM, Sentence } from './Sentence.tsx';
import { Tray, TrayName } from './Tray.tsx';
import { useBoardFocus } from './use-board-focus.ts';
import { useLayerGestures } from './use-layer-gestures.ts';
import { useTurning } from './use-turning.ts';
import './stage.css';

const SolidCube = onDemand(async () => (await import('../solid/SolidCube.tsx')).SolidCube);

const Subtotals = onDemand(async () => (await import('./Subtotals.tsx')).Subtotals);

/** The room that line totals take beside a board, in cells. */
const SUBTOTAL_ROOM = 0.8;

interface StageProps {
  readonly view: TableView;
  readonly actions: BoardActions;
  /** The lens's words stand under the boards. */
  readonly hasSentence: boolean;
  readonly figure?: Aids['figure'];
  /** It has no handles, and its boards are not the screen's own. */
  readonly isInLesson?: boolean;
}

function Boards({
  view,
  actions,
  hasSentence,
  figure,
  isInLesson = false,
  size,
}: StageProps & { size: Size }): ReactNode {
  const table = useTable();
  const { scene, axis, layers, theme } = view;
  const [layerView, cursor, isCompact] = [useLayerView(), useView('cursor'), useIsCompact()];
  // At launch the large boards come first, and the small layers' ground a moment later.
  const isDrawn = useNavigation(({ isDrawn }) => isDrawn);
  const isCube = layerView === 'cube';
  const box = shownSize(scene.shape, axis);
  const lines = subtotalClues(scene).map((clue) => subtotalPlace(clue, scene.shape, axis).along);
  const roomFor = (along: Axis): number => (lines.includes(along) ? SUBTOTAL_ROOM : 0);
  const outer = { ...box, rows: box.rows + roomFor('row'), columns: box.columns + roomFor('column') };
  const { layer } = shownPlace(scene.shape, axis, cursor);
  const height = size.height - (hasSentence ? SENTENCE_REM * size.rem : 0);
  const room = { ...size, height, isCompact, hasHandles: !isInLesson };
  const turning = useTurning((): boolean => isStacked(layout));
  const gestures = useLayerGestures();
  const layout: StageLayout = stageLayout(layerView, outer, room, layer, turning.angle);
  const { plates, side, rim, handles } = layout;
  const open = plates.filter(({ isOpen }) => isOpen);
  const openLayers = open.map((plate) => plate.layer);
  const motion = useMotion(isCube, plates);
  const element = useRef<HTMLDivElement>(null);
  useBoardFocus(element, layout, layer);
  useLayoutEffect(() => {
    if (!dequal(openLayers, table.view.state.openLayers)) table.view.set({ openLayers });
  });
  useEffect(
    () =>
      table.view.pointer.subscribe(({ cell }) =>
        element.current?.toggleAttribute('data-pointing', cell !== null && cell !== table.view.state.cursor),
      ),
    [table],
  );

  // Signs keep the size that they have at the first angle, so that turning lays nothing out again.
  const [sample] = stageLayout(layerView, outer, room, 0, FIRST_ANGLE).plates;
  const style = {
    '--room': `${side * Math.max(box.rows, box.columns) + 0.01}px`,
    '--narrow': `${Math.floor(narrowWidth(sample))}px`,
    '--wide': `${sample.column.x}px`,
  };
  return (
    <div
      ref={element}
      className={classNames(
        'stage-layout',
        `of-${layerView}`,
        isStacked(layout) && 'stacked',
        motion && `under-${motion.kind}`,
      )}
      style={{ '--rim': `${rim}px` } as CSSProperties}
      {...(isCube ? { onWheel: gestures.onWheel, ...turning.handlers } : gestures)}
    >
      {isCube && <CubeSides plates={plates} box={box} isStacked={isStacked(layout)} />}
      {handles && (
        <Layers
          layers={layers}
          current={layer}
          open={openLayers}
          handles={handles}
          theme={theme}
          hasGround={isDrawn}
          onSelect={table.view.viewLayer}
          onPoint={table.view.pointAt}
        />
      )}
      <div className="trays" style={style as CSSProperties}>
        {plates.map((plate) => (
          <Tray
            key={plates.length === 1 ? 'only' : plate.layer}
            cursor={plate.layer === layer ? cursor : null}
            hasCoordinates={isCube ? plate.layer === layer && !isCompact : rim > size.rem}
            {...{ view, plate, side, actions, isInLesson }}
          />
        ))}
        {isCube && <BlockEdges plates={plates} />}
        {layout.isNamed &&
          open.map((plate) => (
            <TrayName
              key={plate.layer}
              plate={plate}
              rim={rim}
              view={view}
              isViewed={plate.layer === layer}
            />
          ))}
        {lines.length > 0 && <Subtotals view={view} plates={open} />}
        {!isInLesson && <PressBlocker />}
      </div>
      {hasSentence && <Sentence view={view} layout={layout} room={room} />}
      {motion && (
        <SolidCube
          isStacked={isStacked(layout)}
          label={theme.t('cube.closed')}
          {...{ motion, scene, axis, plates, size, figure }}
        />
      )}
    </div>
  );
}

/** The large boards in the chosen view, and the handles that lead from layer to layer. */
export const Stage = memo(function Stage(props: StageProps): ReactNode {
  const stage = useRef<HTMLDivElement>(null);
  const size = useSize(stage);
  useEffect(() => noFling(stage.current), []);
  return (
    <div ref={stage} className="stage">
      {/* In a dialog that has yet to open it has no size. */}
      {size && size.width > 0 && <Boards {...props} size={size} />}
    </div>
  );
});
