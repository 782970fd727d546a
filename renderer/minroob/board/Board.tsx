import { type ComponentProps, type CSSProperties, memo, type ReactNode } from 'react';
import { clamp, range } from '#shared/values.ts';
import { classNames } from '../../common/class-names.ts';
import { useT } from '../../shell/shell-store.ts';
import { Cell } from './Cell.tsx';
import { Ground } from './Ground.tsx';
import type { LayerView } from './use-layers.ts';
import './board.css';

/** Beyond this a small layer's cells are too small for digits. */
const LARGEST_MINI_WITH_DIGITS = 9;

interface CellsProps {
  readonly type: 'main' | 'mini';
  readonly n: number;
  readonly layer: LayerView;
  readonly cursor?: { readonly spot: number; readonly id: string };
  /** What a screen reader says of a spot. A board without it is a picture. */
  readonly describe?: (spot: number) => string;
}

const Cells = memo(function Cells({ type, n, layer, cursor, describe }: CellsProps): ReactNode {
  const t = useT();
  const hasDigits = type === 'main' || n <= LARGEST_MINI_WITH_DIGITS;
  const cells = layer.looks.map((look, spot) => (
    <Cell
      key={spot}
      look={look}
      text={hasDigits && look.kind === 'number' && look.count > 0 ? t.number(look.count) : undefined}
      isLastMove={spot === layer.lastMoveSpot}
      label={describe?.(spot)}
      id={spot === cursor?.spot ? cursor.id : undefined}
    />
  ));
  if (!describe) return cells;
  return range(n).map((row) => (
    // biome-ignore lint/a11y: a row of a CSS grid, whose focus the board holds
    <div key={row} role="row" className="board-row">
      {cells.slice(row * n, (row + 1) * n)}
    </div>
  ));
});

type BoardProps = CellsProps & ComponentProps<'div'>;

/** One layer, drawn from its props alone. Its children lie over the cells. */
export function Board({
  type,
  n,
  layer,
  cursor,
  describe,
  className,
  children,
  ...frame
}: BoardProps): ReactNode {
  return (
    <div className={classNames('board', type, className)} style={{ '--n': n } as CSSProperties} {...frame}>
      <Cells type={type} n={n} layer={layer} cursor={cursor} describe={describe} />
      <Ground n={n} layer={layer} />
      {children}
    </div>
  );
}

/** The spot of a board that lies under the pointer. */
export function spotAt(
  event: { currentTarget: Element; clientX: number; clientY: number },
  n: number,
): number {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  const step = (offset: number, size: number): number => clamp(Math.floor((offset / size) * n), 0, n - 1);
  return step(event.clientY - top, height) * n + step(event.clientX - left, width);
}
