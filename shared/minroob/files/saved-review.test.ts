import { expect, it } from 'vitest';
import { gameWith, playAll, saved } from '../../testing/games.ts';
import { judge } from '../computer/review.ts';
import { withoutUndone } from '../match/match.ts';
import { sceneAt } from '../rules/line.ts';
import { parseSave } from './parse-save.ts';
import { formatSave, openSave, updatedSave } from './save.ts';

const save = saved(playAll(gameWith(3, [18, 21, 26]), [2, 24, 18, 21, 26]));
const { match } = openSave(save);
const verdicts = match.line.steps.map(({ cell }, ply) =>
  ply === 3 ? null : judge(sceneAt(match.line, ply), cell).value,
);
const reviewed = updatedSave(save, { ...match, verdicts }, 0);
const reopened = (data) => openSave(parseSave(JSON.parse(formatSave(data))).value).match.verdicts;

it('keeps a review, gaps included, in a save of version 1', () => {
  expect(reviewed.version).toBe(1);
  expect(reopened(reviewed)).toEqual(verdicts);
});

it('keeps the verdicts on the moves before a branch', () => {
  const branch = withoutUndone({ ...match, verdicts, played: 2 });
  expect(reopened(updatedSave(reviewed, branch, 0))).toEqual(verdicts.slice(0, 2));
});

it.each([
  ['other moves', { moves: [2, 25, 18, 21, 26] }],
  ['no record', { review: 'text' }],
  [
    'rows that are no verdicts',
    { review: { ...reviewed.review, moves: [[9, 1, 0, 0, 0], [0, 1, 0, 2, 0], [1, 1, 0, 0, 0, 1, 27], {}] } },
  ],
])('opens the game and passes over a review with %s', (_, change) => {
  expect(reopened({ ...reviewed, ...change }).filter(Boolean)).toEqual([]);
});
