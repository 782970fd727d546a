import { type ReactNode, useCallback } from 'react';
import { cellAt, type Place, type Shape } from '#shared/minroob/geometry/shape.ts';
import { STONE_COLOUR } from '../../../skin/built-in/carving.ts';
import { FigureCanvas } from '../../../table/solid/FigureCanvas.tsx';
import type { Block } from '../../../table/solid/paint-figure.ts';

/** Drawn once at this size, and scaled. */
const SIDE_PX = 144;

interface FigurePictureProps {
  readonly shape: Shape;
  /** Of each mine. */
  readonly colours?: ReadonlyMap<number, string>;
}

/** A sculpture in its colours, or until it is solved the block that hides it. */
export function FigurePicture({ shape, colours }: FigurePictureProps): ReactNode {
  const blockAt = useCallback(
    (place: Place): Block | null => {
      const cell = cellAt(shape, place);
      const colour = colours ? colours.get(cell) : !shape.holes.includes(cell) && STONE_COLOUR;
      return colour ? { colour } : null;
    },
    [shape, colours],
  );
  return <FigureCanvas box={shape} blockAt={blockAt} width={SIDE_PX} height={SIDE_PX} />;
}
