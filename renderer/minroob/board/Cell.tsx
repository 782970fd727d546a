import { memo, type ReactNode } from 'react';
import { classNames } from '../../common/class-names.ts';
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

export const Cell = memo(function Cell({ look, text, isLastMove, label, id }: CellProps): ReactNode {
  const className = classNames('cell', look.classes, isLastMove && 'last', id && 'cursor');
  const access = label === undefined ? undefined : { role: 'gridcell', 'aria-label': label, id };
  return (
    <div className={className} {...access}>
      {text}
    </div>
  );
});
