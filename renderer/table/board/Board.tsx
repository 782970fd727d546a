import { type ComponentProps, type CSSProperties, memo, type ReactNode } from 'react';
import type { Place } from '#shared/minroob/cube.ts';
import { range } from '#shared/values.ts';
import { classNames } from '../../controls/class-names.ts';
import { Cell, cellClasses } from './Cell.tsx';
import type { Dress } from './dress.ts';
import { Ground } from './Ground.tsx';
import { Halo } from './Halo.tsx';
import { textOf } from './looks.ts';
import { Pointer, type Ring } from './Pointer.tsx';
import type { LayerView } from './use-layers.ts';
import './board.css';

/** Beyond this a small layer's cells are too small for digits. */
const LARGEST_MINI_WITH_DIGITS = 9;

const LARGEST_WITH_PERCENT_SIGNS = 12;

interface CellsProps {
  readonly type: 'main' | 'mini' | 'lesson';
  readonly n: number;
  readonly layer: LayerView;
  readonly dress: Dress;
  /** What screen readers need. A board without it is a picture. */
  readonly grid?: {
    readonly labels: readonly string[];
    readonly cursorSpot: number;
    readonly cursorId: string;
  };
}

function isDotted(type: CellsProps['type'], n: number): boolean {
  return type === 'mini' && n > LARGEST_MINI_WITH_DIGITS;
}

const Cells = memo(function Cells({ type, n, layer, dress: { t }, grid }: CellsProps): ReactNode {
  // A large cube has thousands of these, and a component for each would slow its floods.
  if (isDotted(type, n))
    return layer.looks.map((look, spot) => (
      <div key={spot} className={cellClasses(look, spot === layer.lastMoveSpot)} />
    ));
  const cells = layer.looks.map((look, spot) => (
    <Cell
      key={spot}
      look={look}
      text={textOf(look, type === 'mini' || n > LARGEST_WITH_PERCENT_SIGNS, t)}
      isLastMove={spot === layer.lastMoveSpot}
      label={grid?.labels[spot]}
      id={spot === grid?.cursorSpot ? grid.cursorId : undefined}
    />
  ));
  if (!grid) return cells;
  return range(n).map((row) => (
    // biome-ignore lint/a11y: a row of a CSS grid, whose focus the board holds
    <div key={row} role="row" className="board-row">
      {cells.slice(row * n, (row + 1) * n)}
    </div>
  ));
});

interface BoardProps extends CellsProps, ComponentProps<'div'> {
  /** The cell whose neighbours are lit. */
  readonly focus: Place | null;
  /** Cells that are pointed out, on any layer. */
  readonly rings?: readonly Ring[];
  readonly hasGround?: boolean;
}

/** One layer, drawn from its props alone. Its children lie over the cells. */
export function Board({
  type,
  n,
  layer,
  grid,
  focus,
  rings,
  dress,
  hasGround = true,
  className,
  children,
  ...frame
}: BoardProps): ReactNode {
  return (
    <div
      className={classNames('board', type, isDotted(type, n) && 'dotted', className)}
      style={{ '--n': n } as CSSProperties}
      {...frame}
    >
      <div className="board-cells">
        <Cells type={type} n={n} layer={layer} dress={dress} grid={grid} />
        {hasGround && <Ground n={n} filled={layer.ground} paint={dress.paint} />}
      </div>
      <div className="board-overlay" aria-hidden>
        {focus && <Halo n={n} focus={focus} layer={layer.index} />}
        {rings?.map(({ cell, kind }) => (
          <Pointer key={`${kind} ${cell}`} n={n} spot={layer.cells.indexOf(cell)} kind={kind} />
        ))}
      </div>
      {children}
    </div>
  );
}
