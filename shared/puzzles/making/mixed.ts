// One kind and seed must give one puzzle in every release: players share them. The fixture's test holds that.
import { cellAt, cellCount, placeOf } from '../../minroob/geometry/shape.ts';
import { AXES } from '../../minroob/geometry/slice.ts';
import { seededRandom } from '../../random.ts';
import { colourAlong } from '../figures/colours.ts';
import type { Figure } from '../figures/figure.ts';
import { FORMS } from './forms.ts';
import { hardStepsOf } from './grading.ts';
import { indexOfKind, PUZZLE_KINDS, type PuzzleKind } from './recipes.ts';
import { idleShareOf, sculpt } from './sculpt.ts';
import type { BoxStart } from './start.ts';
import { blockOf, LEANINGS, themeOf } from './themes.ts';

const MOST_IDLE_SHARE = 0.6;
/** Of its mines, the most that may have a mine as their mirror image. */
const MOST_MIRRORED_SHARE = 0.7;
const LEAST_HARD_STEPS = { gentle: 0, tricky: 4, fiendish: 2 };

function isNearlyMirrored({ shape, mines }: Figure): boolean {
  return AXES.some((axis) => {
    const places = mines.map((cell) => placeOf(shape, cell));
    const ends =
      Math.min(...places.map((place) => place[axis])) + Math.max(...places.map((place) => place[axis]));
    const mirrored = places.filter((place) =>
      mines.includes(cellAt(shape, { ...place, [axis]: ends - place[axis] })),
    );
    return mirrored.length > MOST_MIRRORED_SHARE * mines.length;
  });
}

export function generateMixed(kind: PuzzleKind, seed: string): BoxStart {
  const { n, grade, mines: size, drafts } = PUZZLE_KINDS[indexOfKind({ ...kind, isMixed: true })];
  const theme = themeOf(seed);
  const shape = blockOf(theme, n);
  const wanted = Math.round(size * (1 - shape.holes.length / cellCount(shape)));
  for (let deal = 0; ; deal++) {
    const shades = FORMS[theme.form](shape, wanted, seededRandom(`form ${deal} ${seed}`));
    const figure = { title: '', shape, mines: [...shades.keys()].sort((a, b) => a - b) };
    if (figure.mines.length < 0.6 * wanted || isNearlyMirrored(figure)) continue;
    const start = sculpt(figure, { grade, clues: LEANINGS[theme.leaning], drafts });
    if (
      !start ||
      [start.shape.faceCounters, start.subtotals, start.silent].some(({ length }) => length === 0)
    )
      continue;
    if (
      idleShareOf(start) <= MOST_IDLE_SHARE &&
      Number(hardStepsOf(start, grade)?.length) >= LEAST_HARD_STEPS[grade]
    )
      return {
        ...start,
        colours: figure.mines.map((cell) => colourAlong(theme.colours, shades.get(cell) as number)),
      };
  }
}
