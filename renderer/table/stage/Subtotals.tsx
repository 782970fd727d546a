import type { CSSProperties, ReactNode } from 'react';
import { subtotalClues } from '#shared/minroob/clues/clues.ts';
import type { Place } from '#shared/minroob/geometry/shape.ts';
import { shownSize } from '#shared/minroob/geometry/slice.ts';
import { keepFocus } from '../../controls/Button.tsx';
import { classNames } from '../../controls/class-names.ts';
import { letterOf } from '../board/overlays.ts';
import {
  SUBTOTAL_ROOM,
  type SubtotalSlot,
  subtotalPlace,
  subtotalSlots,
  subtotalText,
} from '../board/subtotal-place.ts';
import { useAttention } from '../display/attention.tsx';
import type { TableDisplay } from '../display/use-table-display.ts';
import { SideChip } from '../lens/SideChip.tsx';
import type { LayerPlacement } from '../placement/layer-placement.ts';
import { pointOn } from '../placement/layer-placement.ts';
import { useTable, useTableSetting } from '../state/use-table.ts';
import './subtotals.css';

interface Tie {
  readonly frame: string;
  readonly line: string;
}

/** A frame stands this far inside its cell. */
const INSET = 0.1;

/** A frame in the cell, and a line from it to the total, along the cells' edges so that it crosses no number. */
function tieOf(
  placement: LayerPlacement,
  { row, column }: Place,
  { beyond }: SubtotalSlot,
  reach: number,
): Tie {
  const at = (down: number, across: number): string => Object.values(pointOn(placement, down, across)).join();
  const [top, left, bottom, right] = [row + INSET, column + INSET, row + 1 - INSET, column + 1 - INSET];
  const way =
    beyond === 'row'
      ? [at(bottom, reach - 0.5), at(row + 0.5, reach)]
      : [at(reach - 0.5, right), at(reach, column + 0.5)];
  return {
    frame: `M${at(top, left)} ${at(top, right)} ${at(bottom, right)} ${at(bottom, left)}Z`,
    line: `M${at(bottom, right)} ${way.join(' ')}`,
  };
}

/** Totals stand beside the boards. One that runs through the layers is tied to its cell in each of them. */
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
  const clues = subtotalClues(scene);
  const slots = subtotalSlots(clues, scene.shape, axis);
  const ties: Tie[] = [];
  const buttons = clues.flatMap((clue, index) => {
    const { along, layer, row, column } = subtotalPlace(clue, scene.shape, axis);
    const tag = highlights.find(({ target, kind }) => target === clue.id && kind === 'tag');
    const letter = letterOf(tag);
    const unfound = bookkeeping.unfound.get(clue.id) as number;
    const { beyond, rank } = slots[index];
    const away = (rank + 0.6) * SUBTOTAL_ROOM;
    const [down, across] = beyond === 'row' ? [row + 0.5, columns + away] : [rows + away, column + 0.5];
    return placements
      .filter((placement) => along === 'layer' || placement.layer === layer)
      .map((placement, at) => {
        const { x, y } = pointOn(placement, down, across);
        if (along === 'layer')
          ties.push(tieOf(placement, { layer, row, column }, slots[index], beyond === 'row' ? across : down));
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
            {...table.view.focusHandlers(clue.id)}
            onMouseDown={keepFocus}
            onClick={() => (table.noteEditor.edited ? table.noteEditor.toggle(clue.id) : table.pin(clue.id))}
          >
            {t.number(showsUnfound ? unfound : clue.count)}
            {letter && <SideChip letters={letter} />}
          </button>
        );
      });
  });
  return (
    <>
      <svg className="subtotal-ties" aria-hidden="true">
        {/* A light line under the dark one, so that they show on any skin. */}
        {['under', 'over'].map((className) => (
          <g key={className} className={className}>
            <path d={ties.map(({ frame }) => frame).join('')} />
            <path d={ties.map(({ line }) => line).join('')} strokeDasharray="2 3" />
          </g>
        ))}
      </svg>
      {buttons}
    </>
  );
}
