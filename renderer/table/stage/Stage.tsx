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
import type { Annotations, TableDisplay } from '../display/use-table-display.ts';
import type { StagePlacement } from '../placement/layer-placement.ts';
import { isStacked } from '../placement/stage-placement.ts';
import { useMotion } from '../solid/use-motion.ts';
import { useLayerView, useTable, useView } from '../state/use-table.ts';
import { BlockEdges } from './BlockEdges.tsx';
import { CubeStand } from './CubeStand.tsx';
import { LargeLayer, LayerName, MovingCoordinates, uprightOn } from './LargeLayer.tsx';
import { SENTENCE_REM, Sentence } from './Sentence.tsx';
import { useBoardFocus } from './use-board-focus.ts';
import { useLayerGestures } from './use-layer-gestures.ts';
import { usePinch } from './use-pinch.ts';
import { useStagePlacement } from './use-stage-placement.ts';
import { useTurning } from './use-turning.ts';
import { useUprightSigns } from './use-upright-signs.ts';
import './stage.css';

const SolidCube = onDemand(async () => (await import('../solid/SolidCube.tsx')).SolidCube);

const Subtotals = onDemand(async () => (await import('./Subtotals.tsx')).Subtotals);

/** A narrower cell has no room for a percent sign. */
const SMALLEST_WITH_SIGNS_PX = 34;
const SMALLEST_WITH_LETTERS_PX = 28;
const SMALLEST_WITH_COORDINATES_PX = 16;

interface StageProps {
  readonly display: TableDisplay;
  readonly actions: BoardActions;
  /** The lens's words stand under the boards. */
  readonly hasSentence: boolean;
  /** Over a panel on a phone, the cube needs their room. */
  readonly hidesHandles?: boolean;
  readonly mineColours?: Annotations['mineColours'];
  readonly unfound?: Annotations['unfound'];
  /** Where the closed cube stands, if not in the middle. */
  readonly solidFrame?: Element | null;
  /** It has no handles, and its boards are not the screen's own. */
  readonly isInLesson?: boolean;
}

/** The cube is always seen from above, so its slant says which of a block's sides show. */
function poseInCube(stage: StagePlacement): BoardPose {
  const [{ column, row }] = stage.placements;
  if (isStacked(stage)) return row.x > 0 ? 'lying-left' : 'lying-right';
  return column.y < 0 ? 'standing-left' : 'standing-right';
}

function Boards({
  display,
  actions,
  hasSentence,
  isInLesson = false,
  hidesHandles = false,
  size,
  ...solid
}: StageProps & { size: Size }): ReactNode {
  const table = useTable();
  const { scene, axis, layers, names, theme } = display;
  const { shape } = scene;
  const [layerView, cursor, isCompact] = [useLayerView(), useView('cursor'), useIsCompact()];
  // At launch the large boards come first, and the small layers' ground a moment later.
  const isDrawn = useNavigation(({ isDrawn }) => isDrawn);
  const isCube = layerView === 'cube';
  const box = useMemo(() => shownSize(shape, axis), [shape, axis]);
  const { layer } = shownPlace(shape, axis, cursor);
  const hasHandles = !isInLesson && !(hidesHandles && isCube);
  const room = useMemo(() => {
    const height = size.height - (hasSentence ? SENTENCE_REM * size.rem : 0);
    return { ...size, height, isCompact, hasHandles };
  }, [size, hasSentence, isCompact, hasHandles]);
  const turning = useTurning((): boolean => isStacked(stage));
  const [gestures, pinch] = [useLayerGestures(), usePinch()];
  const stage: StagePlacement = useStagePlacement(display, room, layer, turning.angle);
  const { placements, side, rim, signRoom, handles } = stage;
  const open = placements.filter(({ isOpen }) => isOpen);
  const motion = useMotion(isCube, placements);
  const [element, largeLayers] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useBoardFocus(element, stage, layer);
  useUprightSigns(largeLayers, isCube ? uprightOn(open[0], side) : 'none', turning.isTurning);
  useEffect(
    () =>
      table.view.pointer.subscribe(({ cell }) =>
        element.current?.toggleAttribute('data-pointing', cell !== null && cell !== table.view.state.cursor),
      ),
    [table, element],
  );

  const pose = isCube ? poseInCube(stage) : 'flat';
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
        'stage-content',
        `of-${layerView}`,
        turning.isTurning && 'turning',
        motion && `under-${motion.kind}`,
      )}
      {...pinch}
      {...(isCube ? { onWheel: gestures.onWheel, ...turning.handlers } : gestures)}
    >
      {isCube && <CubeStand stage={stage} box={box} isCarved={table.carving !== undefined} />}
      {handles && (
        <Layers
          layers={layers}
          current={layer}
          open={open.map((placement) => placement.layer)}
          handles={handles}
          theme={theme}
          hasGround={isDrawn}
          onSelect={table.view.viewLayer}
          onPoint={table.view.pointAt}
        />
      )}
      <div
        ref={largeLayers}
        className="large-layers"
        data-pose={pose}
        data-small={signRoom.narrow < SMALLEST_WITH_LETTERS_PX || undefined}
        style={style as CSSProperties}
      >
        {placements.map((placement) => (
          <LargeLayer
            key={placements.length === 1 ? 'only' : placement.layer}
            type={isInLesson ? 'lesson' : placement.layer === layer ? 'main' : 'near'}
            layer={layers[placement.layer]}
            cursor={placement.layer === layer ? cursor : null}
            rim={placement.layer === layer ? (scene.outcome ?? scene.turn) : null}
            isSmall={signRoom.wide < SMALLEST_WITH_SIGNS_PX}
            hasCoordinates={hasCoordinates && !isCube}
            onSelect={table.view.viewLayer}
            {...{ placement, side, pose, shape, axis, names, theme, actions }}
          />
        ))}
        {isCube && hasCoordinates && (
          <MovingCoordinates placement={placements[layer]} side={side} box={box} t={theme.t} />
        )}
        {isCube && <BlockEdges placements={placements} />}
        {stage.isNamed &&
          open.map((placement) => (
            <LayerName
              key={placement.layer}
              placement={placement}
              rim={rim}
              display={display}
              isViewed={placement.layer === layer}
            />
          ))}
        {Boolean(scene.subtotals?.length) && <Subtotals display={display} placements={open} />}
        {!isInLesson && <PressBlocker />}
      </div>
      {hasSentence && <Sentence display={display} stage={stage} room={room} />}
      {motion && (
        <SolidCube
          isStacked={isStacked(stage)}
          label={theme.t('cube.closed')}
          isCarved={table.carving !== undefined}
          {...{ motion, scene, axis, placements, size, ...solid }}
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
