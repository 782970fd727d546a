import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anySmallPosition, fittingLayouts, unhurried } from '../../testing/layouts.ts';
import { range } from '../../values.ts';
import { dealGame } from '../dealing/deal.ts';
import { DEFAULT_SETUP } from '../match/setup.ts';
import { dealPosition } from '../position/position.ts';
import { MINE, STANDARD_RULES } from '../position/types.ts';
import { chanceOfOutcome, isGiveaway } from '../proofs/prospect.ts';
import { lineOf, sceneOf, startGame } from '../rules/game.ts';
import { sceneAt } from '../rules/line.ts';
import { facesOf } from '../rules/rules.ts';
import { appraise } from './appraisal.ts';
import { duel } from './duel.ts';
import { whyBetter } from './hint.ts';
import { compareMoves, prospectOf } from './move-comparison.ts';
import { judge } from './review.ts';

it('counts how often a move leaves a certain mine or a flood', () => {
  fc.assert(
    fc.property(anySmallPosition(10), (position) => {
      const cell = position.cells.indexOf(null);
      const all = fittingLayouts(position);
      const faceIn = (mines) => facesOf(position.shape, mines)[cell];
      function givesAway(mines) {
        const face = faceIn(mines);
        const alike = all.filter((other) => faceIn(other) === face);
        const isCertain = (mine) =>
          mine !== cell && position.cells[mine] === null && alike.every((each) => each.includes(mine));
        return face === 0 || (!(face === MINE && position.rules.mineKeepsTurn) && mines.some(isCertain));
      }
      const prospect = prospectOf(position, appraise(position).value, cell);
      expect(chanceOfOutcome(prospect, isGiveaway)).toBeCloseTo(all.filter(givesAway).length / all.length);
    }),
    { numRuns: 40 },
  );
});

it('has a reason for every blunder, and for most other mistakes', () => {
  const mistakes = range(4).flatMap((seed) => {
    const start = startGame(dealPosition(4, 9, `why ${seed}`, 1), STANDARD_RULES);
    const line = lineOf(duel(start, ['keen', 'keen'], unhurried()));
    return line.steps.flatMap(({ cell }, ply) => {
      const position = sceneAt(line, ply);
      const { grade, better } = judge(position, cell).value;
      return ['blunder', 'inaccuracy'].includes(grade)
        ? [{ grade, ...whyBetter(position, cell, better.cell, true).value }]
        : [];
    });
  });
  const unexplained = mistakes.filter(({ reason }) => reason === 'none');
  expect(mistakes.filter(({ grade }) => grade === 'blunder').length).toBeGreaterThan(2);
  expect(unexplained.map(({ grade }) => grade)).not.toContain('blunder');
  expect(unexplained.length).toBeLessThan(mistakes.length / 4);
});

it('plays out no rare outcome where the odds are the reason', () => {
  const position = sceneOf(dealGame({ ...DEFAULT_SETUP, start: 'open', n: 4, mines: 9 }, 'why'));
  const appraisal = appraise(position).value;
  const comparisons = [...position.cells.keys()]
    .filter((cell) => position.cells[cell] === null && cell % 2 === 0)
    .map((cell) => compareMoves(position, appraisal, cell, appraisal.best, true))
    .filter(({ reason, worse }) => reason === 'likelier' && worse.outcomes.some(isGiveaway));
  expect(comparisons.length).toBeGreaterThan(3);
  expect(comparisons.filter(({ risk }) => risk && risk.chance < 0.05)).toEqual([]);
});
