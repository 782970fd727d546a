import type { ReactNode } from 'react';

/** A ring that says "this cell". It shows nothing for a spot of -1, which is on another layer. */
export function Pointer({ n, spot }: { n: number; spot: number }): ReactNode {
  if (spot < 0) return null;
  const gridArea = `${Math.floor(spot / n) + 1} / ${(spot % n) + 1}`;
  return <div className="pointer" style={{ gridArea }} aria-hidden />;
}
