import { isDay, weekdayOf } from '../../days.ts';
import { cubeShape, placeOf, type Shape } from '../../minroob/geometry/shape.ts';
import { seededRandom } from '../../random.ts';
import { range } from '../../values.ts';
import type { FORMS } from './forms.ts';
import type { PuzzleKind } from './recipes.ts';
import type { ClueMix } from './sculpt.ts';

/** How far in from each side a cell lies: 0 on that side. */
interface Depths {
  readonly top: number;
  readonly bottom: number;
  /** From the nearer of left and right. */
  readonly side: number;
  /** From the nearer of front and back. */
  readonly end: number;
  readonly left: number;
}

/** Whether a cell is missing from the block. */
const BLOCKS = {
  dome: ({ top, side, end }) => top + Math.min(side, end) === 0 || top + side + end < 2,
  pillar: ({ side, end }) => side + end === 0,
  gable: ({ top, side }, n) => top + side < Math.floor((n - 1) / 2),
  steps: ({ top, left }, n) => top + left < n - 3,
  bowl: ({ bottom, side, end }) => bottom + Math.min(side, end) === 0 || bottom + side + end < 2,
  gem: ({ top, bottom, side, end }, n) => Math.min(top, bottom) + side + end < Math.min(2, n - 3),
  die: ({ top, bottom, side, end }) => Math.min(top, bottom) + side + end === 0,
} satisfies Record<string, (depths: Depths, n: number) => boolean>;

export const LEANINGS = {
  faces: { faces: 0.6, lines: 4, silent: 0.12 },
  lines: { faces: 0.2, lines: 12, silent: 0.2 },
  silent: { faces: 0.25, lines: 5, silent: 0.4 },
  all: { faces: 0.35, lines: 8, silent: 0.25 },
} satisfies Record<string, ClueMix>;

export interface Theme {
  readonly form: keyof typeof FORMS;
  readonly block: keyof typeof BLOCKS;
  readonly leaning: keyof typeof LEANINGS;
  readonly colours: readonly string[];
  /** What the day's puzzle is. An endless one takes the theme at its own size and grade. */
  readonly daily: PuzzleKind;
}

/** From Monday. Dates and codes depend on every part of these but their colours. */
// biome-ignore format: a table
const THEMES: readonly Theme[] = [
  { form: 'crystal', block: 'die', leaning: 'faces', daily: { n: 4, grade: 'gentle' }, colours: ['#5a34b8', '#a272ee', '#f6dcff'] },
  { form: 'towers', block: 'steps', leaning: 'lines', daily: { n: 5, grade: 'gentle' }, colours: ['#f3e3c3', '#b98a54', '#d9473a'] },
  { form: 'coral', block: 'bowl', leaning: 'faces', daily: { n: 5, grade: 'tricky' }, colours: ['#c2305e', '#f7776a', '#ffd9a0'] },
  { form: 'knot', block: 'pillar', leaning: 'lines', daily: { n: 5, grade: 'tricky' }, colours: ['#e5483c', '#fbd340', '#4cbf6b', '#3474e0', '#a35fd6', '#e5483c'] },
  { form: 'tree', block: 'gem', leaning: 'silent', daily: { n: 5, grade: 'tricky' }, colours: ['#85552b', '#2f8a4c', '#6cc04a', '#c4df5a'] },
  { form: 'crystal', block: 'gable', leaning: 'all', daily: { n: 5, grade: 'fiendish' }, colours: ['#1257a8', '#35b6dd', '#e4fbff'] },
  { form: 'knot', block: 'dome', leaning: 'all', daily: { n: 6, grade: 'tricky' }, colours: ['#0e7f86', '#7fe0c8', '#f9e27a', '#f08a3c', '#0e7f86'] },
];

/** A date has its weekday's. */
export function themeOf(seed: string): Theme {
  return THEMES[isDay(seed) ? weekdayOf(seed) : seededRandom(`theme ${seed}`).below(THEMES.length)];
}

export function blockOf({ block }: Theme, n: number): Shape {
  const cube = cubeShape(n);
  const inward = (at: number): number => Math.min(at, n - 1 - at);
  const holes = range(n ** 3).filter((cell) => {
    const { layer, row, column } = placeOf(cube, cell);
    return BLOCKS[block](
      { top: row, bottom: n - 1 - row, side: inward(column), end: inward(layer), left: column },
      n,
    );
  });
  return { ...cube, holes };
}
