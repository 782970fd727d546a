import { type ClueId, isCell } from '#shared/minroob/clues/clue-id.ts';
import type { Clue } from '#shared/minroob/clues/clues.ts';
import { clueOf } from '#shared/minroob/clues/clues.ts';
import { LETTERS } from '#shared/minroob/clues/letters.ts';
import { countedFromOne } from '#shared/minroob/geometry/shape.ts';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import type { Slide } from '#shared/minroob/slides/slide.ts';
import { subtotalText } from '../board/subtotal-place.ts';
import type { TableDisplay } from '../display/use-table-display.ts';

/** For a screen reader, where the cells are that the picture points out. */
export function placesText(
  { lit, compared, ringed, rival, decided }: Slide,
  { scene, axis, looks, theme: { t } }: TableDisplay,
): string {
  const at =
    (what: string) =>
    (cell: number): string =>
      t('cell.at', { what, ...countedFromOne(shownPlace(scene.shape, axis, cell)) });
  const number = (id: ClueId, letter = ''): string =>
    isCell(id)
      ? at(`${t.number(looks[id].numeral ?? 0)} ${letter}`.trim())(id)
      : `${subtotalText(clueOf(scene, id) as Clue, scene.shape, axis, t)} ${letter}`;
  return [
    ...lit.map((cell) => number(cell)),
    ...compared.flatMap((clue, side) => number(clue.id, LETTERS[side])),
    ...(decided?.mine ?? []).map(at(t('history.mine'))),
    ...(decided?.safe ?? []).map(at(t('hint.safe'))),
    ...(rival === undefined ? [] : [at(t('hint.dashed'))(rival)]),
    ...ringed.map(at(t('hint.ringed'))),
  ].join('. ');
}
