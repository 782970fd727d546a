import { type MouseEvent, type ReactNode, useId, useMemo } from 'react';
import type { Shape } from '#shared/minroob/geometry/shape.ts';
import { countedFromOne } from '#shared/minroob/geometry/shape.ts';
import { type Axis, shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';
import type { PerPlayer } from '#shared/minroob/position/types.ts';
import { Board } from './Board.tsx';
import type { BoardTheme } from './board-theme.ts';
import { describeLook } from './describe-cell.ts';
import type { BoardPose } from './Ground.tsx';
import { LayerOverlays } from './LayerOverlays.tsx';
import type { Look } from './looks.ts';
import type { LayerDisplay } from './use-layers.ts';
import type { PressActions } from './use-press.ts';
import { usePress } from './use-press.ts';

export interface BoardActions extends PressActions {
  onPoint(cell: number | null): void;
}

interface PlayBoardProps {
  readonly type: 'main' | 'near' | 'lesson';
  readonly shape: Shape;
  readonly axis: Axis;
  readonly layer: LayerDisplay;
  readonly theme: BoardTheme;
  /** Null if it is on another layer. */
  readonly cursor: number | null;
  readonly isSmall: boolean;
  readonly names: PerPlayer<string>;
  readonly actions: BoardActions;
  readonly pose: BoardPose;
}

/** A layer that can be played: a grid for the pointer and for screen readers. */
export function PlayBoard({
  shape,
  axis,
  layer,
  cursor,
  names,
  actions,
  ...rest
}: PlayBoardProps): ReactNode {
  const { t } = rest.theme;
  const boardId = useId();
  const describeOnce = useMemo(() => {
    const labels = new Map<Look, string>();
    return (look: Look): string => {
      if (!labels.has(look)) labels.set(look, describeLook(look, names, t));
      return labels.get(look) as string;
    };
  }, [names, t]);
  const grid = useMemo(() => {
    const spot = cursor === null ? -1 : layer.cells.indexOf(cursor);
    const labels = layer.looks.map(describeOnce);
    if (cursor !== null)
      labels[spot] = t('cell.at', { what: labels[spot], ...countedFromOne(shownPlace(shape, axis, cursor)) });
    // A new id for each cell, or a screen reader would not notice a change of layer.
    return { labels, cursorSpot: spot, cursorId: `${boardId}${cursor}` };
  }, [describeOnce, layer, cursor, shape, axis, boardId, t]);

  // By the element and not by coordinates, since a screen reader's click has none.
  function cellOn(board: Element, target: EventTarget | null): number | null {
    return layer.cells[[...board.querySelectorAll('.cell')].indexOf(target as Element)] ?? null;
  }
  const cellOf = ({ currentTarget, target }: MouseEvent): number | null => cellOn(currentTarget, target);

  return (
    <Board
      layer={layer}
      grid={grid}
      className="playable"
      role="grid"
      tabIndex={grid.cursorSpot < 0 ? -1 : 0}
      aria-label={t('game.layerOf', { number: layer.index + 1, n: shownSize(shape, axis).layers })}
      aria-activedescendant={grid.cursorSpot < 0 ? undefined : grid.cursorId}
      onPointerMove={(event) => event.pointerType !== 'touch' && actions.onPoint(cellOf(event))}
      onPointerLeave={(event) => event.pointerType !== 'touch' && actions.onPoint(null)}
      {...usePress(
        {
          cellOf,
          cellAt: (board, { clientX, clientY }) => cellOn(board, document.elementFromPoint(clientX, clientY)),
          part: `${axis} ${layer.index}`,
        },
        actions,
      )}
      {...rest}
    >
      <LayerOverlays layer={layer} />
    </Board>
  );
}
