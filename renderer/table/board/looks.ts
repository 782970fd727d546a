import { type Translator, wholePercent } from '#shared/messages/translator.ts';
import { type Bookkeeping, statusOf } from '#shared/minroob/clues/bookkeeping.ts';
import type { Odds } from '#shared/minroob/odds/odds.ts';
import type { Mark } from '#shared/minroob/position/marks.ts';
import { HOLE, MINE, type Player, SILENT } from '#shared/minroob/position/types.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { clamp, range } from '#shared/values.ts';
import { classNames } from '../../controls/class-names.ts';

export type Content =
  | {
      readonly kind: 'unknown';
      readonly mark: Mark | null;
      readonly isRuledOut: boolean;
      readonly percent: number | null;
      readonly isEstimate: boolean;
    }
  | { readonly kind: 'hole' }
  | { readonly kind: 'silent' }
  | { readonly kind: 'bomb'; readonly owner: Player }
  | {
      readonly kind: 'number';
      readonly count: number;
      readonly unfound: number;
      readonly countsFaces: boolean;
      /** What it still needs, and among how many cells. Only a live number has one, and only if rings are shown. */
      readonly ring: { readonly needs: number; readonly among: number } | null;
    };

/** All that a cell shows. Equal looks are one object, so that an unchanged cell is not drawn again. */
export type Look = Content & {
  readonly classes: string;
  /** The number written on it. */
  readonly numeral: number | null;
};

const TONES = 8;

/** Remembers what `make` returns for each key. */
function interning<Key>(make: (key: Key) => Look): (key: Key) => Look {
  const known = new Map<Key, Look>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Look;
  };
}

/** From 0, which is certainly safe, to 5, which is certainly a mine. */
export function shadeOf(percent: number): number {
  return [1, 15, 35, 60, 100].filter((start) => percent >= start).length;
}

const unknownLook = interning((key: string) => {
  const [ruledOut, mark, chance, estimate] = key.split(' ');
  const percent = chance ? Number(chance) : null;
  return {
    kind: 'unknown',
    mark: (mark || null) as Mark | null,
    percent,
    isRuledOut: Boolean(ruledOut),
    isEstimate: Boolean(estimate),
    classes: classNames(
      'unknown',
      ruledOut,
      mark && `mark-${mark}`,
      percent !== null && `odds shade-${shadeOf(percent)}`,
    ),
    numeral: null,
  };
});

const HOLE_LOOK: Look = { kind: 'hole', classes: 'hole', numeral: null };

const SILENT_LOOK: Look = { kind: 'silent', classes: 'silent', numeral: null };

const bombLook = interning((owner: Player) => ({
  kind: 'bomb',
  owner,
  classes: `bomb user${owner}`,
  numeral: null,
}));

/** A number's look is known by its parts, each below 32, packed into one key. A text would slow a large flood. */
function numberKey(
  count: number,
  unfound: number,
  numeral: number,
  faces: number,
  needs: number,
  among: number,
): number {
  return count | (unfound << 5) | (numeral << 10) | (faces << 15) | (needs << 20) | (among << 25);
}

const numberLook = interning((key: number) => {
  const [count, unfound, numeral, faces, needs, among] = range(6).map((part) => (key >> (5 * part)) & 31);
  const countsFaces = faces === 1;
  const ring = among > 0 ? { needs, among } : null;
  const style = unfound === 0 ? 'spent' : `tone-${((numeral - 1) % TONES) + 1}`;
  return {
    kind: 'number',
    count,
    unfound,
    countsFaces,
    ring,
    classes: classNames(
      `number number-${count}`,
      style,
      countsFaces && 'of-faces',
      ring && 'with-ring',
      numeral > 9 && 'two-digits',
    ),
    numeral: count === 0 && !countsFaces ? null : numeral,
  };
});

export interface LookOptions {
  /** Numbers count only the mines that are still hidden. */
  readonly showsUnfound?: boolean;
  readonly showsRings?: boolean;
  readonly odds?: Odds | null;
}

/** The look of every cell of the cube. */
export function looksOf(
  scene: Scene,
  bookkeeping: Bookkeeping,
  { showsUnfound, showsRings, odds }: LookOptions = {},
): Look[] {
  const { marks, ruledOut, unfound: unfoundOf } = bookkeeping;
  return scene.cells.map((face, cell) => {
    if (face === null) {
      const chance = odds?.chances[cell] ?? null;
      const percent =
        chance === null ? '' : `${wholePercent(chance)} ${odds?.isExact || chance % 1 === 0 ? '' : '~'}`;
      return unknownLook(`${ruledOut[cell] ? 'ruled-out' : ''} ${marks.get(cell) ?? ''} ${percent}`);
    }
    if (face === MINE) return bombLook(scene.owners[cell] as Player);
    if (face === HOLE) return HOLE_LOOK;
    if (face === SILENT) return SILENT_LOOK;
    const unfound = unfoundOf.get(cell) as number;
    const faces = Number(scene.shape.faceCounters.includes(cell));
    // From the same status as the lens's words, so that the two agree.
    const status = showsRings && unfound > 0 ? statusOf(bookkeeping, cell) : null;
    const among = status?.possible.length ?? 0;
    const needs = clamp(status?.needs ?? 0, 0, among);
    return numberLook(numberKey(face, unfound, showsUnfound ? unfound : face, faces, needs, among));
  });
}

/** What is written on a cell. A small one leaves out the percent sign. */
export function textOf(look: Look, isSmall: boolean, t: Translator): string | undefined {
  if (look.kind !== 'unknown' || look.percent === null)
    return look.numeral === null ? undefined : t.number(look.numeral);
  const chance = isSmall ? t.number(look.percent) : t.percent(look.percent / 100);
  return look.isEstimate && !isSmall ? `≈${chance}` : chance;
}

export function isRaised(look: Look): boolean {
  return look.kind === 'unknown' && !look.isRuledOut;
}
