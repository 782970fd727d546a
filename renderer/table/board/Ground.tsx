// What may still be a mine, as blocks. They lie over the numbers, which show as they go.
import type { ReactNode } from 'react';
import { createContext, memo, use, useLayoutEffect, useMemo, useRef } from 'react';
import { BlockCanvas } from '../../skin/BlockCanvas.tsx';
import { BLOCK_FACE, type BlockBody, blockBody } from '../../skin/drawing/block-finishes.ts';
import type { BlockExit, BlockMap } from '../../skin/drawing/block-painter.ts';
import type { Paint } from '../../skin/drawing/skin.ts';
import { MapCanvas } from '../../skin/MapCanvas.tsx';
import { isRaised, type Look } from './looks.ts';
import type { LayerDisplay } from './use-layers.ts';

/** By how a board is seen. A side reaches less than a sixth of a cell into its neighbour, and so stays clear of the digit. */
export const BLOCK_BODIES = {
  flat: blockBody(0.07, 0.17),
  'standing-right': blockBody(0.25, -0.17),
  'standing-left': blockBody(-0.25, -0.17),
  'lying-right': blockBody(0.12, 0.26),
  'lying-left': blockBody(-0.12, 0.26),
} as const satisfies Record<string, BlockBody>;

export type BoardPose = keyof typeof BLOCK_BODIES;

/** How long after the latest move a cell's block goes; null for a position that just appears. */
export const ExitDelayContext = createContext<((cell: number) => number) | null>(null);

interface GroundProps {
  readonly layer: LayerDisplay;
  readonly paint: Paint;
}

function useMap({ rows, columns, looks }: LayerDisplay, { polished }: Paint): BlockMap {
  return useMemo(
    () => ({
      width: columns,
      height: rows,
      isBorderFilled: false,
      filled: looks.map(isRaised),
      others:
        polished &&
        looks.map(({ kind }) => (kind === 'bomb' ? 'polished' : kind === 'hole' ? 'missing' : null)),
    }),
    [rows, columns, looks, polished],
  );
}

function exitKindOf({ kind }: Look): BlockExit['kind'] {
  return kind === 'unknown' ? 'sink' : kind === 'bomb' ? 'burst' : 'fall';
}

export const Ground = memo(function Ground({
  layer,
  paint,
  pose,
}: GroundProps & { pose: BoardPose }): ReactNode {
  const delayOf = use(ExitDelayContext);
  const drawn = useRef({ delayOf, cells: layer.cells });
  useLayoutEffect(() => {
    drawn.current = { delayOf, cells: layer.cells };
  });
  // Another layer or another setting changes the blocks too, and none of them falls for that.
  const isMove = delayOf && delayOf !== drawn.current.delayOf && layer.cells === drawn.current.cells;
  const exitOf = (spot: number): BlockExit => ({
    kind: exitKindOf(layer.looks[spot]),
    delayMs: delayOf?.(layer.cells[spot]) ?? 0,
  });
  return (
    <BlockCanvas
      paint={paint}
      map={useMap(layer, paint)}
      body={BLOCK_BODIES[pose]}
      exitOf={isMove ? exitOf : undefined}
      className="ground raised"
    />
  );
});

/** A small board has the faces alone. */
export const FlatGround = memo(function FlatGround({ layer, paint }: GroundProps): ReactNode {
  return <MapCanvas paint={paint} map={useMap(layer, paint)} finish={BLOCK_FACE} className="ground" />;
});
