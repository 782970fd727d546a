import { UNDECIDED } from '../../minroob/clues/clues.ts';
import { cellAt, cellCount, placeOf } from '../../minroob/geometry/shape.ts';
import { AXES } from '../../minroob/geometry/slice.ts';
import { SILENT } from '../../minroob/position/types.ts';
import { facesOf, openCell } from '../../minroob/rules/rules.ts';
import type { Random } from '../../random.ts';
import { drawSome, seededRandom } from '../../random.ts';
import { clamp, range } from '../../values.ts';
import type { Figure } from '../figures/figure.ts';
import type { HardStep } from './grading.ts';
import { hardStepsOf, solverFor } from './grading.ts';
import type { Method } from './methods.ts';
import type { PuzzleGrade } from './recipes.ts';
import { METHODS } from './recipes.ts';
import type { BoxStart } from './start.ts';
// Makes a puzzle of a figure: it opens every safe cell, and then takes clues away for as long as the puzzle still solves.
// One figure and grade must give one puzzle in every release, so nothing here reads a clock.

/** The clues that a puzzle may have beside plain numbers. */
export interface ClueMix {
  /** The share of the safe cells that count six neighbours. */
  readonly faces: number;
  /** The most line totals. */
  readonly lines: number;
  /** The share of the safe cells that tell nothing. */
  readonly silent: number;
}

export const USUAL_CLUES: ClueMix = { faces: 0.35, lines: 6, silent: 0.3 };

export interface SculptOptions {
  readonly grade: PuzzleGrade;
  /** Without these, cells are silenced only where the grade cannot be reached otherwise. */
  readonly clues?: ClueMix;
  /** The best of so many drafts is taken. By default, as many as the figure's size leaves time for. */
  readonly drafts?: number;
  readonly onProgress?: (share: number) => void;
}

/** Of solves that go into silencing cells, where that is only to reach the grade. */
const MOST_SILENCING_TRIES = 30;
/** Drafts times cells, and how much further the search goes while no draft has the grade. */
const WORK = 1400;
const PATIENCE = 4;
const ENOUGH_HARD_STEPS = 8;
/** A hard step with more cells than this is more chore than insight. */
const EASY_TO_HOLD = 8;

interface Graded {
  readonly start: BoxStart;
  readonly hard: readonly HardStep[];
}

/** Every row, column and line through the layers that has both mines and safe cells. */
function linesOf({ shape, mines }: Figure): number[][] {
  const cells = range(cellCount(shape)).filter((cell) => !shape.holes.includes(cell));
  const lines = new Map<string, number[]>();
  for (const axis of AXES)
    for (const cell of cells) {
      const key = `${axis} ${cellAt(shape, { ...placeOf(shape, cell), [axis]: 0 })}`;
      lines.set(key, [...(lines.get(key) ?? []), cell]);
    }
  const isMixed = (line: number[]): boolean => new Set(line.map((cell) => mines.includes(cell))).size === 2;
  return [...lines.values()].filter((line) => line.length > 2 && isMixed(line));
}

/** A start that solves still does without an open cell, if it gets as far as opening that cell. */
function leadsTo(start: BoxStart, cell: number, method: Method): boolean {
  const solver = solverFor(start);
  while (solver.known[cell] === UNDECIDED) if (solver.advance(method).length === 0) return false;
  return true;
}

/** Silences closed cells, many at a time while that goes well, until `isDone`. */
function silenced(
  from: Graded,
  grade: PuzzleGrade,
  random: Random,
  tries: number,
  isDone: (graded: Graded) => boolean,
): Graded {
  const { shape, mines, opened } = from.start;
  const taken = new Set([...mines, ...opened, ...shape.holes]);
  const closed = range(cellCount(shape)).filter((cell) => !taken.has(cell));
  const waiting = drawSome(closed, closed.length, random);
  let [best, batch] = [from, Math.ceil(waiting.length / 8)];
  for (let left = tries; left > 0 && waiting.length > 0 && !isDone(best); left--) {
    const start = { ...best.start, silent: [...best.start.silent, ...waiting.slice(0, batch)] };
    const hard = hardStepsOf(start, grade);
    if (hard) best = { start, hard };
    if (hard || batch === 1) waiting.splice(0, batch);
    else batch >>= 1;
  }
  return best;
}

function draftOf(
  figure: Figure,
  { grade, clues }: SculptOptions,
  random: Random,
  onStep: (share: number) => void,
): Graded | null {
  const { method, routine } = METHODS[grade];
  const { mines } = figure;
  const safe = range(cellCount(figure.shape)).filter(
    (cell) => !mines.includes(cell) && !figure.shape.holes.includes(cell),
  );
  const some = (share = 0): number[] => drawSome(safe, Math.round(share * safe.length), random);
  const shape = { ...figure.shape, faceCounters: some(clues?.faces) };
  const lines = linesOf(figure);
  const subtotals = drawSome(lines, Math.min(clues?.lines ?? 0, lines.length), random);
  let start: BoxStart = { shape, mines, opened: safe, silent: some(clues?.silent), subtotals };

  // A zero gives the most away, so those close first.
  const faces = facesOf(shape, mines, start.silent);
  const order = drawSome(safe, safe.length, random).sort(
    (a, b) => Number(faces[b] <= 0) - Number(faces[a] <= 0),
  );
  for (const [at, cell] of order.entries()) {
    const thinner = { ...start, opened: start.opened.filter((other) => other !== cell) };
    if (leadsTo(thinner, cell, method)) start = thinner;
    onStep(at / order.length);
  }
  for (const line of subtotals) {
    const thinner = { ...start, subtotals: start.subtotals.filter((other) => other !== line) };
    if (solverFor(thinner).solve(method)) start = thinner;
  }

  const hard = hardStepsOf(start, grade);
  if (!hard || !routine || clues) return hard && { start, hard };
  return silenced({ start, hard }, grade, random, MOST_SILENCING_TRIES, (graded) => graded.hard.length > 0);
}

/** Hard steps should be several, spread and small. Line totals should be needed, and few cells open or silent. */
function meritOf({ start, hard }: Graded): number {
  const spread = new Set(hard.map(({ progress }) => Math.floor(4 * progress))).size;
  const chore =
    hard.reduce((sum, { cells }) => sum + Math.max(cells - EASY_TO_HOLD, 0), 0) / (hard.length || 1);
  const given = (2 * start.opened.length + start.silent.length) / cellCount(start.shape);
  return (
    Math.min(hard.length, ENOUGH_HARD_STEPS) +
    spread +
    2 * Math.min(start.subtotals.length, 3) -
    chore / 2 -
    8 * given
  );
}

/** With its floods opened, as a game has them. */
function tidied(start: BoxStart): BoxStart {
  const { shape, mines } = start;
  const faces = facesOf(shape, mines, start.silent);
  const isOpen = new Uint8Array(faces.length);
  for (const cell of start.opened) openCell(shape, faces, isOpen, cell);
  const cellsWhere = (isIn: (cell: number) => boolean): number[] => range(faces.length).filter(isIn);
  return {
    ...start,
    shape: {
      ...shape,
      faceCounters: cellsWhere((cell) => faces[cell] >= 0 && shape.faceCounters.includes(cell)),
    },
    opened: cellsWhere((cell) => isOpen[cell] === 1),
    silent: cellsWhere((cell) => faces[cell] === SILENT),
  };
}

/** Null if no draft has the grade. */
export function sculpt(figure: Figure, options: SculptOptions): BoxStart | null {
  const { shape, mines } = figure;
  const { grade, drafts = clamp(Math.floor(WORK / cellCount(shape)), 1, 20), onProgress } = options;
  const sound: Graded[] = [];
  for (let draft = 0; draft < drafts * (sound.length > 0 ? 1 : PATIENCE); draft++) {
    const report = (share: number): void => onProgress?.(Math.min((draft + share) / drafts, 1));
    const graded = draftOf(figure, options, seededRandom(`figure ${draft} ${mines}`), report);
    if (!graded || tidied(graded.start).opened.length === safeCountOf(figure)) continue;
    if (graded.hard.length > 0 || !METHODS[grade].routine) sound.push(graded);
  }
  return sound.length > 0
    ? tidied(sound.reduce((best, each) => (meritOf(each) > meritOf(best) ? each : best)).start)
    : null;
}

function safeCountOf({ shape, mines }: Pick<Figure, 'shape' | 'mines'>): number {
  return cellCount(shape) - shape.holes.length - mines.length;
}

/** The share of its safe cells that are open at the start, or silent: those leave nothing to find out. */
export function idleShareOf(start: BoxStart): number {
  return new Set([...start.opened, ...start.silent]).size / safeCountOf(start);
}
