import fc from 'fast-check';
import { expect, it } from 'vitest';
import { wellOf } from '../testing/wells.ts';
import { KINDS, shifted, squaresOf } from './pieces.ts';
import { spinOf, turned } from './rotation.ts';
import { EMPTY_WELL, fits, ROWS } from './well.ts';

/** The same system in its other published form: an offset per facing, of which a kick is the difference. y is up. */
const OFFSETS = {
  common: ['0,0 0,0 0,0 0,0 0,0', '0,0 1,0 1,-1 0,2 1,2', '0,0 0,0 0,0 0,0 0,0', '0,0 -1,0 -1,-1 0,2 -1,2'],
  I: ['0,0 -1,0 2,0 -1,0 2,0', '-1,0 0,0 0,0 0,1 0,-2', '-1,1 1,1 -2,1 1,0 -2,0', '0,1 0,1 0,1 0,-1 0,2'],
};

it('kicks as the offset tables say, in any rubble', () => {
  const rubble = fc.array(fc.stringMatching(/^[.#]{10}$/), { minLength: 8, maxLength: 8 });
  const anyPiece = fc.record({
    kind: fc.constantFrom(...KINDS),
    facing: fc.nat(3),
    x: fc.integer({ min: -1, max: 8 }),
    y: fc.constant(ROWS - 6),
  });
  const kicksSeen = new Set();
  fc.assert(
    fc.property(rubble, anyPiece, fc.constantFrom('cw', 'ccw'), (rows, piece, way) => {
      fc.pre(piece.kind !== 'O' && fits(EMPTY_WELL, piece));
      const well = wellOf(rows).map((row, y) =>
        row.map((cell, x) => (squaresOf(piece).some((own) => own[0] === x && own[1] === y) ? 0 : cell)),
      );
      const facing = (piece.facing + (way === 'cw' ? 1 : 3)) % 4;
      const [from, to] = [piece.facing, facing].map((each) =>
        OFFSETS[piece.kind === 'I' ? 'I' : 'common'][each]
          .split(' ')
          .map((pair) => pair.split(',').map(Number)),
      );
      const kicks = from.map(([x, y], test) => [x - to[test][0], y - to[test][1]]);
      const tries = kicks.map(([x, y]) => shifted({ ...piece, facing }, x - kicks[0][0], kicks[0][1] - y));
      const test = tries.findIndex((tried) => fits(well, tried));
      expect(turned(well, piece, way)).toEqual(test < 0 ? null : { piece: tries[test], kick: test + 1 });
      kicksSeen.add(test + 1);
    }),
    { numRuns: 3000 },
  );
  expect(kicksSeen.size).toBe(6);
});

it('makes a half turn on the floor by lifting the piece', () => {
  const piece = { kind: 'T', facing: 0, x: 3, y: ROWS - 2 } as const;
  expect(turned(EMPTY_WELL, piece, 'half')?.piece).toEqual({ ...piece, facing: 2, y: ROWS - 3 });
});

it('counts the fifth kick as a full T-spin', () => {
  const piece = { kind: 'T', facing: 1, x: -1, y: ROWS - 3 } as const;
  expect([2, 5].map((kick) => spinOf(wellOf(['.#########']), { piece, kick }))).toEqual(['mini', 'full']);
});
