import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyGame, anyGameAndClicks, gameWith, play, playAll } from '../../testing/games.ts';
import { range } from '../../values.ts';
import { MINE } from '../position/types.ts';
import { type Game, lineOf, positionOf, sceneOf, startGame } from './game.ts';
import { sceneAt } from './line.ts';

/** The rules as the manual states them, with no tables and no care for speed. */
function bruteForce({ start: { n, mines, turn: first }, rules }: Game) {
  const all = range(n ** 3);
  const xyz = (cell: number) => [cell % n, Math.floor(cell / n) % n, Math.floor(cell / n / n)];
  const touch = (a: number, b: number) =>
    a !== b && xyz(a).every((part, i) => Math.abs(part - xyz(b)[i]) <= 1);
  const count = (cell: number) => mines.filter((mine) => touch(cell, mine)).length;
  const state = {
    cells: all.map((): number | null => null),
    owners: all.map((): number | null => null),
    scores: [0, 0],
    turn: first as number,
    outcome: null as number | null,
  };
  function open(cell: number) {
    state.cells[cell] = count(cell);
    if (state.cells[cell] !== 0) return;
    for (const other of all) if (state.cells[other] === null && touch(cell, other)) open(other);
  }
  function click(cell: number) {
    if (state.outcome !== null || state.cells[cell] !== null) return;
    const isMine = mines.includes(cell);
    if (isMine) {
      state.cells[cell] = MINE;
      state.owners[cell] = state.turn;
      state.scores[state.turn - 1]++;
    } else open(cell);
    if (!(isMine && rules.mineKeepsTurn)) state.turn = 3 - state.turn;
    const [a, b] = state.scores;
    const left = mines.length - a - b;
    if (left === 0 || (rules.endWhenDecided && (a > b + left || b > a + left))) {
      state.outcome = a === b ? 0 : a > b ? 1 : 2;
    }
  }
  return { state, click };
}

describe('the rules', () => {
  it('agree with a brute-force statement after every click', () => {
    fc.assert(
      fc.property(anyGameAndClicks(5), ({ game, clicks }) => {
        const plain = bruteForce(game);
        for (const cell of clicks) {
          game = play(game, cell);
          plain.click(cell);
          const { cells, owners, scores, turn, outcome } = sceneOf(game);
          expect(JSON.stringify({ cells, owners, scores, turn, outcome })).toBe(JSON.stringify(plain.state));
        }
      }),
    );
  });

  it('count all 26 neighbours, opened or not', () => {
    const game = gameWith(3, range(27).toSpliced(13, 1));
    expect(sceneOf(playAll(game, [0, 1, 13])).cells[13]).toBe(26);
  });

  it('return the same game for a click that is no move', () => {
    const game = play(gameWith(2, [0]), 1);
    for (const cell of [1, -1, 8, 0.5]) expect(play(game, cell)).toBe(game);
    const over = play(game, 0);
    expect(play(over, 2)).toBe(over);
  });

  it('go on while the other player can still draw', () => {
    const game = playAll(gameWith(2, [0, 1, 2, 3], { endWhenDecided: true, mineKeepsTurn: true }), [0, 1]);
    expect(sceneOf(game).outcome).toBeNull();
    expect(sceneOf(play(game, 2)).outcome).toBe(1);
  });

  it('flood a 20³ cube in one move', () => {
    const { cells, lastMove } = sceneOf(play(gameWith(20, [0]), 7999));
    expect(cells.filter((face) => face === null)).toHaveLength(1);
    expect(lastMove?.opened).toHaveLength(7999);
  });
});

describe('history', () => {
  it('shows at each step what playing only that far shows', () => {
    fc.assert(
      fc.property(anyGame(4), fc.nat(), (game, choice) => {
        const ply = choice % (game.moves.length + 1);
        const undone = sceneAt(lineOf(game), ply);
        expect(undone).toEqual(sceneOf(playAll(startGame(game.start, game.rules), game.moves.slice(0, ply))));
      }),
    );
  });

  it('can start again from any position in it', () => {
    fc.assert(
      fc.property(anyGame(4), (game) => {
        expect(sceneOf(startGame(positionOf(game), game.rules))).toEqual({
          ...sceneOf(game),
          lastMove: null,
        });
      }),
    );
  });
});

it('shows the same scene over different hidden mines', () => {
  expect(sceneOf(play(gameWith(2, [0, 1]), 7))).toEqual(sceneOf(play(gameWith(2, [2, 5]), 7)));
});
