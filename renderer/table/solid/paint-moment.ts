import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { shownCell, shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';
import { HOLE, MINE } from '#shared/minroob/position/types.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { clamp } from '#shared/values.ts';
import { POLISHED_COLOUR } from '../../skin/built-in/carving.ts';
import type { LayerPlacement } from '../placement/layer-placement.ts';
import type { Moment, Motion } from './motions.ts';
import { type Colouring, type colourResolver, paintBlocks } from './paint-blocks.ts';
import { figureUnitFor, paintFigure } from './paint-figure.ts';
import { paintGlassCube } from './paint-glass.ts';
import { basisOf, closedLayers, openedLayers, type Pose, rolled, sumOf, unitFor } from './solid-layers.ts';

/** A larger cube's layers are drawn this coarsely while it moves. */
const MOST_MOVING_CELLS = 9;
const PLAYER_COLOURS = ['var(--blue)', 'var(--orange)'];
/** What a glass cube leaves for its plinth. */
const GLASS_SHARE = 0.88;
const FIGURE_SHARE = 0.94;
/** Of a figure's height, how much is changing colour at a time. */
const COLOURING_BAND = 0.5;

export interface Solid {
  readonly motion: Motion;
  readonly scene: Scene;
  readonly axis: Axis;
  readonly placements: readonly LayerPlacement[];
  readonly isStacked: boolean;
  /** Its opened cells are gone, and its found mines are polished. */
  readonly isCarved: boolean;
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
  const { motion, scene, mineColours, isCarved, unfound = [] } = solid;
  // A puzzle's figure stands upright, however its layers lay.
  const isFigure = scene.isSolo && motion.kind === 'close';
  const isGlass = !scene.isSolo && motion.kind === 'close';
  const isStacked = solid.isStacked && !isFigure;
  const { opening, roll, spin, waste, colouring = 0 } = moment;
  const { axis, placements } = motion.kind === 'reslice' && roll !== null ? motion : solid;
  const box = shownSize(scene.shape, axis);
  const room = Math.min(frame.width, frame.height);
  const upright = basisOf(
    { ...pose, yaw: pose.yaw + spin },
    isFigure
      ? FIGURE_SHARE * figureUnitFor(box, pose.pitch, frame.width, frame.height)
      : unitFor(box, room * (isGlass ? GLASS_SHARE : 1)),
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
    isCarved ? POLISHED_COLOUR : (PLAYER_COLOURS[(scene.owners[cell] ?? 0) - 1] ?? null);
  if (isFigure && opening === 0)
    paintFigure(pen, {
      box,
      front: closed[0],
      blockAt(place) {
        const cell = shownCell(scene.shape, axis, place);
        if (scene.cells[cell] !== MINE) return null;
        const colour = mineColours?.get(cell) ?? resolve(mineColour(cell) as string, 1);
        const lag = 1 - place.row / box.rows - colouring * (1 + COLOURING_BAND);
        return { colour, polish: isCarved ? clamp(1 + lag / COLOURING_BAND, 0, 1) : 0 };
      },
      plinthShown: 1 - waste,
      colourOf: (name) => resolve(name, 1),
    });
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
    return face === HOLE || (isCarved && face !== null && face !== MINE)
      ? null
      : resolve(face === null ? 'var(--ground)' : (mineColour(cell) ?? 'var(--floor)'), light);
  };
  pen.globalAlpha = waste;
  paintBlocks(pen, coarse, solidLayers, cells, opening === 0);
}
