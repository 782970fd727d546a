import { expect, it } from 'vitest';
import { translatorFor } from '../../messages/languages.ts';
import { positionsWithCertainMine } from '../../testing/positions.ts';
import { range } from '../../values.ts';
import { TOTAL } from '../clues/clue-id.ts';
import { provedAdvice } from '../proofs/advice.ts';
import { ANY_MINE } from '../proofs/proof.ts';
import { tellArgument } from './argument-sentences.ts';
import { wordsOf } from './wording.ts';

const inLanguage = (language) => translatorFor({ language, hasLatinDigits: false }, []);
const t = await inLanguage('en');
const three = { id: 10, needs: 2, possible: [1, 2, 3] };
const one = { id: 11, needs: 1, possible: [2, 3, 4] };
const tell = (step, t) =>
  wordsOf(
    { sentences: tellArgument(step), compared: step.numbers },
    { t, numeralOf: (cell) => (cell === 10 ? 3 : 1) },
  );
const text = (words) =>
  words
    .map((part) => (part.letter ? `[${part.letter}]` : part))
    .join('')
    .replaceAll('\u00a0', ' ');
const squeezed = { numbers: [three, one], squeeze: { more: [three], fewer: [one] } };

it('tells why a cell is a mine, or safe', () => {
  expect(text(tell({ ...squeezed, mines: [1], safe: [] }, t))).toBe(
    'The 3 [A] still needs 2 mines. The 1 [B] still needs one mine. So the cells shared with [B] can hold only one. That leaves the one other cell of [A], which is a mine.',
  );
  expect(text(tell({ ...squeezed, mines: [], safe: [4] }, t))).toContain(
    'That uses up [B], so the other cells there are safe.',
  );
});

it('names every number of every step in every language, and nearly always has a plain reason', async () => {
  const views = range(40).flatMap((game) => positionsWithCertainMine(4, 12, `told ${game}`));
  const steps = views.flatMap((position) => provedAdvice(position, ANY_MINE, true)?.steps ?? []);
  for (const t of await Promise.all(['en', 'fa', 'ar'].map(inLanguage))) {
    for (const step of steps) {
      const letters = new Set(tell(step, t).flatMap((part) => part.letter ?? []));
      expect(letters.size).toBe(step.numbers.filter(({ id }) => id !== TOTAL).length);
    }
  }
  const compared = steps.filter(({ numbers }) => numbers.length > 1);
  expect(compared.filter(({ squeeze }) => squeeze).length / compared.length).toBeGreaterThan(0.9);
});
