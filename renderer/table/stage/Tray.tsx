import type { CSSProperties, ReactNode } from 'react';
import { memo, useMemo } from 'react';
import { classNames } from '../../controls/class-names.ts';
import { Coordinates } from '../board/Coordinates.tsx';
import type { BoardActions } from '../board/PlayBoard.tsx';
import { PlayBoard } from '../board/PlayBoard.tsx';
import type { LayerView } from '../board/use-layers.ts';
import type { Plate } from '../layout/plates.ts';
import { narrowWidth } from '../layout/plates.ts';
import { useTable } from '../state/use-table.ts';
import type { TableView } from '../view/use-table-view.ts';

/** A narrower cell has no room for a percent sign. */
const SMALLEST_WITH_SIGNS_PX = 34;
const SMALLEST_WITH_COORDINATES_PX = 16;

interface TrayProps {
  readonly view: TableView;
  readonly plate: Plate;
  readonly side: number;
  /** Only the viewed layer has the cursor. */
  readonly cursor: number | null;
  readonly actions: BoardActions;
  readonly isInLesson: boolean;
  readonly hasCoordinates: boolean;
}

const StillBoard = memo(PlayBoard);

/** The board is laid out square, and slanted as a whole. Its signs are slanted back, and so stand upright. */
function styleOf(plate: Plate, side: number, { rows, columns }: LayerView): CSSProperties {
  const { origin, column, row } = plate;
  const slant = new DOMMatrix([column.x, column.y, row.x, row.y, 0, 0].map((part) => part / side));
  return {
    width: columns * side,
    height: rows * side,
    translate: `${origin.x}px ${origin.y}px`,
    ...(!slant.isIdentity && { transform: `${slant}`, '--upright': `${slant.inverse()}` }),
  } as CSSProperties;
}

/** A large board in its rim. The viewed one's has the colour of whoever is to move. */
export function Tray({
  view,
  plate,
  side,
  cursor,
  actions,
  isInLesson,
  hasCoordinates,
}: TrayProps): ReactNode {
  const { scene, axis, names, theme } = view;
  const table = useTable();
  const layer = view.layers[plate.layer];
  const position = useMemo(() => [scene, layer.index, axis], [scene, layer.index, axis]);
  const style = styleOf(plate, side, layer);
  if (!plate.isOpen)
    // biome-ignore lint/a11y: its handle and the layer keys do the same
    return <div className="tray closed" style={style} onClick={() => table.view.viewLayer(layer.index)} />;
  const isViewed = cursor !== null;
  return (
    <div
      className={classNames('tray', isViewed && `viewed rim-${scene.outcome ?? scene.turn}`)}
      style={style}
    >
      {hasCoordinates && narrowWidth(plate) >= SMALLEST_WITH_COORDINATES_PX && (
        <Coordinates rows={layer.rows} columns={layer.columns} t={theme.t} />
      )}
      <StillBoard
        type={isInLesson ? 'lesson' : isViewed ? 'main' : 'near'}
        shape={scene.shape}
        isSmall={plate.column.x < SMALLEST_WITH_SIGNS_PX}
        {...{ axis, names, theme, layer, cursor, actions, position }}
      />
    </div>
  );
}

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
