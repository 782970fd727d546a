import { cubeShape } from '../minroob/geometry/shape.ts';
import type { Skill } from '../minroob/match/verdict.ts';
import { type CellFace, MINE, STANDARD_RULES } from '../minroob/position/types.ts';
import type { Line, Scene } from '../minroob/rules/line.ts';
import { hashText } from '../random.ts';

/** One position of a duel, in which the player is to move. It holds no hidden mine. */
export interface Exercise {
  readonly id: string;
  readonly skill: Skill;
  readonly n: number;
  readonly mines: number;
  /** A sign for each cell: `.` unopened, `#` the player's mine, `@` the other's, or its number in base 36. */
  readonly cells: string;
  readonly mineKeepsTurn?: boolean;
}

const [UNOPENED, OWN, THEIRS] = '.#@';

export function exerciseAt(
  { shape, mines, cells: faces, owners, turn, rules }: Scene,
  skill: Skill,
): Exercise {
  const cells = faces
    .map((face, cell) =>
      face === null ? UNOPENED : face !== MINE ? face.toString(36) : owners[cell] === turn ? OWN : THEIRS,
    )
    .join('');
  const id = [0, 1].map((half) => (hashText(`${half} ${mines} ${cells}`) >>> 0).toString(36)).join('');
  return { id, skill, n: shape.layers, mines, cells, ...(rules.mineKeepsTurn && { mineKeepsTurn: true }) };
}

/** A game that starts there, with the player as player 1. */
export function lineOfExercise({
  n,
  mines,
  cells,
  mineKeepsTurn = false,
}: Omit<Exercise, 'id' | 'skill'>): Line {
  const signs = [...cells];
  const cellsWith = (sign: string): number[] => [...signs.keys()].filter((cell) => signs[cell] === sign);
  const faces = signs.map(
    (sign): CellFace =>
      sign === UNOPENED ? null : sign === OWN || sign === THEIRS ? MINE : Number.parseInt(sign, 36),
  );
  const rules = { ...STANDARD_RULES, mineKeepsTurn };
  return {
    start: {
      shape: cubeShape(n),
      mines,
      cells: faces,
      rules,
      turn: 1,
      found: [cellsWith(OWN), cellsWith(THEIRS)],
    },
    steps: [],
  };
}
