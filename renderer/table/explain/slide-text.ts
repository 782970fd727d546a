import { clueOf, isOnCell } from '#shared/minroob/clues/clues.ts';
import { LETTERS } from '#shared/minroob/clues/letters.ts';
import { countedFromOne } from '#shared/minroob/geometry/shape.ts';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import { minesLeft } from '#shared/minroob/position/types.ts';
import type { Advice } from '#shared/minroob/proofs/advice.ts';
import { tellArgument, tellNumbers } from '#shared/minroob/proofs/sentences.ts';
import { chanceText } from '../board/looks.ts';
import type { Slide } from '../state/slides.ts';
import type { TableView } from '../view/use-table-view.ts';

/** A difference in what two moves give away that is worth giving as the reason. */
const NOTABLE_GIVEAWAY = 0.05;

function tellShrewd(
  { own, likeliest }: Advice & { kind: 'shrewd' },
  isAnswer: boolean,
  { theme: { t } }: TableView,
): string {
  const percent = (chance: number): string => chanceText(chance, t);
  const givesLess = likeliest.giveaway - own.giveaway > NOTABLE_GIVEAWAY;
  if (!isAnswer)
    return t(givesLess ? 'hint.rivalGives' : 'hint.rival', {
      chance: percent(likeliest.chance),
      ...(givesLess && { gift: percent(likeliest.giveaway) }),
    });
  const wins = t('hint.winsMore', { own: percent(own.winChance), other: percent(likeliest.winChance) });
  const what = own.chance === 0 ? t('hint.waiting') : t('hint.lessLikely', { chance: percent(own.chance) });
  const gift =
    own.giveaway === 0 ? t('hint.givesNothing') : t('hint.givesLess', { gift: percent(own.giveaway) });
  return [what, givesLess ? gift : '', wins].join(' ');
}

/** The words for one slide. They quote each number as the board shows it. */
export function slideText({ advice, topic, lit }: Slide, isHint: boolean, view: TableView): string {
  const {
    scene,
    axis,
    looks,
    theme: { t },
  } = view;
  const wording = { t, figureOf: (id: number): number => looks[id]?.figure ?? clueOf(scene, id)?.count ?? 0 };
  if (advice.kind === 'shrewd') return tellShrewd(advice, topic === 'cell', view);
  const certainty = advice.chance === 1 ? 'Mine' : 'Safe';
  if (typeof topic === 'object') {
    const isOpening = !isHint && advice.kind === 'proved' && advice.steps[0] === topic;
    const isDetour = isOpening && advice.steps.length > 1;
    return `${isOpening ? t(`hint.claim${certainty}`) : ''} ${isDetour ? t('hint.detour') : ''} ${tellArgument(topic, wording)}`;
  }
  if (topic === 'look')
    return `${t(advice.kind === 'proved' ? `hint.thereIs${certainty}` : 'hint.nothingCertain')} ${t('hint.look', { count: lit.length })}`;
  const place = countedFromOne(shownPlace(scene.shape, axis, advice.cell));
  if (advice.kind === 'proved') return t(`hint.proved${certainty}`, place);
  if (advice.kind === 'counted') return t(`hint.counted${certainty}`);

  const numbers =
    advice.numbers.length > 0
      ? tellNumbers(advice.numbers, wording)
      : t('hint.untouched', { count: minesLeft(scene) });
  if (topic === 'weigh') return numbers;
  const chance = t(advice.isExact ? 'hint.chance' : 'hint.estimate', {
    chance: chanceText(advice.chance, t),
  });
  return [
    isHint && advice.numbers.length > 0 ? '' : numbers,
    chance,
    advice.isLikeliest ? t('hint.likeliest') : '',
  ].join(' ');
}

/** For a screen reader, where the cells are that the picture points out. */
export function placesText(
  { lit, compared, ringed, rival, topic }: Slide,
  { scene, axis, looks, theme: { t } }: TableView,
): string {
  const at =
    (what: string) =>
    (cell: number): string =>
      t('cell.at', { what, ...countedFromOne(shownPlace(scene.shape, axis, cell)) });
  const number = (cell: number, letter = ''): string =>
    at(`${t.number(looks[cell].figure ?? 0)} ${letter}`.trim())(cell);
  const decided = typeof topic === 'object' ? topic : { mines: [], safe: [] };
  return [
    ...lit.map((cell) => number(cell)),
    ...compared.flatMap((clue, side) => (isOnCell(clue) ? number(clue.id, LETTERS[side]) : [])),
    ...decided.mines.map(at(t('history.mine'))),
    ...decided.safe.map(at(t('hint.safe'))),
    ...(rival === undefined ? [] : [at(t('hint.dashed'))(rival)]),
    ...ringed.map(at(t('hint.ringed'))),
  ].join('. ');
}
