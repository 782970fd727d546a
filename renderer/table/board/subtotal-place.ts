import type { Translator } from '#shared/messages/translator.ts';
import type { Clue } from '#shared/minroob/clues/clues.ts';
import type { Place, Shape } from '#shared/minroob/geometry/shape.ts';
import { countedFromOne } from '#shared/minroob/geometry/shape.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { AXES, shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';

/** The room that a line total takes beside a board, in cells. */
export const SUBTOTAL_ROOM = 0.9;

/** A line total as the screen has it: the direction in which it runs, and its first cell. */
export function subtotalPlace({ cells }: Clue, shape: Shape, axis: Axis): Place & { readonly along: Axis } {
  const [first, second] = cells.map((cell) => shownPlace(shape, axis, cell));
  return { ...first, along: AXES.find((part) => first[part] !== second[part]) as Axis };
}

export function subtotalText(clue: Clue, shape: Shape, axis: Axis, t: Translator): string {
  const place = subtotalPlace(clue, shape, axis);
  return t(`cell.along-${place.along}`, { ...countedFromOne(place), count: clue.count });
}

/** Where a total stands: so many places beyond the end of its row, or of its column. */
export interface SubtotalSlot {
  readonly beyond: 'row' | 'column';
  readonly rank: number;
}

/** One that runs through the layers takes the nearest place that is free on all of them. */
export function subtotalSlots(clues: readonly Clue[], shape: Shape, axis: Axis): SubtotalSlot[] {
  const { rows, columns } = shownSize(shape, axis);
  const places = clues.map((clue) => subtotalPlace(clue, shape, axis));
  const taken = { row: new Array<number>(rows).fill(0), column: new Array<number>(columns).fill(0) };
  for (const { along, row, column } of places) {
    if (along === 'column') taken.row[row] = 1;
    if (along === 'row') taken.column[column] = 1;
  }
  return places.map(({ along, row, column }) => {
    if (along !== 'layer') return { beyond: along === 'column' ? 'row' : 'column', rank: 0 };
    const lead = taken.row[row] - taken.column[column] || columns - column - (rows - row);
    return lead <= 0
      ? { beyond: 'row', rank: taken.row[row]++ }
      : { beyond: 'column', rank: taken.column[column]++ };
  });
}
