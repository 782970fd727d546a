// Values a move by playing it in thousands of layouts at once. Layouts stay together for as long as they would
// look the same, so nobody in the search sees a hidden mine. The opponent is taken to open the likeliest mine.
import type { Odds } from '../odds/odds.ts';
import { MINE, minesLeft, type PublicPosition } from '../position/types.ts';
import type { Layouts } from './layouts.ts';
import { MineCounter } from './mine-counter.ts';
import { Splitter } from './splitter.ts';
import { chanceAt, gainOfRun, type Moment, settledChance, type Weights, weightsFor } from './win-model.ts';

/** So few of a sample would show certainties that are not there, or a likeliest cell that is not. */
const TOO_FEW_TO_READ = 6;
const TOO_FEW_TO_FOLLOW = 24;
const MOST_GUESSES = 3;
/** Over all the layouts a line goes on to the end, but no further than the stack can hold. */
const LONGEST_LINE = 200;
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
  readonly #position: PublicPosition;
  readonly #chances: Odds['chances'];
  readonly #layouts: Layouts;
  readonly #weights: Weights;
  readonly #splitter: Splitter;
  readonly #counter: MineCounter;
  readonly #edge: number;

  /** `edge` is how much better than the opponent we expect to play from here on, as in `chanceAt`. */
  constructor(
    position: PublicPosition,
    { chances }: Odds,
    layouts: Layouts,
    edge: number,
    isTooMuch: (work: number) => boolean,
  ) {
    this.#isTooMuch = isTooMuch;
    this.#position = position;
    this.#chances = chances;
    this.#layouts = layouts;
    this.#weights = weightsFor(position.rules.mineKeepsTurn);
    this.#splitter = new Splitter(position, layouts, (work) => this.#spend(work));
    this.#counter = new MineCounter(position, layouts, this.#splitter.order);
    this.#edge = edge;
  }

  /** The chance of winning after opening `cell`, over the first `count` layouts; not a number once the work is too much. */
  worthOf(cell: number, count: number, { replies, followUps }: Breadth): number {
    const { scores, turn } = this.#position;
    for (let layout = 0; layout < count; layout++) this.#splitter.order[layout] = layout;
    const lead = scores[turn - 1] - scores[2 - turn];
    return this.#open(
      cell,
      {
        from: 0,
        to: count,
        lead,
        left: minesLeft(this.#position),
        side: 1,
        guesses: 0,
        replies,
        followUps,
      },
      this.#chances[cell],
    );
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

  /** `chance` is the cell's, where it is known better than by the share of these layouts. */
  #open(cell: number, node: Node, chance: number | null): number {
    const { lead, left, side, guesses, replies, followUps } = node;
    if (!this.#spend(node.to - node.from)) return Number.NaN;
    const { standsFor } = this.#layouts;
    const rare = standsFor > NEARLY_WHOLE ? TOO_FEW_TO_READ : 1;
    let [sum, inRareFloods, hits, afterHit] = [0, 0, 0, 0];
    for (const branch of this.#splitter.split(cell, node.from, node.to, rare)) {
      const { from, to, face } = branch;
      if (face === 0 && to - from < rare) {
        inRareFloods += to - from;
        continue;
      }
      const point = face === MINE ? 1 : 0;
      const next = point === 1 && this.#position.rules.mineKeepsTurn ? side : -side;
      // Only we would open a safe cell on purpose, so floods need tracking only while we still get to choose.
      const opened = followUps > 1 && to - from > 1 ? this.#splitter.opened(cell, branch) : [cell];
      this.#counter.mark(opened, 1);
      const worth = this.#playOn({
        from,
        to,
        lead: lead + side * point,
        left: left - point,
        side: next,
        guesses,
        replies,
        followUps,
      });
      this.#counter.mark(opened, -1);
      if (point === 1) [hits, afterHit] = [to - from, worth];
      else sum += (to - from) * worth;
    }
    if (inRareFloods > 0)
      sum +=
        inRareFloods *
        this.#modelled('flood', -side, lead, left, Math.log2((node.to - node.from) * standsFor));
    if (this.#hasGivenUp) return Number.NaN;
    const misses = node.to - node.from - hits;
    if (misses === 0) return afterHit;
    const share = hits === 0 ? 0 : (chance ?? hits / (hits + misses));
    return share * afterHit + ((1 - share) * sum) / misses;
  }

  /** Our chance by the model, when `side` is to move. */
  #modelled(moment: Moment, side: number, lead: number, left: number, bits: number): number {
    const chance = chanceAt(moment, { lead: side * lead, left, bits }, this.#weights, side * this.#edge);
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
    const { mineKeepsTurn } = this.#position.rules;
    if (number === 1) return (Math.sign(lead + side * gainOfRun(left, mineKeepsTurn)) + 1) / 2;

    this.#work += number + 16;
    const certain = this.#counter.certain(from, to);
    const gain = gainOfRun(certain.length, mineKeepsTurn);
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
    if (guesses >= LONGEST_LINE) return this.#modelled('guess', guesser, guess.lead, guess.left, bits);

    this.#counter.count(from, to);
    this.#counter.mark(certain, 1);
    const choices = guesser === 1 ? this.#counter.spread(node.followUps) : this.#counter.rivals(node.replies);
    const chance = isSample && (guesser === -1 || choices.length === 1) ? this.#counter.fairChance() : null;
    if (guesser === 1) guess.followUps = 1;
    else guess.replies = 1;
    const worths = choices.map((cell) => this.#open(cell, guess, chance));
    this.#counter.mark(certain, -1);
    const searched = guesser === 1 ? Math.max(...worths) : worths.reduce((a, b) => a + b) / worths.length;
    return isSample ? BELIEF * searched + (1 - BELIEF) * seen : searched;
  }
}
