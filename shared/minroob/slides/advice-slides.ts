import type { Remainder } from '../clues/clues.ts';
import type { PublicPosition } from '../position/types.ts';
import type { Advice } from '../proofs/advice.ts';
import { tellNumber } from './argument-sentences.ts';
import { comparisonSlides } from './comparison-slides.ts';
import { oddsSlides } from './odds-slides.ts';
import { onBoard, proofSlides } from './proof-slides.ts';
import { cellsAround, type Sentence, type Slide, slideOf } from './slide.ts';

/** A hint leads up to its cell. A reason starts from one. */
export type Purpose = 'hint' | 'reason';

function lookSlide(
  lead: Sentence['key'],
  numbers: readonly Remainder[],
  look: Sentence['key'] = 'hint.look',
): Slide {
  const lit = [...new Set(numbers.map(({ id }) => id))];
  return slideOf([{ key: lead }, { key: look, quotes: { count: lit.length } }], {
    lit,
    cells: cellsAround(numbers),
  });
}

/** A hint says where to look, then why, and names its cell last. A reason has its cell ringed throughout. */
export function slidesOf(position: PublicPosition, advice: Advice, purpose: Purpose): Slide[] {
  const [{ cell }, isHint] = [advice, purpose === 'hint'];
  const answer = { ringed: [cell], cursor: cell };
  const certainty = advice.chance === 1 ? 'Mine' : 'Safe';

  if (advice.kind === 'counted') return [slideOf([{ key: `hint.counted${certainty}` }], answer)];
  if (advice.kind === 'misclaimed') {
    const { number } = advice;
    const key = `hint.misclaimed${number.needs === number.possible.length ? 'Every' : certainty}` as const;
    return [slideOf([tellNumber(number, 0), { key }], { ...answer, compared: [number] })];
  }
  if (advice.kind === 'compared')
    return comparisonSlides(position, advice, [isHint ? 'compare.likeliest' : 'compare.played'], isHint);
  if (advice.kind === 'chance') {
    const { cause, isLikeliest } = advice;
    const told = oddsSlides(
      position,
      advice,
      {},
      isLikeliest ? { key: 'hint.likeliest' } : isHint && { key: 'hint.asGood' },
    );
    if (!isHint || cause.kind === 'untouched') return told;
    if (cause.kind === 'many')
      return [lookSlide('hint.nothingCertain', cause.numbers, 'hint.lookAtMany'), ...told];
    const compared = cause.steps.map(({ number }) => number);
    return [
      lookSlide('hint.nothingCertain', compared),
      slideOf(compared.map(tellNumber), { compared }),
      ...told,
    ];
  }

  const { steps } = advice;
  if (!isHint) {
    const detour: Sentence[] = steps.length > 1 ? [{ key: 'hint.detour' }] : [];
    const slides = proofSlides(steps, { ringed: [cell] }, [{ key: `hint.claim${certainty}` }, ...detour]);
    return slides.with(-1, { ...slides[slides.length - 1], cursor: cell });
  }
  const [read, reasoning] = [onBoard(steps.flatMap(({ numbers }) => numbers)), proofSlides(steps, {})];
  const { compared, marks } = reasoning[reasoning.length - 1];
  return [
    ...(read.length > 0 ? [lookSlide(`hint.thereIs${certainty}`, read)] : []),
    ...reasoning,
    slideOf([{ key: `hint.proved${certainty}`, place: cell }], { ...answer, compared, marks }),
  ];
}
