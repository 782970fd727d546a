import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { wellOf } from '../testing/wells.ts';
import { range } from '../values.ts';
import { DEFAULT_BINDINGS, PLAY_ACTIONS, type PlayAction } from './controls.ts';
import { type Feel, startBlocks, step } from './game.ts';
import { bottomRowOf, KINDS, type Piece } from './pieces.ts';
import { bindingsSchema, blocksStateSchema } from './schemas.ts';
import { type BlocksState, levelOf, MODES } from './state.ts';
import { automaticHandling, lockDelayMs } from './timing.ts';
import { fits, HIDDEN_ROWS, ROWS } from './well.ts';

const FEEL: Feel = { handling: null, isTouch: false };
const NEW = startBlocks('marathon', 1, 'seed');

const wait = (game: BlocksState, ms: number, feel = FEEL) => step(game, game.time + ms, feel).state;
const key = (game: BlocksState, action: PlayAction, isDown: boolean, feel = FEEL) =>
  step(game, game.time, feel, { action, isDown }).state;
const tap = (game: BlocksState, ...actions: PlayAction[]) =>
  actions.reduce((now, action) => key(key(now, action, true), action, false), game);
const filledCells = ({ well }: BlocksState) => well.flat().filter(Boolean).length;

/** `y` counts from the floor: -3 is a box of three rows that stands on it. */
function given(rows: string[], { y, ...piece }: Piece, more: Partial<BlocksState> = {}): BlocksState {
  const placed = { ...piece, y: ROWS + y };
  return { ...NEW, well: wellOf(rows), piece: placed, lowestRow: bottomRowOf(placed), ...more };
}

describe('for any inputs', () => {
  const anyPlay = fc.record({
    mode: fc.constantFrom(...MODES),
    level: fc.integer({ min: 1, max: 13 }),
    handling: fc.option(
      fc.record({ delayMs: fc.integer({ min: 30, max: 200 }), repeatMs: fc.nat(3), softDropMs: fc.nat(3) }),
      { freq: 2 },
    ),
    inputs: fc.array(
      fc.record({ gap: fc.nat(250), action: fc.constantFrom(...PLAY_ACTIONS), isDown: fc.boolean() }),
      { maxLength: 200, size: 'max' },
    ),
  });
  const start = (mode, level) => ({
    ...startBlocks(mode, level, `${level}`),
    well: wellOf(range(6).map(() => '###....###')),
  });

  it('nothing overlaps, cells are conserved, and the state can be stored', () => {
    let lines = 0;
    fc.assert(
      fc.property(anyPlay, ({ mode, level, handling, inputs }) => {
        let game = start(mode === 'zen' ? 'sprint' : mode, level);
        let cells = filledCells(game);
        for (const { gap, ...input } of inputs) {
          const { state, events } = step(game, game.time + gap, { handling, isTouch: false }, input);
          game = state;
          cells += 4 * events.filter(({ type }) => type === 'lock').length;
          expect(filledCells(game)).toBe(cells - 10 * game.lines);
          expect(game.ending !== null || fits(game.well, game.piece)).toBe(true);
        }
        if (!game.ending) expect(blocksStateSchema.parse(JSON.parse(JSON.stringify(game)))).toEqual(game);
        lines += game.lines;
      }),
    );
    expect(lines).toBeGreaterThan(10);
  });

  it('the game is the same at 30, 60 and 144 Hz', () => {
    fc.assert(
      fc.property(anyPlay, ({ mode, level, handling, inputs }) => {
        const feel = { handling, isTouch: false };
        const [first, ...others] = [0.001, 30, 60, 144].map((hertz) => {
          let [game, time, frame] = [start(mode, level), 0, 0];
          for (const { gap, ...input } of inputs) {
            for (time += gap; frame < time; frame += 1000 / hertz) game = step(game, frame, feel).state;
            game = step(game, time, feel, input).state;
          }
          return game;
        });
        for (const other of others) expect(other).toEqual(first);
      }),
      { numRuns: 50 },
    );
  });

  it('every piece locks', () => {
    const stalling = fc.array(fc.constantFrom('left', 'right', 'cw', 'ccw', 'half'), {
      minLength: 1,
      maxLength: 6,
    });
    const rubble = fc.array(fc.stringMatching(/^[.#]{3}\.[.#]{6}$/), { maxLength: 14, size: 'max' });
    fc.assert(
      fc.property(
        stalling,
        rubble,
        fc.integer({ min: 20, max: 450 }),
        fc.string(),
        (actions, rows, gap, seed) => {
          let game = { ...startBlocks('marathon', 3, seed), well: wellOf(rows) };
          const { well } = game;
          for (let turn = 0; game.well === well && game.time < 200_000; turn++)
            game = wait(tap(game, actions[turn % actions.length]), gap);
          expect(game.well).not.toBe(well);
        },
      ),
    );
  });
});

describe('timing', () => {
  const RESTING = given([], { kind: 'T', facing: 0, x: 3, y: -2 });

  it.each([
    [1, 800],
    [2, 650],
    [8, 115],
    [13, 33],
  ])('falls a row at level %d after %d ms', (level, ms) => {
    const game = startBlocks('marathon', level, '');
    expect([ms - 1, ms].map((time) => wait(game, time).piece.y - game.piece.y)).toEqual([0, 1]);
  });

  it('quickens the lock and the auto-shift with the level', () => {
    expect([
      lockDelayMs(1, false),
      lockDelayMs(6, false),
      lockDelayMs(30, false),
      lockDelayMs(30, true),
    ]).toEqual([500, 450, 350, 450]);
    expect([1, 10, 20].map(automaticHandling)).toMatchObject([
      { delayMs: 170, repeatMs: 50 },
      { delayMs: 100, repeatMs: 30 },
      { delayMs: 100 },
    ]);
  });

  it('resets the lock fifteen times and no more', () => {
    let game = RESTING;
    for (const move of range(15)) game = tap(wait(game, 499), move % 2 ? 'left' : 'right');
    game = wait(tap(wait(game, 400), 'left'), 99);
    expect([filledCells(game), filledCells(wait(game, 1))]).toEqual([0, 4]);
  });

  it('refills the resets at a new lowest row', () => {
    const game = given(['####......'], { kind: 'O', facing: 0, x: 3, y: -3 }, { resetsLeft: 0 });
    expect(wait(tap(game, 'right'), 800).resetsLeft).toBe(15);
  });

  it('repeats a held key, lets the newer one win, and resumes the older', () => {
    const held = key(RESTING, 'left', true);
    expect([0, 169, 170, 220].map((ms) => wait(held, ms).piece.x)).toEqual([2, 2, 1, 0]);
    const both = wait(key(wait(held, 100), 'right', true), 220);
    expect(both.piece.x).toBe(5);
    expect(wait(key(both, 'right', false), 50).piece.x).toBe(4);
  });

  it('slides to the wall at a repeat of 0', () => {
    const feel = { handling: { delayMs: 80, repeatMs: 0, softDropMs: 0 }, isTouch: false };
    expect(wait(key(RESTING, 'right', true, feel), 80, feel).piece.x).toBe(7);
  });
});

describe('points', () => {
  const FOUR = ['#.........', ...range(4).map(() => '#########.')];
  const I_IN_PLACE: Piece = { kind: 'I', facing: 1, x: 7, y: -4 };
  const SLOT = ['####......', '###...####', '####.#####'];

  it.each([
    ['four lines', given(FOUR, I_IN_PLACE), [], 800],
    ['times the level', given(FOUR, I_IN_PLACE, { startLevel: 3, lines: 9 }), [], 2400],
    ['back to back, in a combo', given(FOUR, I_IN_PLACE, { wasDifficult: true, streak: 2 }), [], 1300],
    ['a perfect clear', given(FOUR.slice(1), I_IN_PLACE), [], 2800],
    [
      'a single, which is never back to back',
      given(['#########.'], I_IN_PLACE, { wasDifficult: true }),
      [],
      100,
    ],
    ['a T-spin double', given(SLOT, { kind: 'T', facing: 1, x: 3, y: -3 }), ['cw'], 1200],
    ['the same lines with no turn', given(SLOT, { kind: 'T', facing: 2, x: 3, y: -3 }), [], 300],
    ['a mini single', given(['.#########'], { kind: 'T', facing: 0, x: 0, y: -3 }), ['cw'], 200],
    [
      'drops, not times the level',
      given([], { kind: 'O', facing: 0, x: 0, y: -9 }, { startLevel: 5 }),
      ['soft-drop', 'soft-drop'],
      12,
    ],
  ])('%s', (_name, game, actions, points) => expect(tap(game, ...actions, 'hard-drop').score).toBe(points));

  it('finishes a Sprint at forty lines, and keeps Zen at one level', () => {
    expect(tap(given(FOUR, I_IN_PLACE, { mode: 'sprint', lines: 36 }), 'hard-drop').ending).toBe('finished');
    expect(MODES.map((mode) => levelOf({ ...NEW, mode, lines: 25 }))).toEqual([3, 3, 1]);
  });
});

it('deals every kind once in each seven, with five always in sight', () => {
  let game = startBlocks('zen', 1, 'bags');
  const dealt = range(70).map(() => {
    const { kind } = game.piece;
    game = tap(game, 'hard-drop');
    expect(game.queue.length).toBeGreaterThanOrEqual(5);
    return kind;
  });
  for (const bag of range(10)) expect(new Set(dealt.slice(7 * bag, 7 * bag + 7))).toEqual(new Set(KINDS));
});

it('holds once per piece', () => {
  const held = tap(NEW, 'hold', 'hold');
  expect([held.held, held.piece.kind]).toEqual([NEW.piece.kind, NEW.queue[0]]);
  expect(tap(held, 'hard-drop', 'hold').piece.kind).toBe(NEW.piece.kind);
});

it('ends on a blocked spawn, a blocked hold, or a lock above the well', () => {
  const tower = (row: string, height: number) => range(height).map(() => row);
  const aside: Piece = { kind: 'O', facing: 0, x: 0, y: -2 };
  expect(tap(given(tower('....##....', 21), aside), 'hard-drop').ending).toBe('topped-out');
  expect(tap(given(tower('....##....', 21), aside), 'hold').ending).toBe('topped-out');
  const above = { ...aside, y: HIDDEN_ROWS - 2 - ROWS };
  expect(
    [20, 19].map((height) => tap(given(tower('##........', height), above), 'hard-drop').ending),
  ).toEqual(['topped-out', null]);
});

it('leaves the two parts of a cut piece as separate shapes', () => {
  const { well } = tap(
    given(['#########.', '########..'], { kind: 'I', facing: 1, x: 7, y: -4 }),
    'hard-drop',
  );
  const [top, middle, bottom] = well.slice(-3).map((row) => row[9]);
  expect([top === middle, middle === bottom]).toEqual([true, false]);
});

describe('a hard drop just after a piece has locked by itself', () => {
  const resting = given([], { kind: 'T', facing: 0, x: 0, y: -2 });
  const after = (ms: number) => wait(resting, 500 + ms);

  it.each([0, 20, 200])('is not taken for the next piece %i ms later', (ms) => {
    expect(filledCells(tap(after(ms), 'hard-drop'))).toBe(4);
    expect(filledCells(tap(after(ms), 'soft-drop', 'hard-drop'))).toBe(4);
  });

  it('counts once the new piece has been seen, steered or dropped at again', () => {
    for (const game of [
      tap(after(230), 'hard-drop'),
      tap(after(20), 'left', 'hard-drop'),
      tap(after(20), 'hard-drop', 'hard-drop'),
    ])
      expect(filledCells(game)).toBe(8);
  });

  it('never holds up one hard drop after another', () => {
    expect(tap(resting, 'hard-drop', 'hard-drop', 'hard-drop').tally.pieces).toBe(3);
  });
});

it('counts the kinds of clear', () => {
  const game = given(
    range(4).map(() => '#########.'),
    { kind: 'I', facing: 1, x: 7, y: -4 },
  );
  expect(tap(game, 'hard-drop').tally).toEqual({ ...NEW.tally, pieces: 1, four: 1, perfect: 1 });
});

it('gives stored keys a Restart that takes no other action’s key', () => {
  const { restart, ...earlier } = DEFAULT_BINDINGS;
  expect(bindingsSchema.parse(earlier).restart).toEqual(restart);
  expect(bindingsSchema.parse({ ...earlier, hold: restart }).restart).toEqual([]);
});
