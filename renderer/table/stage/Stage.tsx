import type { CSSProperties, ReactNode } from 'react';
import { memo, useEffect, useMemo, useRef } from 'react';
import { shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';
import { classNames } from '../../controls/class-names.ts';
import { noFling } from '../../controls/no-fling.ts';
import { onDemand } from '../../controls/on-demand.ts';
import { useIsCompact } from '../../controls/use-media.ts';
import type { Size } from '../../controls/use-size.ts';
import { useSize } from '../../controls/use-size.ts';
import { PressBlocker } from '../../frame/PressBlocker.tsx';
import { useNavigation } from '../../services/hooks.ts';
import type { BoardPose } from '../board/Ground.tsx';
import { Layers } from '../board/Layers.tsx';
import type { BoardActions } from '../board/PlayBoard.tsx';
import type { StageLayout } from '../layout/plates.ts';
import { isStacked } from '../layout/stage-layout.ts';
import { useMotion } from '../solid/use-motion.ts';
import { useLayerView, useTable, useView } from '../state/use-table.ts';
import type { Aids, TableView } from '../view/use-table-view.ts';
import { BlockEdges } from './BlockEdges.tsx';
import { CubeStand } from './CubeStand.tsx';
import { SENTENCE_REM, Sentence } from './Sentence.tsx';
import { MovingCoordinates, Tray, TrayName, uprightOn } from './Tray.tsx';
import { useBoardFocus } from './use-board-focus.ts';
import { useLayerGestures } from './use-layer-gestures.ts';
import { useStageLayout } from './use-stage-layout.ts';
import { useTurning } from './use-turning.ts';
import { useUprightSigns } from './use-upright-signs.ts';
import './stage.css';

const SolidCube = onDemand(async () => (await import('../solid/SolidCube.tsx')).SolidCube);

const Subtotals = onDemand(async () => (await import('./Subtotals.tsx')).Subtotals);

/** A narrower cell has no room for a percent sign. */
const SMALLEST_WITH_SIGNS_PX = 34;
const SMALLEST_WITH_COORDINATES_PX = 16;

interface StageProps {
  readonly view: TableView;
  readonly actions: BoardActions;
  /** The lens's words stand under the boards. */
  readonly hasSentence: boolean;
  readonly figure?: Aids['figure'];
  readonly unfound?: Aids['unfound'];
  /** Where the closed cube stands, if not in the middle. */
  readonly solidFrame?: Element | null;
  /** It has no handles, and its boards are not the screen's own. */
  readonly isInLesson?: boolean;
}

/** The cube is always seen from above, so its slant says which of a block's sides show. */
function poseInCube(layout: StageLayout): BoardPose {
  const [{ column, row }] = layout.plates;
  if (isStacked(layout)) return row.x > 0 ? 'lying-left' : 'lying-right';
  return column.y < 0 ? 'standing-left' : 'standing-right';
}

function Boards({
  view,
  actions,
  hasSentence,
  isInLesson = false,
  size,
  ...solid
}: StageProps & { size: Size }): ReactNode {
  const table = useTable();
  const { scene, axis, layers, names, theme } = view;
  const { shape } = scene;
  const [layerView, cursor, isCompact] = [useLayerView(), useView('cursor'), useIsCompact()];
  // At launch the large boards come first, and the small layers' ground a moment later.
  const isDrawn = useNavigation(({ isDrawn }) => isDrawn);
  const isCube = layerView === 'cube';
  const box = useMemo(() => shownSize(shape, axis), [shape, axis]);
  const { layer } = shownPlace(shape, axis, cursor);
  const room = useMemo(() => {
    const height = size.height - (hasSentence ? SENTENCE_REM * size.rem : 0);
    return { ...size, height, isCompact, hasHandles: !isInLesson };
  }, [size, hasSentence, isCompact, isInLesson]);
  const turning = useTurning((): boolean => isStacked(layout));
  const gestures = useLayerGestures();
  const layout: StageLayout = useStageLayout(view, room, layer, turning.angle);
  const { plates, side, rim, signRoom, handles } = layout;
  const open = plates.filter(({ isOpen }) => isOpen);
  const motion = useMotion(isCube, plates);
  const [element, trays] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useBoardFocus(element, layout, layer);
  useUprightSigns(trays, isCube ? uprightOn(open[0], side) : 'none', turning.isTurning);
  useEffect(
    () =>
      table.view.pointer.subscribe(({ cell }) =>
        element.current?.toggleAttribute('data-pointing', cell !== null && cell !== table.view.state.cursor),
      ),
    [table, element],
  );

  const pose = isCube ? poseInCube(layout) : 'flat';
  const hasCoordinates =
    signRoom.narrow >= SMALLEST_WITH_COORDINATES_PX && (isCube ? !isCompact : rim > size.rem);
  const style = {
    '--room': `${side * Math.max(box.rows, box.columns) + 0.01}px`,
    '--side': `${side}px`,
    '--narrow': `${signRoom.narrow}px`,
    '--wide': `${signRoom.wide}px`,
    '--rim': `${rim}px`,
  };
  return (
    <div
      ref={element}
      className={classNames(
        'stage-layout',
        `of-${layerView}`,
        turning.isTurning && 'turning',
        motion && `under-${motion.kind}`,
      )}
      {...(isCube ? { onWheel: gestures.onWheel, ...turning.handlers } : gestures)}
    >
      {isCube && <CubeStand layout={layout} box={box} />}
      {handles && (
        <Layers
          layers={layers}
          current={layer}
          open={open.map((plate) => plate.layer)}
          handles={handles}
          theme={theme}
          hasGround={isDrawn}
          onSelect={table.view.viewLayer}
          onPoint={table.view.pointAt}
        />
      )}
      <div ref={trays} className="trays" data-pose={pose} style={style as CSSProperties}>
        {plates.map((plate) => (
          <Tray
            key={plates.length === 1 ? 'only' : plate.layer}
            type={isInLesson ? 'lesson' : plate.layer === layer ? 'main' : 'near'}
            layer={layers[plate.layer]}
            cursor={plate.layer === layer ? cursor : null}
            rim={plate.layer === layer ? (scene.outcome ?? scene.turn) : null}
            isSmall={signRoom.wide < SMALLEST_WITH_SIGNS_PX}
            hasCoordinates={hasCoordinates && !isCube}
            onSelect={table.view.viewLayer}
            {...{ plate, side, pose, shape, axis, names, theme, actions }}
          />
        ))}
        {isCube && hasCoordinates && (
          <MovingCoordinates plate={plates[layer]} side={side} box={box} t={theme.t} />
        )}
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
        {Boolean(scene.subtotals?.length) && <Subtotals view={view} plates={open} />}
        {!isInLesson && <PressBlocker />}
      </div>
      {hasSentence && <Sentence view={view} layout={layout} room={room} />}
      {motion && (
        <SolidCube
          isStacked={isStacked(layout)}
          label={theme.t('cube.closed')}
          {...{ motion, scene, axis, plates, size, ...solid }}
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
