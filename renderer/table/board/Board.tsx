import { type ComponentProps, type CSSProperties, memo, type ReactNode } from 'react';
import { range } from '#shared/values.ts';
import { afterFrame } from '../../controls/after-frame.ts';
import { classNames } from '../../controls/class-names.ts';
import type { BoardTheme } from './board-theme.ts';
import { Cell, cellClasses } from './Cell.tsx';
import { Ground } from './Ground.tsx';
import { textOf } from './looks.ts';
import type { Overlay } from './overlays.ts';
import type { LayerView } from './use-layers.ts';
import './board.css';

/** Beyond this a small layer's cells are too small for digits. */
const LARGEST_MINI_WITH_DIGITS = 9;

const LARGEST_WITH_PERCENT_SIGNS = 12;

/** It lies under the cells, and nobody is looking at it during a move. */
const SmallGround = afterFrame(Ground);

interface CellsProps {
  readonly type: 'main' | 'near' | 'mini' | 'lesson';
  readonly layer: LayerView;
  readonly theme: BoardTheme;
  /** What screen readers need. A board without it is a picture. */
  readonly grid?: {
    readonly labels: readonly string[];
    readonly cursorSpot: number;
    readonly cursorId: string;
  };
}

function longerSide({ rows, columns }: LayerView): number {
  return Math.max(rows, columns);
}

function isDotted(type: CellsProps['type'], layer: LayerView): boolean {
  return type === 'mini' && longerSide(layer) > LARGEST_MINI_WITH_DIGITS;
}

const Cells = memo(function Cells({ type, layer, theme: { t }, grid }: CellsProps): ReactNode {
  // A large cube has thousands of these, and a component for each would slow its floods.
  if (isDotted(type, layer))
    return layer.looks.map((look, spot) => (
      <div key={spot} className={cellClasses(look, spot === layer.lastMoveSpot)} />
    ));
  const cells = layer.looks.map((look, spot) => (
    <Cell
      key={spot}
      look={look}
      text={
        type === 'mini' && look.kind === 'unknown'
          ? undefined
          : textOf(look, longerSide(layer) > LARGEST_WITH_PERCENT_SIGNS, t)
      }
      isLastMove={spot === layer.lastMoveSpot}
      label={grid?.labels[spot]}
      id={spot === grid?.cursorSpot ? grid.cursorId : undefined}
    />
  ));
  if (!grid) return cells;
  return range(layer.rows).map((row) => (
    // biome-ignore lint/a11y: a row of a CSS grid, whose focus the board holds
    <div key={row} role="row" className="board-row">
      {cells.slice(row * layer.columns, (row + 1) * layer.columns)}
    </div>
  ));
});

interface BoardProps extends CellsProps, ComponentProps<'div'> {
  readonly overlays: readonly Overlay[];
  readonly hasGround?: boolean;
}

/** One layer, drawn from its props alone. Its children lie over the cells. */
export function Board({
  type,
  layer,
  grid,
  overlays,
  theme,
  hasGround = true,
  className,
  children,
  ...frame
}: BoardProps): ReactNode {
  const OwnGround = type === 'mini' ? SmallGround : Ground;
  // On a large board the last move has an outline of its own.
  const shown = overlays.filter(
    ({ kind, top, left }) =>
      type === 'mini' || kind !== 'pointer move-ring' || top * layer.columns + left !== layer.lastMoveSpot,
  );
  return (
    <div
      className={classNames('board', type, isDotted(type, layer) && 'dotted', className)}
      style={{ '--board-rows': layer.rows, '--board-columns': layer.columns } as CSSProperties}
      {...frame}
    >
      <div className="board-cells">
        <Cells type={type} layer={layer} theme={theme} grid={grid} />
        {hasGround && <OwnGround columns={layer.columns} filled={layer.ground} paint={theme.paint} />}
      </div>
      <div className="board-overlay" aria-hidden>
        {shown.map(({ kind, text, top, left, bottom, right }, at) => (
          // A ring keeps its element, and so does not pulse again, when something else comes or goes.
          <div
            key={kind.startsWith('pointer') ? `${kind} ${top} ${left}` : at}
            className={kind}
            style={{ gridArea: `${top + 1} / ${left + 1} / ${bottom + 1} / ${right + 1}` }}
          >
            {text && type !== 'mini' && <b>{text}</b>}
          </div>
        ))}
      </div>
      {children}
    </div>
  );
}
