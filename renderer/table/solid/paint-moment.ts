import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { shownCell, shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';
import { HOLE, MINE } from '#shared/minroob/position/types.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import type { LayerPlacement } from '../placement/layer-placement.ts';
import type { Moment, Motion } from './motions.ts';
import { type Colouring, type colourResolver, paintBlocks } from './paint-blocks.ts';
import { paintGlassCube } from './paint-glass.ts';
import { basisOf, closedLayers, openedLayers, type Pose, rolled, sumOf, unitFor } from './solid-layers.ts';

/** A larger cube's layers are drawn this coarsely while it moves. */
const MOST_MOVING_CELLS = 9;
const PLAYER_COLOURS = ['var(--blue)', 'var(--orange)'];
/** What a glass cube leaves for its plinth. */
const GLASS_SHARE = 0.88;

export interface Solid {
  readonly motion: Motion;
  readonly scene: Scene;
  readonly axis: Axis;
  readonly placements: readonly LayerPlacement[];
  readonly isStacked: boolean;
  /** The colours of a puzzle's mines. */
  readonly mineColours?: ReadonlyMap<number, string>;
  /** The mines that a duel has left. */
  readonly unfound?: readonly number[];
}

interface Painting {
  readonly moment: Moment;
  readonly pose: Pose;
  /** What the closed cube may fill. */
  readonly frame: Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;
  readonly resolve: ReturnType<typeof colourResolver>;
  /** By owner, with an unfound mine's first. */
  readonly pictures: readonly CanvasImageSource[];
}

export function paintMoment(
  pen: CanvasRenderingContext2D,
  solid: Solid,
  { moment, pose, frame, resolve, pictures }: Painting,
): void {
  const { motion, scene, mineColours, unfound = [] } = solid;
  // A puzzle's figure stands upright, however its layers lay.
  const isFigure = scene.isSolo && motion.kind === 'close';
  const isGlass = !scene.isSolo && motion.kind === 'close';
  const isStacked = solid.isStacked && !isFigure;
  const { opening, roll, spin, waste } = moment;
  const { axis, placements } = motion.kind === 'reslice' && roll !== null ? motion : solid;
  const box = shownSize(scene.shape, axis);
  const room = Math.min(frame.width, frame.height);
  const upright = basisOf(
    { ...pose, yaw: pose.yaw + spin },
    unitFor(box, room * (isGlass ? GLASS_SHARE : 1)),
  );
  const lying = rolled(upright, 'row', isStacked ? Math.PI / 2 : 0);
  const basis = rolled(
    lying,
    [axis, solid.axis].includes('column') ? 'column' : 'row',
    ((roll ?? 0) * Math.PI) / 2,
  );
  const closed = closedLayers(box, basis, {
    x: frame.x + frame.width / 2,
    y: frame.y + frame.height / 2 - (isGlass ? 0.04 * room : 0),
  });
  pen.globalAlpha = 1;

  if (isGlass) {
    const found = [...scene.cells.keys()].filter((cell) => scene.cells[cell] === MINE);
    const mines = (pictures.length > 0 ? [...found, ...unfound] : []).map((cell) => ({
      ...shownPlace(scene.shape, axis, cell),
      picture: pictures[scene.owners[cell] ?? 0],
      isFaint: scene.owners[cell] === null,
    }));
    const solidLayers = openedLayers(closed, placements, opening);
    paintGlassCube(pen, {
      box,
      solidLayers,
      closed: closed[0],
      closing: 1 - opening,
      mines,
      colourOf: (name) => resolve(name, 1),
    });
    return;
  }

  const mineColour = (cell: number): string | null =>
    mineColours?.get(cell) ?? PLAYER_COLOURS[(scene.owners[cell] ?? 0) - 1] ?? null;
  if (waste < 1) {
    const mines: Colouring = (place, light) => {
      const colour = mineColour(shownCell(scene.shape, axis, place));
      return colour && resolve(colour, light);
    };
    paintBlocks(pen, box, closed, mines, true);
  }
  if (waste === 0) return;
  const coarse = {
    ...box,
    rows: Math.min(box.rows, MOST_MOVING_CELLS),
    columns: Math.min(box.columns, MOST_MOVING_CELLS),
  };
  const [tall, wide] = [box.rows / coarse.rows, box.columns / coarse.columns];
  const solidLayers = openedLayers(closed, placements, opening).map((solidLayer) => ({
    ...solidLayer,
    row: sumOf([solidLayer.row, tall]),
    column: sumOf([solidLayer.column, wide]),
  }));
  const cells: Colouring = ({ layer, row, column }, light) => {
    const cell = shownCell(scene.shape, axis, {
      layer,
      row: Math.floor(row * tall),
      column: Math.floor(column * wide),
    });
    const face = scene.cells[cell];
    return face === HOLE
      ? null
      : resolve(face === null ? 'var(--ground)' : (mineColour(cell) ?? 'var(--floor)'), light);
  };
  pen.globalAlpha = waste;
  paintBlocks(pen, coarse, solidLayers, cells, opening === 0);
}
