import type { ReactNode } from 'react';

/** A cell that is pointed out: advice, or a move that someone made. */
export interface Ring {
  readonly cell: number;
  readonly kind: 'advice' | 'move';
}

/** Shows nothing for a spot of -1, which is on another layer. */
export function Pointer({ n, spot, kind }: { n: number; spot: number; kind: Ring['kind'] }): ReactNode {
  if (spot < 0) return null;
  return (
    <div
      className={`pointer ${kind}-ring`}
      style={{ gridArea: `${Math.floor(spot / n) + 1} / ${(spot % n) + 1}` }}
    />
  );
}
