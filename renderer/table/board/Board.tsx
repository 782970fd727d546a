import { type ComponentProps, type CSSProperties, memo, type ReactNode } from 'react';
import { range } from '#shared/values.ts';
import { afterFrame } from '../../controls/after-frame.ts';
import { classNames } from '../../controls/class-names.ts';
import type { BoardTheme } from './board-theme.ts';
import { Cell, cellClasses } from './Cell.tsx';
import { type BoardPose, FlatGround, Ground } from './Ground.tsx';
import { LayerOutline } from './LayerOutline.tsx';
import { textOf } from './looks.ts';
import type { LayerDisplay } from './use-layers.ts';
import './board.css';

/** It lies under the cells, and nobody is looking at it during a move. */
const SmallGround = afterFrame(FlatGround);

interface CellsProps {
  readonly type: 'main' | 'near' | 'mini' | 'lesson';
  readonly layer: LayerDisplay;
  readonly theme: BoardTheme;
  /** Its cells are too small for digits, or on a large board for a percent sign. */
  readonly isSmall?: boolean;
  /** What screen readers need. A board without it is a picture. */
  readonly grid?: {
    readonly labels: readonly string[];
    readonly cursorSpot: number;
    readonly cursorId: string;
  };
}

const Cells = memo(function Cells({
  type,
  layer,
  theme: { t },
  isSmall = false,
  grid,
}: CellsProps): ReactNode {
  // A large cube has thousands of these, and a component for each would slow its floods.
  if (type === 'mini' && isSmall)
    return layer.looks.map((look, spot) => (
      <div key={spot} className={cellClasses(look, spot === layer.lastMoveSpot)} />
    ));
  const cells = layer.looks.map((look, spot) => (
    <Cell
      key={spot}
      look={look}
      text={type === 'mini' && look.kind === 'unknown' ? undefined : textOf(look, isSmall, t)}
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
  readonly hasGround?: boolean;
  readonly pose?: BoardPose;
}

/** One layer, drawn from its props alone. Its children lie over the cells. */
export function Board({
  type,
  layer,
  grid,
  isSmall,
  theme,
  hasGround = true,
  pose = 'flat',
  className,
  children,
  ...frame
}: BoardProps): ReactNode {
  const ground = { layer, paint: theme.paint };
  return (
    <div
      className={classNames(
        'board',
        type,
        type === 'mini' && isSmall && 'dotted',
        layer.isShaped && 'shaped',
        className,
      )}
      style={{ '--board-rows': layer.rows, '--board-columns': layer.columns } as CSSProperties}
      {...frame}
    >
      {layer.isShaped && <LayerOutline layer={layer} />}
      <div className="board-cells">
        <Cells type={type} layer={layer} theme={theme} isSmall={isSmall} grid={grid} />
        {hasGround && (type === 'mini' ? <SmallGround {...ground} /> : <Ground {...ground} pose={pose} />)}
      </div>
      {children}
    </div>
  );
}
