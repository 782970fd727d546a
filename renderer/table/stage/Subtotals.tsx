import type { CSSProperties, ReactNode } from 'react';
import { subtotalClues } from '#shared/minroob/clues/clues.ts';
import { shownSize } from '#shared/minroob/geometry/slice.ts';
import { keepFocus } from '../../controls/Button.tsx';
import { classNames } from '../../controls/class-names.ts';
import { subtotalPlace, subtotalText } from '../board/subtotal-place.ts';
import type { Plate } from '../layout/plates.ts';
import { pointOn } from '../layout/plates.ts';
import { SideChip } from '../lens/SideChip.tsx';
import { useTable, useTableSetting } from '../state/use-table.ts';
import { useAttention } from '../view/attention.tsx';
import type { TableView } from '../view/use-table-view.ts';
import './subtotals.css';

/** How far beyond a board its totals stand, in cells. */
const BEYOND = 0.5;

/** Totals along a row or a column, at its end; and through the layers, on the corner of its cell in each of them. */
export function Subtotals({ view, plates }: { view: TableView; plates: readonly Plate[] }): ReactNode {
  const {
    scene,
    axis,
    bookkeeping,
    theme: { t },
  } = view;
  const [table, { highlights }, showsUnfound] = [useTable(), useAttention(), useTableSetting('showsUnfound')];
  const { rows, columns } = shownSize(scene.shape, axis);
  return subtotalClues(scene).flatMap((clue) => {
    const { along, layer, row, column } = subtotalPlace(clue, scene.shape, axis);
    const tag = highlights.find(({ cell, kind }) => cell === clue.id && kind.startsWith('tag'));
    const unfound = bookkeeping.unfound.get(clue.id) as number;
    const [down, across] = {
      column: [row + 0.5, columns + BEYOND],
      row: [rows + BEYOND, column + 0.5],
      layer: [row + 0.1, column + 0.1],
    }[along];
    return plates
      .filter((plate) => along === 'layer' || plate.layer === layer)
      .map((plate, at) => {
        const { x, y } = pointOn(plate, down, across);
        // Its tip points along its line, on the screen.
        const way = along === 'row' ? plate.row : plate.column;
        return (
          <button
            key={`${clue.id} ${plate.layer}`}
            type="button"
            className={classNames(
              'subtotal',
              `along-${along}`,
              unfound === 0 && 'spent',
              tag?.kind.replace('tag', 'tagged'),
            )}
            style={{ left: x, top: y, '--way': `${Math.atan2(way.y, way.x)}rad` } as CSSProperties}
            tabIndex={at === 0 ? 0 : -1}
            aria-label={subtotalText(clue, scene.shape, axis, t)}
            aria-pressed={table.view.state.pins.includes(clue.id)}
            onMouseDown={keepFocus}
            onClick={() => (table.noteEditor.edited ? table.noteEditor.toggle(clue.id) : table.pin(clue.id))}
          >
            {t.number(showsUnfound ? unfound : clue.count)}
            {tag?.text && <SideChip letters={tag.text} />}
          </button>
        );
      });
  });
}
