import { expect, it } from 'vitest';
import { gameWith, playAll } from '../../testing/games.ts';
import { NO_MARKS } from '../position/marks.ts';
import { sceneOf } from '../rules/game.ts';
import { bookkeepingOf, liveNotes, statusOf, zonesOf } from './bookkeeping.ts';

/** The 1 in cell 0 is used up, which leaves the middle 3 fewer cells. */
const SCENE = sceneOf(playAll(gameWith(3, [1, 20, 26]), [1, 0, 13]));

it('counts a number’s possible cells without the ruled-out and the pencilled', () => {
  expect(statusOf(bookkeepingOf(SCENE, NO_MARKS, false), 13)).toMatchObject({
    needs: 2,
    possible: { length: 24 },
  });
  expect(statusOf(bookkeepingOf(SCENE, NO_MARKS, true), 13)).toMatchObject({
    needs: 2,
    possible: { length: 19 },
  });
  // Cell 3 is ruled out, so its mark counts for nothing.
  const marked = bookkeepingOf(SCENE, { mine: [3, 26], safe: [25] }, true);
  expect(statusOf(marked, 13)).toMatchObject({ found: 1, flagged: 1, needs: 1, possible: { length: 17 } });
  expect([statusOf(marked, 1), statusOf(marked, 2)]).toEqual([null, null]);
});

it('parts two neighbourhoods into what they share and what each has alone', () => {
  const clues = [
    [1, 2, 3],
    [3, 4],
    [2, 3],
  ].map((possible) => ({ possible }));
  expect(Object.fromEntries(zonesOf(clues))).toEqual({ A: [1], AC: [2], ABC: [3], B: [4] });
});

it('shrinks a note as its cells are opened or marked, and never checks it', () => {
  const note = { cells: [0, 1, 26], bound: 'exactly', count: 2, style: 0, since: 0 };
  const notesAfter = (moves, marks = NO_MARKS) =>
    liveNotes(
      bookkeepingOf(sceneOf(playAll(gameWith(3, [0, 8, 24]), moves)), { ...marks, notes: [note] }, false),
    );
  expect(notesAfter([])).toMatchObject([{ needs: 2, possible: [0, 1, 26] }]);
  expect(notesAfter([0])).toMatchObject([{ needs: 1, possible: [1, 26] }]);
  expect(notesAfter([0], { mine: [], safe: [1] })).toMatchObject([{ needs: 1, possible: [26] }]);
  expect(notesAfter([0, 1], { mine: [26], safe: [] })).toEqual([]);
});

it('drops a note of “at least” once so many have been found', () => {
  const notes = [1, 2].map((count) => ({ cells: [0, 1, 26], bound: 'least', count, style: 0, since: 0 }));
  const scene = sceneOf(playAll(gameWith(3, [0, 8, 24]), [0]));
  expect(liveNotes(bookkeepingOf(scene, { ...NO_MARKS, notes }, false))).toMatchObject([{ count: 2 }]);
});
