import { type MouseEvent, type ReactNode, type Ref, useCallback, useMemo } from 'react';
import { countedFromOne } from '#shared/minroob/cube.ts';
import { type Axis, shownPlace } from '#shared/minroob/slice.ts';
import type { PerPlayer } from '#shared/minroob/types.ts';
import { useT } from '../../shell/shell-store.ts';
import { Board } from './Board.tsx';
import { describeLook } from './describe-cell.ts';
import type { Look } from './looks.ts';
import type { LayerView } from './use-layers.ts';

interface MainBoardProps {
  readonly ref: Ref<HTMLDivElement>;
  readonly n: number;
  readonly axis: Axis;
  readonly layer: LayerView;
  readonly cursor: number;
  readonly names: PerPlayer<string>;
  readonly onOpen: (cell: number) => void;
  readonly onPoint: (cell: number | null) => void;
  readonly children?: ReactNode;
}

/** The viewed layer: a grid for the pointer and for screen readers. */
export function MainBoard({
  n,
  axis,
  layer,
  cursor,
  names,
  onOpen,
  onPoint,
  ...rest
}: MainBoardProps): ReactNode {
  const t = useT();
  const place = countedFromOne(shownPlace(n, axis, cursor));
  const cursorAt = useMemo(
    () => ({ spot: layer.cells.indexOf(cursor), id: `cell-${cursor}` }),
    [layer, cursor],
  );
  const describeOnce = useMemo(() => {
    const labels = new Map<Look, string>();
    return (look: Look): string => {
      if (!labels.has(look)) labels.set(look, describeLook(look, names, t));
      return labels.get(look) as string;
    };
  }, [names, t]);
  const describe = useCallback(
    (spot: number): string => {
      const what = describeOnce(layer.looks[spot]);
      return spot === cursorAt.spot
        ? t('cell.at', { what, ...countedFromOne(shownPlace(n, axis, cursor)) })
        : what;
    },
    [describeOnce, layer, cursorAt, n, axis, cursor, t],
  );

  // By the element and not by coordinates, since a screen reader's click has none.
  function cellOf({ currentTarget, target }: MouseEvent): number | null {
    const spot = [...currentTarget.querySelectorAll('.cell')].indexOf(target as Element);
    return spot < 0 ? null : layer.cells[spot];
  }

  return (
    <Board
      type="main"
      n={n}
      layer={layer}
      cursor={cursorAt}
      describe={describe}
      role="grid"
      tabIndex={0}
      aria-label={t('game.layerOf', { number: place.layer, n })}
      aria-activedescendant={cursorAt.id}
      onClick={(event) => {
        const cell = cellOf(event);
        if (cell !== null) onOpen(cell);
      }}
      onPointerMove={(event) => onPoint(cellOf(event))}
      onPointerLeave={() => onPoint(null)}
      {...rest}
    />
  );
}
