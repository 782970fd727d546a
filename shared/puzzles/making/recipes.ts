import { cubeShape, type Shape } from '../../minroob/geometry/shape.ts';
import { type Method, ONE, THREE, TWO } from './methods.ts';

/** What a puzzle is made to. */
export interface Recipe {
  readonly shape: Shape;
  readonly mines: number;
  /** It can be solved with these steps. */
  readonly method: Method;
  /** Those of them that are routine. Where they are stuck, a hard step is due. */
  readonly routine: Method | null;
  /** It cannot be solved with these, beside not with the routine ones. */
  readonly notWith?: Method;
  /** The best of so many sound puzzles is taken. */
  readonly drafts: number;
}

export const PUZZLE_GRADES = ['gentle', 'tricky', 'fiendish'] as const;
export type PuzzleGrade = (typeof PUZZLE_GRADES)[number];

export interface PuzzleKind {
  readonly n: number;
  readonly grade: PuzzleGrade;
  /** It has every kind of clue, in a shaped block. */
  readonly isMixed?: boolean;
}

export const METHODS: Readonly<Record<PuzzleGrade, Pick<Recipe, 'method' | 'routine'>>> = {
  gentle: { method: ONE, routine: null },
  tricky: { method: TWO, routine: ONE },
  fiendish: { method: THREE, routine: TWO },
};

/** A code names its kind by its place here, so a new one goes at the end. Denser cubes have more hard steps. */
export const PUZZLE_KINDS: readonly (PuzzleKind & Pick<Recipe, 'mines' | 'drafts'>)[] = [
  { grade: 'gentle', n: 3, mines: 6, drafts: 8 },
  { grade: 'gentle', n: 4, mines: 12, drafts: 8 },
  { grade: 'gentle', n: 5, mines: 22, drafts: 4 },
  { grade: 'gentle', n: 6, mines: 36, drafts: 4 },
  { grade: 'gentle', n: 7, mines: 55, drafts: 4 },
  { grade: 'tricky', n: 3, mines: 7, drafts: 8 },
  { grade: 'tricky', n: 4, mines: 13, drafts: 6 },
  { grade: 'tricky', n: 5, mines: 24, drafts: 3 },
  { grade: 'tricky', n: 6, mines: 40, drafts: 3 },
  { grade: 'tricky', n: 7, mines: 62, drafts: 2 },
  { grade: 'fiendish', n: 4, mines: 20, drafts: 12 },
  { grade: 'fiendish', n: 5, mines: 30, drafts: 2 },
  { grade: 'fiendish', n: 6, mines: 48, drafts: 6 },
  { grade: 'fiendish', n: 7, mines: 74, drafts: 3 },
  ...PUZZLE_GRADES.flatMap((grade) => [
    { grade, n: 4, isMixed: true, mines: 20, drafts: 6 },
    { grade, n: 5, isMixed: true, mines: 35, drafts: 3 },
    { grade, n: 6, isMixed: true, mines: 54, drafts: 1 },
  ]),
];

/** -1 if there is no such kind. */
export function indexOfKind({ n, grade, isMixed }: PuzzleKind): number {
  return PUZZLE_KINDS.findIndex((kind) => kind.n === n && kind.grade === grade && !kind.isMixed === !isMixed);
}

export function sizesOf({ grade, isMixed }: Omit<PuzzleKind, 'n'>): number[] {
  return PUZZLE_KINDS.filter((kind) => kind.grade === grade && !kind.isMixed === !isMixed).map(({ n }) => n);
}

export function recipeOf(kind: PuzzleKind): Recipe {
  const { n, mines, drafts } = PUZZLE_KINDS[indexOfKind(kind)];
  return { shape: cubeShape(n), mines, drafts, ...METHODS[kind.grade] };
}

/** Without what else an object has. */
export function kindOf({ n, grade, isMixed }: PuzzleKind): PuzzleKind {
  return { n, grade, ...(isMixed && { isMixed }) };
}
