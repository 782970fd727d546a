import { TOTAL } from '../clues/clue-id.ts';
import type { Remainder } from '../clues/clues.ts';
import type { Argument } from '../proofs/argument.ts';
import { tellArgument } from './argument-sentences.ts';
import { type Picture, type Sentence, type Slide, slideOf } from './slide.ts';

export function onBoard(numbers: readonly Remainder[]): Remainder[] {
  return numbers.filter(({ id }) => id !== TOTAL);
}

/** A slide for each step, all with the same `picture` behind them. The last leaves its own cells unmarked, for the player to see. */
export function proofSlides(
  steps: readonly Argument[],
  picture: Picture,
  opening: readonly Sentence[] = [],
): Slide[] {
  return steps.map((step, at) => {
    const isLast = at === steps.length - 1;
    const settled = steps.slice(0, isLast ? at : at + 1);
    return slideOf([...(at === 0 ? opening : []), ...tellArgument(step)], {
      ...picture,
      compared: onBoard(step.numbers),
      marks: { mine: settled.flatMap(({ mines }) => mines), safe: settled.flatMap(({ safe }) => safe) },
      decided: { mine: step.mines, safe: step.safe },
      cells: isLast ? [] : [...step.mines, ...step.safe],
    });
  });
}
