import type { CSSProperties, ReactNode } from 'react';
import { subtotalClues } from '#shared/minroob/clues/clues.ts';
import { shownSize } from '#shared/minroob/geometry/slice.ts';
import { keepFocus } from '../../controls/Button.tsx';
import { classNames } from '../../controls/class-names.ts';
import { letterOf } from '../board/overlays.ts';
import { subtotalPlace, subtotalText } from '../board/subtotal-place.ts';
import { useAttention } from '../display/attention.tsx';
import type { TableDisplay } from '../display/use-table-display.ts';
import { SideChip } from '../lens/SideChip.tsx';
import type { LayerPlacement } from '../placement/layer-placement.ts';
import { pointOn } from '../placement/layer-placement.ts';
import { useTable, useTableSetting } from '../state/use-table.ts';
import './subtotals.css';

/** How far beyond a board its totals stand, in cells. */
const BEYOND = 0.5;

/** Totals along a row or a column, at its end; and through the layers, on the corner of its cell in each of them. */
export function Subtotals({
  display,
  placements,
}: {
  display: TableDisplay;
  placements: readonly LayerPlacement[];
}): ReactNode {
  const {
    scene,
    axis,
    bookkeeping,
    theme: { t },
  } = display;
  const [table, { highlights }, showsUnfound] = [useTable(), useAttention(), useTableSetting('showsUnfound')];
  const { rows, columns } = shownSize(scene.shape, axis);
  return subtotalClues(scene).flatMap((clue) => {
    const { along, layer, row, column } = subtotalPlace(clue, scene.shape, axis);
    const tag = highlights.find(({ target, kind }) => target === clue.id && kind === 'tag');
    const letter = letterOf(tag);
    const unfound = bookkeeping.unfound.get(clue.id) as number;
    const [down, across] = {
      column: [row + 0.5, columns + BEYOND],
      row: [rows + BEYOND, column + 0.5],
      layer: [row + 0.1, column + 0.1],
    }[along];
    return placements
      .filter((placement) => along === 'layer' || placement.layer === layer)
      .map((placement, at) => {
        const { x, y } = pointOn(placement, down, across);
        // Its tip points along its line, on the screen.
        const way = along === 'row' ? placement.row : placement.column;
        return (
          <button
            key={`${clue.id} ${placement.layer}`}
            type="button"
            className={classNames(
              'subtotal',
              `along-${along}`,
              unfound === 0 && 'spent',
              tag?.kind === 'tag' && `tagged ${tag.variant}`,
            )}
            style={{ left: x, top: y, '--way': `${Math.atan2(way.y, way.x)}rad` } as CSSProperties}
            tabIndex={at === 0 ? 0 : -1}
            aria-label={subtotalText(clue, scene.shape, axis, t)}
            aria-pressed={table.view.state.pins.includes(clue.id)}
            onMouseDown={keepFocus}
            onClick={() => (table.noteEditor.edited ? table.noteEditor.toggle(clue.id) : table.pin(clue.id))}
          >
            {t.number(showsUnfound ? unfound : clue.count)}
            {letter && <SideChip letters={letter} />}
          </button>
        );
      });
  });
}
