import { type ComponentProps, type CSSProperties, memo, type ReactNode } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import type { Outcome } from '#shared/minroob/position/types.ts';
import { classNames } from '../../controls/class-names.ts';
import { Coordinates } from '../board/Coordinates.tsx';
import { LayerOutline } from '../board/LayerOutline.tsx';
import { PlayBoard } from '../board/PlayBoard.tsx';
import type { TableDisplay } from '../display/use-table-display.ts';
import type { LayerPlacement } from '../placement/layer-placement.ts';

interface LargeLayerProps extends ComponentProps<typeof PlayBoard> {
  readonly placement: LayerPlacement;
  readonly side: number;
  /** Only the viewed layer has one: whoever is to move, or the result. */
  readonly rim: Outcome | null;
  readonly hasCoordinates: boolean;
  readonly onSelect: (layer: number) => void;
}

const StillBoard = memo(PlayBoard);

/** A board is laid out square, and slanted as a whole. */
function slantOf({ column, row }: LayerPlacement, side: number): number[] {
  return [column.x, column.y, row.x, row.y].map((part) => part / side);
}

/** The transform that undoes that slant. */
export function uprightOn(placement: LayerPlacement, side: number): string {
  return `${new DOMMatrix([...slantOf(placement, side), 0, 0]).inverse()}`;
}

function placeOn(
  placement: LayerPlacement,
  side: number,
  { rows, columns }: Pick<BoxSize, 'rows' | 'columns'>,
): CSSProperties {
  const { origin } = placement;
  return {
    width: columns * side,
    height: rows * side,
    transform: `matrix(${slantOf(placement, side)},${origin.x},${origin.y})`,
  };
}

/** In the cube only the viewed layer has them. They move there, which costs less than making them anew. */
export function MovingCoordinates({
  placement,
  side,
  box,
  t,
}: {
  placement: LayerPlacement;
  side: number;
  box: BoxSize;
  t: Translator;
}): ReactNode {
  return (
    <div className="moving-coordinates" style={placeOn(placement, side, box)}>
      <Coordinates rows={box.rows} columns={box.columns} t={t} />
    </div>
  );
}

/** A large board on its layer. */
export const LargeLayer = memo(function LargeLayer({
  placement,
  side,
  rim,
  hasCoordinates,
  onSelect,
  ...board
}: LargeLayerProps): ReactNode {
  const { layer, theme } = board;
  const style = placeOn(placement, side, layer);
  if (!placement.isOpen)
    return (
      // biome-ignore lint/a11y: its handle and the layer keys do the same
      <div
        className={classNames('large-layer closed', theme.paint.polished && 'shaped')}
        style={style}
        onClick={() => onSelect(layer.index)}
      >
        {theme.paint.polished && <LayerOutline layer={layer} hasBlocks />}
      </div>
    );
  return (
    <div
      className={classNames('large-layer', rim !== null && `viewed rim-${rim}`, layer.isShaped && 'shaped')}
      style={style}
    >
      {hasCoordinates && <Coordinates rows={layer.rows} columns={layer.columns} t={theme.t} />}
      <StillBoard {...board} />
    </div>
  );
});

/** A layer's number, on the corner of a board that has no handle beside it. */
export function LayerName({
  placement,
  rim,
  display,
  isViewed,
}: {
  placement: LayerPlacement;
  rim: number;
  display: TableDisplay;
  isViewed: boolean;
}): ReactNode {
  const { x, y } = placement.origin;
  return (
    <b
      className={classNames(
        'layer-name',
        isViewed && 'viewed',
        display.layers[placement.layer].isChanged && 'changed',
      )}
      style={{ left: `max(${x - rim / 2}px, 0.8rem)`, top: y - rim / 2 }}
      aria-hidden
    >
      {display.theme.t.number(placement.layer + 1)}
    </b>
  );
}
