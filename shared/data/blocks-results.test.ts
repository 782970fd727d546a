import { expect, it } from 'vitest';
import { startBlocks } from '../blocks/game.ts';
import { migrateScores } from '../store/migrations.ts';
import { range } from '../values.ts';
import { withBlocksResult } from './blocks-results.ts';
import { NO_SCORES } from './scores.ts';

it('keeps the ten best of a mode, an earlier release’s best among them, and each game once', () => {
  const scores = migrateScores({ ...NO_SCORES, blocks: { marathon: 950 } });
  for (const at of [...range(13), 12])
    Object.assign(
      scores,
      withBlocksResult(scores, { ...startBlocks('marathon', 1, `${at}`), score: 100 * at }, at),
    );
  expect(scores.blocksResults.marathon.map(({ result, at }) => `${result} ${at}`)).toEqual([
    '1200 12',
    '1100 11',
    '1000 10',
    '950 null',
    '900 9',
    '800 8',
    '700 7',
    '600 6',
    '500 5',
    '400 4',
  ]);
  expect(scores.blocksResults.marathon[0].result).toBe(1200);
});

it('ranks a Sprint by its time, and only if it was finished', () => {
  const sprint = (seed, time, ending) => ({ ...startBlocks('sprint', 1, seed), time, ending, score: 5 });
  const scores = { ...NO_SCORES };
  for (const game of [
    sprint('a', 90, 'finished'),
    sprint('b', 10, 'topped-out'),
    sprint('c', 70, 'finished'),
  ])
    Object.assign(scores, withBlocksResult(scores, game, 0));
  expect(scores.blocksResults.sprint.map(({ id }) => id)).toEqual(['c', 'a']);
});
