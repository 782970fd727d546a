import { type CSSProperties, memo, type ReactNode } from 'react';

import type { Look } from './looks.ts';

interface CellProps {
  readonly look: Look;
  readonly text?: string;
  readonly isLastMove: boolean;
  /** Only a cell that can be played has one. It makes the cell part of the grid for screen readers. */
  readonly label?: string;
  /** Only the cell under the cursor has one. */
  readonly id?: string;
}

export function cellClasses(look: Look, isLastMove: boolean): string {
  return `cell ${look.classes}${isLastMove ? ' last' : ''}`;
}

export const Cell = memo(function Cell({ look, text, isLastMove, label, id }: CellProps): ReactNode {
  const className = cellClasses(look, isLastMove) + (id ? ' cursor' : '');
  if (label === undefined) return <div className={className}>{text}</div>;
  const hasPicture = look.kind === 'bomb' || (look.kind === 'unknown' && look.mark !== null);
  const ring = look.kind === 'number' && look.ring;
  const style = ring ? ({ '--share': ring.needs / ring.among } as CSSProperties) : undefined;
  return (
    // biome-ignore lint/a11y: a cell of a CSS grid, whose focus the board holds
    <div className={className} role="gridcell" aria-label={label} id={id} style={style}>
      {(text || hasPicture) && <span className="sign">{text}</span>}
    </div>
  );
});
