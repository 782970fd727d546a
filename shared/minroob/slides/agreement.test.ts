// The coach's words against its own figures, over seeded games between the levels.
import { expect, it } from 'vitest';
import { translatorFor } from '../../messages/languages.ts';
import { unhurried } from '../../testing/layouts.ts';
import { textOf } from '../../testing/words.ts';
import { range } from '../../values.ts';
import { duel } from '../computer/duel.ts';
import { hintFor, reasonFor, whyBetter } from '../computer/hint.ts';
import { summaryOf } from '../computer/performance.ts';
import { judge } from '../computer/review.ts';
import { isMistake } from '../match/verdict.ts';
import { dealPosition } from '../position/position.ts';
import { STANDARD_RULES } from '../position/types.ts';
import { provedAdvice } from '../proofs/advice.ts';
import { ANY_MINE } from '../proofs/proof.ts';
import { lineOf, startGame } from '../rules/game.ts';
import { sceneAt } from '../rules/line.ts';
import { slidesOf } from './advice-slides.ts';

const LEVELS = ['casual', 'medium', 'sharp', 'hard'];
const [t, ...others] = await Promise.all(
  ['en', 'fa', 'ar'].map((language) => translatorFor({ language, hasLatinDigits: true }, [])),
);

const games = range(200).map((seed) => {
  const [n, mines] = seed % 25 === 0 ? [4, 9] : [3, 4 + (seed % 3)];
  const start = startGame(dealPosition(n, mines, `agree ${seed}`, 1), {
    ...STANDARD_RULES,
    mineKeepsTurn: seed % 7 === 0,
  });
  const line = lineOf(duel(start, [LEVELS[seed % 4], LEVELS[(seed >> 2) % 4]], unhurried()));
  const moves = line.steps.map(({ cell }, ply) => {
    const scene = sceneAt(line, ply);
    return { scene, cell, verdict: judge(scene, cell).value };
  });
  return { line, moves };
});
const moves = games.flatMap((game) => game.moves);
const percentsIn = (text) => [...text.matchAll(/(\d+)%/g)].map(([, figure]) => Number(figure));

/** Its texts, once they have passed what holds for every explanation. */
function told(scene, advice, purpose) {
  return slidesOf(scene, advice, purpose).map((slide) => {
    const text = textOf(slide, scene, t);
    expect(text).not.toMatch(/NaN|undefined|about 0 |\b0% of the time|[{}]/);
    const letters = (words) => [...new Set(words.match(/(?<=\[)[A-C]/g))].sort();
    expect([...'ABC'].slice(0, slide.compared.length)).toEqual(expect.arrayContaining(letters(text)));
    for (const other of others) expect(letters(textOf(slide, scene, other))).toEqual(letters(text));
    return text;
  });
}

it('names as better the more accurate player, and as luckier the one who found more than was expected', () => {
  const summaries = games.map(({ line, moves }) =>
    summaryOf(
      line,
      moves.map(({ verdict }) => verdict),
    ),
  );
  for (const { better, luckier, performances } of summaries) {
    const lead = (player, of) => of(performances[player - 1]) - of(performances[2 - player]);
    if (better) expect(lead(better, ({ accuracy }) => accuracy)).toBeGreaterThan(0.03);
    if (luckier) expect(lead(luckier, ({ found, expected }) => found - expected)).toBeGreaterThan(0.8);
  }
  expect(
    Math.min(...['better', 'luckier'].map((key) => summaries.filter((each) => each[key]).length)),
  ).toBeGreaterThan(25);
});

it('names the missed mine with the easiest proof, or says that none has a short one', () => {
  const missed = moves.filter(({ verdict }) => verdict.missedCertain);
  for (const { scene, cell, verdict } of missed) {
    const advice = whyBetter(scene, cell, verdict.better.cell, true).value;
    expect(advice.steps).toEqual(provedAdvice(scene, ANY_MINE, true)?.steps ?? []);
    expect(told(scene, advice, 'reason').join().includes('no short proof')).toBe(advice.steps.length === 0);
  }
  expect(missed.length).toBeGreaterThan(50);
});

it('gives for a better move only figures that favour it, and plays out only what costs', () => {
  const reasons = new Set();
  for (const { scene, cell, verdict } of moves.filter(
    ({ verdict }) => isMistake(verdict) && !verdict.missedCertain,
  )) {
    const advice = whyBetter(scene, cell, verdict.better.cell, true).value;
    const texts = told(scene, advice, 'reason');
    const [ringed, dashed] = percentsIn(texts.at(-1));
    reasons.add(advice.reason);
    if (advice.reason === 'likelier')
      expect([ringed > dashed, percentsIn(texts[0])]).toEqual([true, [dashed, ringed]]);
    else if (advice.reason !== 'none') expect(ringed).toBeLessThan(dashed);
    if (advice.risk)
      expect(
        advice.risk.face === 0 || scene.rules.mineKeepsTurn || advice.risk.certain.length % 2 === 1,
      ).toBe(true);
    expect(advice.risk !== null).toBe(['gives-less', 'odd-mine'].includes(advice.reason));
  }
  expect([...reasons]).toEqual(expect.arrayContaining(['likelier', 'gives-less', 'odd-mine']));
});

it('leads to a cell’s odds by steps that go the way they say, and that end near them', () => {
  const kinds = new Set();
  for (const [at, { scene, cell }] of moves.entries()) {
    const advice = (at % 4 === 0 ? hintFor(scene, true) : reasonFor(scene, cell, true, unhurried())).value;
    const texts = told(scene, advice, at % 4 === 0 ? 'hint' : 'reason');
    if (advice.kind !== 'chance') continue;
    kinds.add(advice.cause.kind);
    if (advice.cause.kind !== 'numbers') continue;
    const steps = texts.slice(-advice.cause.steps.length);
    const figures = steps.map((text) => percentsIn(text)[0]);
    for (const [step, text] of steps.entries())
      if (step > 0)
        expect(Math.sign(figures[step] - figures[step - 1]), text).toBe(text.includes('lifts') ? 1 : -1);
    expect(Math.abs(figures.at(-1) - 100 * advice.chance)).toBeLessThan(11);
  }
  expect([...kinds].sort()).toEqual(['many', 'numbers', 'untouched']);
});
