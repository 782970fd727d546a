import { expect, it } from 'vitest';
import { cluesOf } from '../minroob/clues/clues.ts';
import { sceneAt } from '../minroob/rules/line.ts';
import { callsOf, puzzleReferee, solveOf } from './calls.ts';
import { hindsightOn, misclaimOf } from './coaching.ts';
import { SCULPTURES } from './sculptures.ts';
import { isClean } from './solves.ts';

/** The 1 in corner 24 has only the centre left. Nothing yet tells where the other mine is. */
const LAYOUT = { n: 3, mines: [13, 2], opened: [12, 15, 16, 21, 22, 24, 25] };
const sceneOf = (referee) => sceneAt(referee.line, referee.line.steps.length);
const START = sceneOf(puzzleReferee(LAYOUT));

it('opens a cell whatever is said of it, and notes a wrong call', () => {
  const referee = puzzleReferee(LAYOUT);
  const calls = [];
  const call = (cell, says) => {
    calls.push({ cell, says, opensRuledOut: false });
    return referee.answer({ player: 1, cell, ply: referee.line.steps.length, call: calls.at(-1) });
  };
  expect(call(5, 'mine')).toMatchObject({ faces: [2], isWrong: true });
  expect(call(5, 'safe')).toBeNull();
  expect(call(13, 'mine')).toMatchObject({ player: 1, isWrong: false });
  expect(sceneOf(referee)).toMatchObject({ turn: 1, outcome: null });
  expect(call(2, 'safe')).toMatchObject({ isWrong: true });
  expect(sceneOf(referee).outcome).toBe(1);
  expect(call(0, 'safe')).toBeNull();
  expect(puzzleReferee(LAYOUT, calls).line).toEqual(referee.line);
});

it('opens ruled-out cells, and those that their numbers rule out', () => {
  const referee = puzzleReferee(LAYOUT, [{ cell: 13, says: 'mine', opensRuledOut: true }]);
  expect([...sceneOf(referee).cells.entries()].filter(([, face]) => face === null)).toEqual([[2, null]]);
});

const SAFE = { says: 'safe', opensRuledOut: false };
const MINE = { says: 'mine', opensRuledOut: false };

it('makes one mistake of a wrong claim, which opens one cell', () => {
  expect(callsOf(LAYOUT, START, [14, 13, 17], SAFE)).toEqual([{ cell: 13, ...SAFE }]);
  expect(callsOf(LAYOUT, START, [14, 13, 17], MINE)).toEqual([{ cell: 14, ...MINE }]);
  expect(callsOf(LAYOUT, START, [14, 17], SAFE)).toEqual([14, 17].map((cell) => ({ cell, ...SAFE })));
});

it('calls a right call that could not be known a guess, and gives it no star', () => {
  const start = { n: 4, mines: [21, 63], opened: [0, 1, 4, 5, 16, 17, 20] };
  const scene = sceneOf(puzzleReferee(start));
  const calls = [...callsOf(start, scene, [63], MINE), ...callsOf(start, scene, [21], MINE)];
  expect(calls.map(({ isGuess }) => isGuess)).toEqual([true, undefined]);
  expect(callsOf(start, scene, [60, 61, 62], SAFE).filter(({ isGuess }) => isGuess)).toHaveLength(1);
  const solve = solveOf({ start, calls, ms: 1, hints: 0, isRepeat: false });
  expect([solve.guesses, solve.mistakes, isClean(solve)]).toEqual([1, 0, false]);
});

it('gives the reason for a wrong call, or another cell that had one', () => {
  expect(hindsightOn(START, 26, true).value).toMatchObject({
    known: 'proved',
    advice: { cell: 26, chance: 0 },
  });
  const unsure = sceneOf(puzzleReferee({ n: 4, mines: [21, 63], opened: [0, 1, 4, 5, 16, 17, 20] }));
  expect(hindsightOn(unsure, 63, true).value).toMatchObject({
    known: 'not-yet',
    advice: { cell: 21, chance: 1 },
  });
});

it('explains every wrong claim by figures of its own clue that show it wrong', () => {
  let explained = 0;
  for (const { start } of SCULPTURES) {
    const scene = sceneOf(puzzleReferee(start));
    for (const { id, cells } of cluesOf(scene))
      for (const says of ['mine', 'safe']) {
        const claimed = cells.filter((cell) => scene.cells[cell] === null);
        if (claimed.every((cell) => start.mines.includes(cell) === (says === 'mine'))) continue;
        const [call] = callsOf(start, scene, claimed, { says, opensRuledOut: true }, id);
        const { number } = misclaimOf(scene, call, true);
        const isRefuted = says === 'mine' ? number.needs < number.possible.length : number.needs > 0;
        expect([number.id, isRefuted, number.possible.includes(call.cell)]).toEqual([id, true, true]);
        explained++;
      }
  }
  expect(explained).toBeGreaterThan(200);
});
