import type { CSSProperties, ReactNode } from 'react';
import type { Place } from '#shared/minroob/cube.ts';

/** The rows or columns within one step of `at`, as the first and the one past the last. */
export function spanAround(n: number, at: number): [number, number] {
  return [Math.max(at - 1, 0), Math.min(at + 2, n)];
}

/** `focus` if it has neighbours on `layer`. */
export function focusNear(focus: Place | null, layer: number): Place | null {
  return focus && Math.abs(focus.layer - layer) <= 1 ? focus : null;
}

/** Lights a cell's neighbours on one layer. On the cell's own layer it also marks the cell. */
export function Halo({ n, focus, layer }: { n: number; focus: Place; layer: number }): ReactNode {
  const [top, bottom] = spanAround(n, focus.row);
  const [left, right] = spanAround(n, focus.column);
  const area = (...lines: number[]): CSSProperties => ({
    gridArea: lines.map((line) => line + 1).join(' / '),
  });
  return (
    <>
      <div className="halo" style={area(top, left, bottom, right)} />
      {layer === focus.layer && (
        <div className="halo-centre" style={area(focus.row, focus.column, focus.row + 1, focus.column + 1)} />
      )}
    </>
  );
}
