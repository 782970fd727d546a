import { wholePercent } from '../../messages/translator.ts';
import { minesLeft, type PublicPosition } from '../position/types.ts';
import type { OddsCause, OddsStep } from '../proofs/advice.ts';
import { tellNumber } from './argument-sentences.ts';
import { cellsAround, type Picture, type Quote, type Sentence, type Slide, slideOf } from './slide.ts';

/** Fewer mines than this are told as hardly any. */
const LEAST_QUOTED_MINES = 0.5;

interface Explained {
  readonly cell: number;
  readonly chance: number;
  readonly cause: OddsCause;
  readonly isExact?: boolean;
}

function tellEffect(steps: readonly OddsStep[], at: number): Sentence {
  const { number, chance, effect } = steps[at];
  const letter = (lettered: number): Quote => ({ lettered: [lettered], hasFigures: false });
  const rest = number.possible.filter((cell) => !steps[0].number.possible.includes(cell)).length;
  const count = effect === 'leans' ? number.needs - rest : number.needs;
  const other = letter(effect === 'lifts' || effect === 'lowers' ? at - 1 : 0);
  return { key: `cause.${effect}`, quotes: { own: letter(at), other, count, chance: { chance } } };
}

/** Why a cell has its odds. `closing` ends the last slide. */
export function oddsSlides(
  position: PublicPosition,
  { cell, chance, cause, isExact = true }: Explained,
  picture: Picture,
  closing: Sentence | false,
): Slide[] {
  const [answer, quotes] = [{ ...picture, ringed: [cell], cursor: cell }, { chance: { chance } }];
  const estimate: Sentence = { key: 'hint.estimate', quotes };
  if (cause.kind === 'untouched') {
    const { cells, mines } = cause;
    const key = mines < LEAST_QUOTED_MINES ? 'cause.accountedFor' : 'cause.untouched';
    const share: Sentence = { key, quotes: { left: minesLeft(position), mines, count: cells.length } };
    return [
      slideOf([share, isExact ? { key: 'cause.each', quotes } : estimate, closing], {
        ...answer,
        glowing: cells,
      }),
    ];
  }
  if (cause.kind === 'many') {
    const { numbers } = cause;
    const many: Sentence = { key: 'cause.many', quotes: { count: numbers.length } };
    const lit = numbers.map(({ id }) => id);
    return [
      slideOf([isExact ? { key: 'cause.is', quotes } : estimate, many, closing], {
        ...answer,
        lit,
        cells: cellsAround(numbers),
      }),
    ];
  }
  const { steps } = cause;
  return steps.map((step, at) => {
    const isLast = at === steps.length - 1;
    const rest: Sentence | false = isExact
      ? wholePercent(step.chance) !== wholePercent(chance) && { key: 'cause.rest', quotes }
      : estimate;
    return slideOf([tellNumber(step.number, at), tellEffect(steps, at), isLast && rest, isLast && closing], {
      ...answer,
      compared: steps.slice(0, at + 1).map(({ number }) => number),
    });
  });
}
