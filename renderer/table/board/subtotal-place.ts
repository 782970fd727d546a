import type { Translator } from '#shared/messages/translator.ts';
import type { Clue } from '#shared/minroob/clues/clues.ts';
import type { Place, Shape } from '#shared/minroob/geometry/shape.ts';
import { countedFromOne } from '#shared/minroob/geometry/shape.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { AXES, shownPlace } from '#shared/minroob/geometry/slice.ts';
/** A line total as the screen has it: the direction in which it runs, and its first cell. */
export function subtotalPlace({ cells }: Clue, shape: Shape, axis: Axis): Place & { readonly along: Axis } {
  const [first, second] = cells.map((cell) => shownPlace(shape, axis, cell));
  return { ...first, along: AXES.find((part) => first[part] !== second[part]) as Axis };
}

export function subtotalText(clue: Clue, shape: Shape, axis: Axis, t: Translator): string {
  const place = subtotalPlace(clue, shape, axis);
  return t(`cell.along-${place.along}`, { ...countedFromOne(place), count: clue.count });
}
