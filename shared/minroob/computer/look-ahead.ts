// Values a move by playing it in thousands of layouts at once. Layouts stay together for as long as they would
// look the same, so nobody in the search sees a hidden mine. The opponent is taken to open the likeliest mine.
import { MINE, minesLeft, type PublicView } from '../types.ts';
import type { Layouts } from './layouts.ts';
import { unopenedCells } from './picking.ts';
import { Splitter } from './splitter.ts';
import { chanceAt, type Moment, settledChance, type Weights, weightsFor } from './worth.ts';

/** A flood too rare to follow leaves about this share of the bits that tell layouts apart. */
const LEFT_BY_FLOOD = 0.8;
/** So few of a sample would show certainties that are not there, or a likeliest cell that is not. */
const TOO_FEW_TO_READ = 6;
const TOO_FEW_TO_FOLLOW = 24;
const MOST_GUESSES = 3;
/** One line stands in for many that are as likely, so its details are only partly believed. */
const BELIEF = 0.88;
const WORK_BETWEEN_CHECKS = 10_000;
/** While one layout stands for no more than this many, the search goes on to the end of the game. */
const NEARLY_WHOLE = 4;

/** How widely to search. Beyond these, each player has one move: the likeliest mine. */
export interface Breadth {
  /** Equally likely cells that the opponent may choose among, at their first guess. */
  readonly replies: number;
  /** Cells that we choose among at our next guess. */
  readonly followUps: number;
}

export const NARROW: Breadth = { replies: 1, followUps: 1 };

/** A point of the search: layouts `from` up to `to`, our lead, the mines left, and who moves (1 for us, -1 for them). */
interface Node extends Breadth {
  readonly from: number;
  readonly to: number;
  readonly lead: number;
  readonly left: number;
  readonly side: number;
  readonly guesses: number;
}

export class LookAhead {
  /** Layouts looked at so far: a measure of time that is the same on every machine. */
  #work = 0;
  #checkedAt = 0;
  #hasGivenUp = false;
  readonly #isTooMuch: (work: number) => boolean;
  readonly #view: PublicView;
  readonly #layouts: Layouts;
  readonly #weights: Weights;
  readonly #splitter: Splitter;
  readonly #unopened: readonly number[];
  readonly #counts: Int32Array;
  /** Above zero for a cell that the line being searched has opened. */
  readonly #openings: Uint8Array;

  constructor(view: PublicView, layouts: Layouts, isTooMuch: (work: number) => boolean) {
    this.#isTooMuch = isTooMuch;
    this.#view = view;
    this.#layouts = layouts;
    this.#weights = weightsFor(view.rules.mineKeepsTurn);
    this.#splitter = new Splitter(view, layouts, (work) => this.#spend(work));
    this.#unopened = unopenedCells(view);
    this.#counts = new Int32Array(view.cells.length);
    this.#openings = new Uint8Array(view.cells.length);
  }

  /** The chance of winning after opening `cell`, over the first `count` layouts; not a number once the work is too much. */
  worthOf(cell: number, count: number, { replies, followUps }: Breadth): number {
    const { scores, turn } = this.#view;
    for (let layout = 0; layout < count; layout++) this.#splitter.order[layout] = layout;
    const lead = scores[turn - 1] - scores[2 - turn];
    return this.#open(cell, {
      from: 0,
      to: count,
      lead,
      left: minesLeft(this.#view),
      side: 1,
      guesses: 0,
      replies,
      followUps,
    });
  }

  #mark(cells: ArrayLike<number>, change: number): void {
    for (let at = 0; at < cells.length; at++) this.#openings[cells[at]] += change;
  }

  /** Returns whether the search may go on. */
  #spend(work: number): boolean {
    this.#work += work;
    if (!this.#hasGivenUp && this.#work > this.#checkedAt + WORK_BETWEEN_CHECKS) {
      this.#checkedAt = this.#work;
      this.#hasGivenUp = this.#isTooMuch(this.#work);
    }
    return !this.#hasGivenUp;
  }

  #open(cell: number, node: Node): number {
    const { lead, left, side, guesses, replies, followUps } = node;
    if (!this.#spend(node.to - node.from)) return Number.NaN;
    const { standsFor } = this.#layouts;
    let [sum, inRareFloods] = [0, 0];
    for (const branch of this.#splitter.split(cell, node.from, node.to)) {
      const { from, to, face } = branch;
      if (face === 0 && standsFor > NEARLY_WHOLE && to - from < TOO_FEW_TO_READ) {
        inRareFloods += to - from;
        continue;
      }
      const point = face === MINE ? 1 : 0;
      const next = point === 1 && this.#view.rules.mineKeepsTurn ? side : -side;
      // Only we would open a safe cell on purpose, so floods need tracking only while we still get to choose.
      const opened = followUps > 1 && to - from > 1 ? this.#splitter.opened(cell, branch) : [cell];
      this.#mark(opened, 1);
      sum +=
        (to - from) *
        this.#playOn({
          from,
          to,
          lead: lead + side * point,
          left: left - point,
          side: next,
          guesses,
          replies,
          followUps,
        });
      this.#mark(opened, -1);
    }
    if (inRareFloods > 0)
      sum += inRareFloods * this.#modelled('flood', -side, lead, left, Math.log2(standsFor) * LEFT_BY_FLOOD);
    return this.#hasGivenUp ? Number.NaN : sum / (node.to - node.from);
  }

  /** Counts in how many of the layouts each cell is a mine, and returns the cells that are one in all. */
  #count(from: number, to: number): number[] {
    const [counts, order, mines] = [this.#counts, this.#splitter.order, this.#layouts.mines];
    const hidden = minesLeft(this.#view);
    counts.fill(0);
    for (let at = from; at < to; at++) {
      for (let mine = order[at] * hidden, end = mine + hidden; mine < end; mine++) counts[mines[mine]]++;
    }
    const certain: number[] = [];
    for (let mine = order[from] * hidden, end = mine + hidden; mine < end; mine++) {
      if (counts[mines[mine]] === to - from && this.#openings[mines[mine]] === 0) certain.push(mines[mine]);
    }
    return certain;
  }

  /** The cells worth trying at a guess, by the counts. */
  #choices({ from, to, side, replies, followUps }: Node): number[] {
    const [counts, openings, unopened] = [this.#counts, this.#openings, this.#unopened];
    let likeliest = -1;
    let most = 0;
    for (let at = 0; at < unopened.length; at++) {
      if (counts[unopened[at]] <= most || openings[unopened[at]] > 0) continue;
      likeliest = unopened[at];
      most = counts[likeliest];
    }
    const wanted = side === 1 ? followUps : replies;
    if (wanted === 1) return [likeliest];
    const noise = this.#layouts.standsFor === 1 ? 0 : Math.sqrt(to - from) / 2;
    const least = side === 1 ? 0 : most - noise;
    const cells = unopened
      .filter((cell) => openings[cell] === 0 && counts[cell] >= least)
      .sort((a, b) => counts[b] - counts[a]);
    if (cells.length <= wanted) return cells;
    return Array.from(
      { length: wanted },
      (_, at) => cells[Math.round((at / (wanted - 1)) ** (side === 1 ? 2 : 1) * (cells.length - 1))],
    );
  }

  /** Our chance by the model, when `side` is to move. */
  #modelled(moment: Moment, side: number, lead: number, left: number, bits: number): number {
    const chance = chanceAt(moment, { lead: side * lead, left, bits }, this.#weights);
    return side === 1 ? chance : 1 - chance;
  }

  #playOn(node: Node): number {
    const { from, to, lead, left, side, guesses } = node;
    const [number, { standsFor }] = [to - from, this.#layouts];
    this.#work += 8;
    const settled = settledChance(lead, left);
    if (settled !== null) return settled;
    const bits = Math.log2(number * standsFor);
    const isSample = standsFor > NEARLY_WHOLE;
    if (isSample && number < TOO_FEW_TO_READ) return this.#modelled('miss', side, lead, left, bits);
    const { mineKeepsTurn } = this.#view.rules;
    const gainOf = (certain: number): number => (mineKeepsTurn ? certain : certain % 2);
    if (number === 1) return (Math.sign(lead + side * gainOf(left)) + 1) / 2;

    this.#work += number + 16;
    const certain = this.#count(from, to);
    const gain = gainOf(certain.length);
    const guesser = mineKeepsTurn || gain === 0 ? side : -side;
    const guess = {
      from,
      to,
      lead: lead + side * gain,
      left: left - certain.length,
      side: guesser,
      guesses: guesses + 1,
      replies: node.replies,
      followUps: node.followUps,
    };
    const settledByRun = settledChance(guess.lead, guess.left);
    if (settledByRun !== null) return settledByRun;
    const seen = isSample ? this.#modelled('guess', guesser, guess.lead, guess.left, bits) : 0;
    if (isSample && number < TOO_FEW_TO_FOLLOW) {
      const trust = number / (number + 4);
      return trust * seen + (1 - trust) * this.#modelled('miss', side, lead, left, bits);
    }
    if (isSample && guesses >= MOST_GUESSES) return seen;

    this.#mark(certain, 1);
    const choices = this.#choices(guess);
    if (guesser === 1) guess.followUps = 1;
    else guess.replies = 1;
    const worths = choices.map((cell) => this.#open(cell, guess));
    this.#mark(certain, -1);
    const searched = guesser === 1 ? Math.max(...worths) : worths.reduce((a, b) => a + b) / worths.length;
    return isSample ? BELIEF * searched + (1 - BELIEF) * seen : searched;
  }
}
