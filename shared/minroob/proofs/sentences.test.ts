import { expect, it } from 'vitest';
import { translatorFor } from '../../messages/languages.ts';
import { positionsWithCertainMine } from '../../testing/positions.ts';
import { range } from '../../values.ts';
import { TOTAL } from '../clues/clue-id.ts';
import { provedAdvice } from './advice.ts';
import { ANY_MINE } from './proof.ts';
import { tellArgument } from './sentences.ts';

const inLanguage = (language) => translatorFor({ language, hasLatinDigits: false }, []);
const t = await inLanguage('en');
const three = { id: 10, needs: 2, possible: [1, 2, 3] };
const one = { id: 11, needs: 1, possible: [2, 3, 4] };
const numeralOf = (cell) => (cell === 10 ? 3 : 1);
const squeezed = { numbers: [three, one], squeeze: { more: [three], fewer: [one] } };

it('tells why a cell is a mine, or safe', () => {
  expect(tellArgument({ ...squeezed, mines: [1], safe: [] }, { t, numeralOf })).toBe(
    'The 3 (A) needs 2 more mines. The 1 (B) needs one mine. So the cells shared with (B) can hold only one, and the one other cell of (A) is a mine.',
  );
  expect(tellArgument({ ...squeezed, mines: [], safe: [4] }, { t, numeralOf })).toContain(
    'That uses up (B), so the other cells there are safe.',
  );
});

it('quotes the number that the board shows', () => {
  const told = tellArgument(
    { ...squeezed, mines: [1], safe: [] },
    { t, numeralOf: (cell) => (cell === 10 ? 2 : 1) },
  );
  expect(told).toMatch(/^The 2 \(A\) needs 2 mines\./);
});

it('names every number of every step in every language, and nearly always has a plain reason', async () => {
  const views = range(40).flatMap((game) => positionsWithCertainMine(4, 12, `told ${game}`));
  const steps = views.flatMap((position) => provedAdvice(position, ANY_MINE, true)?.steps ?? []);
  for (const t of await Promise.all(['en', 'fa', 'ar'].map(inLanguage))) {
    for (const step of steps) {
      const letters = new Set(tellArgument(step, { t, numeralOf }).match(/(?<=\(\u2068?)[A-C]/g));
      expect(letters.size).toBe(step.numbers.filter(({ id }) => id !== TOTAL).length);
    }
  }
  const compared = steps.filter(({ numbers }) => numbers.length > 1);
  expect(compared.filter(({ squeeze }) => squeeze).length / compared.length).toBeGreaterThan(0.9);
});
