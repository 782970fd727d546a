import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { translatorFor } from '../messages/languages.ts';
import { duel } from '../minroob/computer/duel.ts';
import { unopenedCells } from '../minroob/computer/picking.ts';
import { judge } from '../minroob/computer/review.ts';
import { freshMatch } from '../minroob/match/match.ts';
import { isMistake, SKILLS } from '../minroob/match/verdict.ts';
import { analyse } from '../minroob/odds/odds.ts';
import { dealPosition } from '../minroob/position/position.ts';
import { STANDARD_RULES } from '../minroob/position/types.ts';
import { provedAdvice } from '../minroob/proofs/advice.ts';
import { ANY_MINE } from '../minroob/proofs/proof.ts';
import { lineOf, startGame } from '../minroob/rules/game.ts';
import { sceneAt } from '../minroob/rules/line.ts';
import { unhurried } from '../testing/layouts.ts';
import { textOf } from '../testing/words.ts';
import { range } from '../values.ts';
import { isTeachable, markingOf, settingOf } from './coaching.ts';
import { exerciseOfLevel, levelOf } from './cut.ts';
import { lineOfExercise } from './exercise.ts';
import { INTROS } from './intros.ts';
import { mistakesIn } from './mistakes.ts';
import {
  answersIn,
  answerTo,
  levelAfter,
  missingLevel,
  nextExercise,
  ROUND_LENGTH,
  unsolvedMistakes,
} from './rounds.ts';
import { sift } from './sift.ts';

const t = await translatorFor({ language: 'en', hasLatinDigits: false }, [], true);
const sceneOf = (exercise) => sceneAt(lineOfExercise(exercise), 0);

describe.each(SKILLS)('%s', (skill) => {
  const cut = range(3).map((seed) => exerciseOfLevel(skill, 1, `${seed}`));
  const all = [...INTROS.filter((intro) => intro.skill === skill), ...cut];

  it('is what its theme says, at the level that was asked for', () => {
    for (const exercise of all) {
      const scene = sceneOf(exercise);
      const { answers } = sift(scene, skill);
      const { chances } = analyse(scene, unhurried()).value;
      const likeliest = unopenedCells(scene).filter((cell) => chances[cell] > Math.max(...chances) - 1e-9);
      expect(chances.includes(1)).toBe(skill === 'mine');
      if (skill === 'restraint') expect(answers.filter((cell) => likeliest.includes(cell))).toEqual([]);
      else expect(answers).toEqual(likeliest);
      if (skill === 'mine')
        expect(provedAdvice(scene, ANY_MINE, true).steps.some(({ numbers }) => numbers.length > 1)).toBe(
          true,
        );
    }
    expect(cut.map((exercise) => levelOf(sift(sceneOf(exercise), skill), skill))).toContain(1);
  });

  it('counts as right just the answers, as the review does, and explains any move in a few slides', () => {
    for (const exercise of all.slice(0, -1)) {
      const scene = sceneOf(exercise);
      const { answers } = sift(scene, skill);
      for (const cell of unopenedCells(scene)) {
        const { isRight, slides } = markingOf(exercise, cell, true).value;
        expect([isRight, isRight]).toEqual([answers.includes(cell), !isMistake(judge(scene, cell).value)]);
        expect([slides.length > 0, slides.length <= 8]).toEqual([true, true]);
        const text = [...settingOf(exercise).value.slides, ...slides]
          .map((slide) => textOf(slide, scene, t))
          .join(' ');
        expect(text).not.toMatch(/NaN|undefined|no reason|no short/i);
      }
    }
  });
});

it('takes from a reviewed game only the person’s mistakes, as they stood', () => {
  const found = range(4).flatMap((seed) => {
    const line = lineOf(
      duel(
        startGame(dealPosition(4, 9, `own ${seed}`, 1), STANDARD_RULES),
        ['casual', 'casual'],
        unhurried(),
      ),
    );
    const verdicts = line.steps.map(({ cell }, ply) => judge(sceneAt(line, ply), cell).value);
    const mistakes = mistakesIn({
      ...freshMatch(line, [{ kind: 'computer', level: 'casual' }, { kind: 'person' }]),
      verdicts,
    });
    for (const mistake of mistakes) {
      const ply = line.steps.findIndex(({ cell }) => cell === mistake.played);
      const { cells, scores, turn } = sceneAt(line, ply);
      expect([turn, sceneOf(mistake)]).toMatchObject([2, { cells, scores: scores.toReversed() }]);
    }
    return mistakes.filter(isTeachable);
  });
  expect(found.length).toBeGreaterThan(5);
  expect(found.filter((mistake) => markingOf(mistake, mistake.played, true).value.isRight)).toEqual([]);
});

it('teaches first, always has the next one ready, follows the answers, and repeats a mistake until it is solved', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 40, maxLength: 60 }), fc.nat(6), (results, own) => {
      const mistakes = range(own).map((at) => ({ id: `own ${at}`, skill: 'bet', played: 0, loss: at / 10 }));
      let record = { answers: [], mistakes, stock: [] };
      for (const [at, isRight] of results.entries()) {
        const exercise = nextExercise(record, 'bet');
        expect(exercise.id.startsWith('bet-')).toBe(at < 2);
        if ('level' in exercise) expect(exercise.level).toBe(levelAfter(answersIn(record, 'bet')));
        if (at > 0 && at % ROUND_LENGTH === 0)
          expect('played' in exercise).toBe(unsolvedMistakes(record).length > 0);
        const missing = () => missingLevel(record, 'bet', exercise);
        while (missing() !== null)
          record = {
            ...record,
            stock: [...record.stock, { id: `cut ${record.stock.length}`, skill: 'bet', level: missing() }],
          };
        // The clock runs backwards.
        record = { ...record, answers: [...record.answers, answerTo(record, exercise, isRight, 1000 - at)] };
      }
      const answers = answersIn(record, 'bet');
      expect(answers.map(({ isRight }) => isRight)).toEqual(results);
      for (const [at, { exercise }] of answers.entries()) {
        const before = answers.slice(0, at).filter((answer) => answer.exercise === exercise);
        expect(before.every((answer) => exercise.startsWith('own') && !answer.isRight)).toBe(true);
      }
    }),
    { numRuns: 40 },
  );
  const run = (right, wrong) => range(right + wrong).map((at) => ({ exercise: '', isRight: at < right }));
  expect([run(2, 0), run(3, 0), run(30, 0), run(30, 2)].map(levelAfter)).toEqual([0, 1, 3, 2]);
});
