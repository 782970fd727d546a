import { memo, type ReactNode } from 'react';
import { isRaised, type Look } from './looks.ts';
import type { LayerDisplay } from './use-layers.ts';

interface LayerOutlineProps {
  readonly layer: LayerDisplay;
  /** No board lies over it, so it shows the blocks itself. */
  readonly hasBlocks?: boolean;
}

/** The floor and the rim of a sculpture's layer. They go round its cells, and leave the missing ones open. */
export const LayerOutline = memo(function LayerOutline({ layer, hasBlocks }: LayerOutlineProps): ReactNode {
  const { rows, columns, looks } = layer;
  const has = (x: number, y: number): boolean =>
    x >= 0 && x < columns && y >= 0 && y < rows && looks[y * columns + x].kind !== 'hole';
  const squares = (isIn: (look: Look) => boolean): string =>
    looks
      .map((look, spot) => (isIn(look) ? `M${spot % columns} ${Math.floor(spot / columns)}h1v1h-1z` : ''))
      .join('');
  let rim = '';
  for (let y = 0; y <= rows; y++)
    for (let x = 0; x <= columns; x++) {
      if (has(x, y) !== has(x, y - 1)) rim += `M${x} ${y}h1`;
      if (has(x, y) !== has(x - 1, y)) rim += `M${x} ${y}v1`;
    }
  return (
    <svg className="layer-outline" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      <path className="rim" d={rim} />
      <path className="floor" d={squares(({ kind }) => kind !== 'hole')} />
      {hasBlocks && <path className="stone" d={squares(isRaised)} />}
      {hasBlocks && <path className="polished" d={squares(({ kind }) => kind === 'bomb')} />}
    </svg>
  );
});
