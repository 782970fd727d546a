import { type ClueId, isCell } from '#shared/minroob/clues/clue-id.ts';
import type { Clue } from '#shared/minroob/clues/clues.ts';
import { clueOf } from '#shared/minroob/clues/clues.ts';
import { LETTERS } from '#shared/minroob/clues/letters.ts';
import { countedFromOne } from '#shared/minroob/geometry/shape.ts';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import { minesLeft } from '#shared/minroob/position/types.ts';
import type { OddsCause } from '#shared/minroob/proofs/advice.ts';
import { tellArgument, tellNumbers } from '#shared/minroob/proofs/sentences.ts';
import { chanceText } from '../board/looks.ts';
import { subtotalText } from '../board/subtotal-place.ts';
import type { TableDisplay } from '../display/use-table-display.ts';
import type { ComparisonTopic, Slide } from '../state/slides.ts';
import { tellComparison } from './comparison-text.ts';

/** What one more number does to a cell's odds. */
function effectOf(
  { numbers, chances }: OddsCause & { kind: 'numbers' },
  at: number,
  cell: number,
): 'alone' | 'servesBoth' | 'thins' | 'pushes' | 'pulls' {
  if (at === 0) return 'alone';
  const isUp = chances[at] > chances[at - 1];
  if (numbers[at].possible.includes(cell)) return isUp ? 'servesBoth' : 'thins';
  return isUp ? 'pushes' : 'pulls';
}

/** The words for one slide. They quote each number as the board shows it. */
export function slideText(
  { advice, topic, lit, compared }: Slide,
  isHint: boolean,
  display: TableDisplay,
): string {
  const {
    scene,
    axis,
    looks,
    theme: { t },
  } = display;
  const wording = {
    t,
    numeralOf: (id: ClueId): number =>
      (isCell(id) ? looks[id].numeral : null) ?? clueOf(scene, id)?.count ?? 0,
  };
  const certainty = advice.chance === 1 ? 'Mine' : 'Safe';
  if (typeof topic === 'object') {
    const isOpening = !isHint && advice.kind === 'proved' && advice.steps[0] === topic;
    const isDetour = isOpening && advice.steps.length > 1;
    return `${isOpening ? t(`hint.claim${certainty}`) : ''} ${isDetour ? t('hint.detour') : ''} ${tellArgument(topic, wording)}`;
  }
  if (advice.kind === 'compared') return tellComparison(advice, topic as ComparisonTopic, isHint, display);
  if (advice.kind === 'misclaimed')
    return `${tellNumbers(compared, compared, wording)} ${t(`hint.misclaimed${certainty}`)}`;
  if (topic === 'look')
    return `${t(advice.kind === 'proved' ? `hint.thereIs${certainty}` : 'hint.nothingCertain')} ${t('hint.look', { count: lit.length })}`;
  const place = countedFromOne(shownPlace(scene.shape, axis, advice.cell));
  if (advice.kind === 'proved') return t(`hint.proved${certainty}`, place);
  if (advice.kind === 'counted') return t(`hint.counted${certainty}`);

  const { cause, isExact, isLikeliest } = advice;
  const chance = chanceText(advice.chance, t);
  const likeliest = isLikeliest ? t('hint.likeliest') : '';
  if (cause.kind === 'untouched') {
    const [count, mines] = [cause.cells.length, Number(cause.mines.toPrecision(cause.mines < 10 ? 2 : 3))];
    return `${t('cause.untouched', { left: minesLeft(scene), mines, count })} ${t(isExact ? 'cause.each' : 'hint.estimate', { chance })} ${likeliest}`;
  }
  if (topic === 'weigh') return tellNumbers(compared, compared, wording);

  const at = compared.length - 1;
  const sofar = chanceText(cause.chances[at], t);
  const effect = t(`cause.${effectOf(cause, at, advice.cell)}`, {
    letter: `(${LETTERS[at]})`,
    chance: sofar,
  });
  const told = `${tellNumbers([compared[at]], compared, wording)} ${effect}`;
  if (compared.length < cause.numbers.length) return told;
  const rest = !cause.isEnough
    ? 'cause.many'
    : !isExact
      ? 'hint.estimate'
      : sofar === chance
        ? null
        : 'cause.rest';
  return `${told} ${rest ? t(rest, { chance }) : ''} ${likeliest}`;
}

/** For a screen reader, where the cells are that the picture points out. */
export function placesText(
  { lit, compared, ringed, rival, topic }: Slide,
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
  const decided = typeof topic === 'object' ? topic : { mines: [], safe: [] };
  return [
    ...lit.map((cell) => number(cell)),
    ...compared.flatMap((clue, side) => number(clue.id, LETTERS[side])),
    ...decided.mines.map(at(t('history.mine'))),
    ...decided.safe.map(at(t('hint.safe'))),
    ...(rival === undefined ? [] : [at(t('hint.dashed'))(rival)]),
    ...ringed.map(at(t('hint.ringed'))),
  ].join('. ');
}
