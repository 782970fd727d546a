import { memo, type ReactNode } from 'react';
import { classNames } from '../../common/class-names.ts';
import type { Look } from './looks.ts';

interface CellProps {
  readonly look: Look;
  readonly text?: string;
  readonly isLastMove: boolean;
  /** Only a cell of the large board has one. It makes the cell part of the grid for screen readers. */
  readonly label?: string;
  /** Only the cell under the cursor has one. */
  readonly id?: string;
}

const TONES = 8;

function classesOf(look: Look): string {
  if (look.kind === 'unknown') return 'unknown';
  if (look.kind === 'bomb') return `bomb user${look.owner}`;
  const { count } = look;
  return classNames(`number number-${count}`, count > 0 && `tone-${((count - 1) % TONES) + 1}`);
}

export const Cell = memo(function Cell({ look, text, isLastMove, label, id }: CellProps): ReactNode {
  const className = classNames('cell', classesOf(look), isLastMove && 'last', id && 'cursor');
  const access = label === undefined ? undefined : { role: 'gridcell', 'aria-label': label, id };
  return (
    <div className={className} {...access}>
      {text}
    </div>
  );
});
