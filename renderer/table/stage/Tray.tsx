import { type ComponentProps, type CSSProperties, memo, type ReactNode } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import type { Outcome } from '#shared/minroob/position/types.ts';
import { classNames } from '../../controls/class-names.ts';
import { Coordinates } from '../board/Coordinates.tsx';
import { PlayBoard } from '../board/PlayBoard.tsx';
import type { Plate } from '../layout/plates.ts';
import type { TableView } from '../view/use-table-view.ts';

interface TrayProps extends ComponentProps<typeof PlayBoard> {
  readonly plate: Plate;
  readonly side: number;
  /** Only the viewed layer has one: whoever is to move, or the result. */
  readonly rim: Outcome | null;
  readonly hasCoordinates: boolean;
  readonly onSelect: (layer: number) => void;
}

const StillBoard = memo(PlayBoard);

/** A board is laid out square, and slanted as a whole. */
function slantOf({ column, row }: Plate, side: number): number[] {
  return [column.x, column.y, row.x, row.y].map((part) => part / side);
}

/** The transform that undoes that slant. */
export function uprightOn(plate: Plate, side: number): string {
  return `${new DOMMatrix([...slantOf(plate, side), 0, 0]).inverse()}`;
}

function placeOn(
  plate: Plate,
  side: number,
  { rows, columns }: Pick<BoxSize, 'rows' | 'columns'>,
): CSSProperties {
  const { origin } = plate;
  return {
    width: columns * side,
    height: rows * side,
    transform: `matrix(${slantOf(plate, side)},${origin.x},${origin.y})`,
  };
}

/** In the cube only the viewed layer has them. They move there, which costs less than making them anew. */
export function MovingCoordinates({
  plate,
  side,
  box,
  t,
}: {
  plate: Plate;
  side: number;
  box: BoxSize;
  t: Translator;
}): ReactNode {
  return (
    <div className="moving-coordinates" style={placeOn(plate, side, box)}>
      <Coordinates rows={box.rows} columns={box.columns} t={t} />
    </div>
  );
}

/** A large board on its plate. */
export const Tray = memo(function Tray({
  plate,
  side,
  rim,
  hasCoordinates,
  onSelect,
  ...board
}: TrayProps): ReactNode {
  const { layer, theme } = board;
  const style = placeOn(plate, side, layer);
  if (!plate.isOpen)
    // biome-ignore lint/a11y: its handle and the layer keys do the same
    return <div className="tray closed" style={style} onClick={() => onSelect(layer.index)} />;
  return (
    <div className={classNames('tray', rim !== null && `viewed rim-${rim}`)} style={style}>
      {hasCoordinates && <Coordinates rows={layer.rows} columns={layer.columns} t={theme.t} />}
      <StillBoard {...board} />
    </div>
  );
});

/** A layer's number, on the corner of a board that has no handle beside it. */
export function TrayName({
  plate,
  rim,
  view,
  isViewed,
}: {
  plate: Plate;
  rim: number;
  view: TableView;
  isViewed: boolean;
}): ReactNode {
  const { x, y } = plate.origin;
  return (
    <b
      className={classNames(
        'tray-name',
        isViewed && 'viewed',
        view.layers[plate.layer].isChanged && 'changed',
      )}
      style={{ left: x - rim / 2, top: y - rim / 2 }}
      aria-hidden
    >
      {view.theme.t.number(plate.layer + 1)}
    </b>
  );
}
