import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { drawSome, seededRandom } from '../../random.ts';
import { gameWith, playAll } from '../../testing/games.ts';
import { unhurried } from '../../testing/layouts.ts';
import { range } from '../../values.ts';
import { dealPosition } from '../position/position.ts';
import { STANDARD_RULES } from '../position/types.ts';
import { lineOf, sceneOf, startGame } from '../rules/game.ts';
import { sceneAt } from '../rules/line.ts';
import { duel } from './duel.ts';
import { performanceOf } from './performance.ts';
import { judge } from './review.ts';

/** After the flood from cell 2, the 2 in cell 9 proves 18 and 21. */
const FLOODED = playAll(gameWith(3, [18, 21, 26]), [2]);

it('judges moves by what could be known, and adds up accuracy and luck', () => {
  const line = lineOf(playAll(FLOODED, [24, 18, 21, 26]));
  const verdicts = line.steps.map(({ cell }, ply) =>
    ply === 0 ? null : judge(sceneAt(line, ply), cell).value,
  );
  // Player 2 would have had two of the three mines, and leaves them to player 1.
  expect(verdicts[1]).toEqual({
    grade: 'blunder',
    loss: 1,
    winChance: 0,
    chance: 0,
    better: { cell: 18, chance: 1 },
    missedCertain: true,
    hadChoice: true,
    isExact: true,
  });
  expect(verdicts.slice(2)).toMatchObject(
    range(3).map(() => ({ grade: 'best', winChance: 1, better: null })),
  );
  expect(performanceOf(1, line.steps, verdicts)).toMatchObject({ found: 2, expected: 2 });
  expect(performanceOf(2, line.steps, verdicts)).toMatchObject({ found: 1, expected: 1, choices: 1 });
});

it('points out a certain mine that was passed over in a decided game', () => {
  const position = sceneOf(playAll(FLOODED, [24, 18, 21]));
  expect(judge({ ...position, scores: [2, 0] }, 25).value).toMatchObject({
    grade: 'inaccuracy',
    loss: 0,
    winChance: 1,
    missedCertain: true,
    better: { cell: 26, chance: 1 },
  });
});

it.each([false, true])('measures every cell of a view alike (a mine keeps the turn: %s)', (mineKeepsTurn) => {
  const start = startGame(dealPosition(4, 9, 'alike', 1), { ...STANDARD_RULES, mineKeepsTurn });
  const line = lineOf(duel(start, ['medium', 'easy'], unhurried()));
  const verdicts = line.steps.map(({ cell }, ply) => {
    const position = sceneAt(line, ply);
    const verdict = judge(position, cell).value;
    expect(verdict.loss).toBeLessThanOrEqual(
      1e-4 + (position.turn === 1 ? verdict.winChance : 1 - verdict.winChance),
    );
    if (verdict.better) {
      const { winChance, better } = verdict;
      expect(judge(position, better.cell).value).toMatchObject({
        grade: 'best',
        loss: 0,
        winChance,
        chance: better.chance,
      });
    }
    return verdict;
  });
  expect(verdicts.filter(({ better }) => better).length).toBeGreaterThan(3);
  expect(judge(sceneAt(line, 2), line.steps[2].cell).value).toEqual(verdicts[2]);
});

it('judges a crowded 20³ position by estimates, the same each time', () => {
  const dealt = dealPosition(20, 1600, 'crowded', 1);
  const safe = range(8000).filter((cell) => !dealt.mines.includes(cell));
  const opened = drawSome(safe, 700, seededRandom('opened'));
  const position = sceneOf(startGame({ ...dealt, opened }, STANDARD_RULES));
  const verdict = judge(position, dealt.mines[0]).value;
  expect(verdict.isExact).toBe(false);
  expect(Math.abs(verdict.winChance - 0.5)).toBeLessThan(0.2);
  expect(judge(position, dealt.mines[0]).value).toEqual(verdict);
});

it('judges a move in an ending with a thousand cells to wait on', () => {
  const save = JSON.parse(
    readFileSync(new URL('fixtures/many-waiting-moves.minroob', import.meta.url), 'utf8'),
  );
  const line = lineOf(save);
  expect(line.steps.map(({ cell }, ply) => judge(sceneAt(line, ply), cell).ok)).toEqual([true, true]);
});
