import { expect, it } from 'vitest';
import { gameWith, playAll, saved } from '../../testing/games.ts';
import { dealGame } from '../dealing/deal.ts';
import { openSave, updatedSave } from '../files/save.ts';
import { marksAt, NO_MARKS, withMark } from '../position/marks.ts';
import { outcomeOfLine } from '../rules/line.ts';
import { redoPly, seriesOf, undoPly, withoutUndone, withPlayed, withStep } from './match.ts';
import { DEFAULT_SETUP, rematchSetup } from './setup.ts';

it('gives a rematch a new layout, the other player first, and the last result in its tally', () => {
  const game = playAll(gameWith(4, [0, 1, 2], { mineKeepsTurn: true }), [0, 1, 2]);
  const { match } = openSave(saved(game, { names: ['Ann', 'Bo'], marks: { mine: [9], safe: [] } }));
  const next = dealGame(rematchSetup(match, DEFAULT_SETUP), 'seed');
  expect(next).toMatchObject({ names: ['Ann', 'Bo'], marks: NO_MARKS });
  expect(seriesOf(match)).toEqual({ wins: [1, 0], draws: 0 });
  expect(next).toMatchObject({ moves: [], rules: game.rules, start: { n: 4, turn: 2 } });
  expect(next.start.mines).toHaveLength(3);
  expect(next.start.mines).not.toEqual(game.start.mines);
});

it('shows a mark only from the position in which it was made, also after saving', () => {
  const opened = saved(playAll(gameWith(2, [0]), [1, 2, 3]));
  const { match } = openSave(opened);
  const marks = withMark(withMark(match.marks, [4, 5], 'mine', 1), [5, 6], 'safe', 3);
  const again = openSave(updatedSave(opened, { ...match, marks }, 0)).match;
  expect([0, 2, 3].map((ply) => marksAt(again.marks, ply))).toMatchObject([
    NO_MARKS,
    { mine: [4], safe: [] },
    { mine: [4], safe: [5, 6] },
  ]);
  expect(withoutUndone(withPlayed(again, 2)).marks).toEqual({
    mine: [4],
    safe: [5, 6],
    since: { 4: 1, 5: 2, 6: 2 },
  });
});

it('keeps the first result for the series when play goes on after it', () => {
  const opened = saved(playAll(gameWith(2, [0]), [1, 0]));
  const { match, referee } = openSave(opened);
  referee.standAt([]);
  const won = withStep(withPlayed(match, 0), referee.answer({ player: 1, cell: 0, ply: 0 }));
  expect(outcomeOfLine(won.line)).toBe(1);
  expect(seriesOf(openSave(updatedSave(opened, won, 0)).match).wins).toEqual([0, 1]);
});

it('notes an undo during a game, but not looking through a finished one', () => {
  const after = (moves) => withPlayed(openSave(saved(playAll(gameWith(2, [0]), moves))).match, 0).hasUndone;
  expect([after([1, 2]), after([1, 0])]).toEqual([true, false]);
});

it('drops the computer’s undone answer when the same move is made again', () => {
  const { match } = openSave(
    saved(gameWith(2, [0]), { undone: [1, 2], computer: { seat: 2, level: 'easy' } }),
  );
  expect(withStep(match, match.line.steps[0]).line.steps).toHaveLength(1);
});

it('undoes and redoes from one of the person’s turns to the next', () => {
  const game = playAll(gameWith(3, [1, 3, 4, 26], { mineKeepsTurn: true }), [0, 2, 1, 3, 5, 6]);
  const { match } = openSave(saved(game, { computer: { seat: 1, level: 'easy' } }));
  expect([6, 5, 3, 1].map((ply) => undoPly(match, ply))).toEqual([5, 1, 1, null]);
  expect([0, 1, 5].map((ply) => redoPly(match, ply))).toEqual([1, 5, 6]);
});
