import { mediumMove } from '../minroob/computer/simple-players.ts';
import type { Level } from '../minroob/match/levels.ts';
import type { MatchHost } from '../minroob/match/match-host.ts';
import type { Scene } from '../minroob/rules/line.ts';
import { seededRandom } from '../random.ts';
import type { Defer } from './autosave.ts';

/** An instant answer would hide the person's own move behind the computer's. */
const LEAST_PAUSE_MS = 650;
/** Certain mines come in long runs, and there is nothing in them to wait for. */
const CERTAIN_PAUSE_MS = 200;

export interface ComputerMove {
  readonly cell: number;
  readonly isCertain: boolean;
}

export interface ComputerPorts {
  /** Answers with null if it fails. Returns a function that cancels. */
  chooseMove(scene: Scene, level: Level, onChosen: (move: ComputerMove | null) => void): () => void;
  readonly defer: Defer;
  now(): number;
  newId(): string;
}

/** Plays the computer's seat, if there is one. Any change of the position, and a pause, cancels its move. */
export class ComputerSeat {
  readonly #host: MatchHost;
  readonly #ports: ComputerPorts;
  #isPaused = true;
  #thinkingAbout: Scene | null = null;
  #cancel: (() => void) | undefined;

  constructor(host: MatchHost, ports: ComputerPorts) {
    this.#host = host;
    this.#ports = ports;
    host.match.subscribe(() => this.#follow());
  }

  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.#follow();
  }

  #follow(): void {
    const { scene, match } = this.#host.match.state;
    const seat = match.seats[scene.turn - 1];
    const level = !this.#isPaused && scene.outcome === null && seat.kind === 'computer' ? seat.level : null;
    if ((level && scene) === this.#thinkingAbout) return;
    this.#cancel?.();
    this.#thinkingAbout = level && scene;
    if (!level) return;

    const { chooseMove, defer, now, newId } = this.#ports;
    const askedAt = now();
    this.#cancel = chooseMove(scene, level, (chosen) => {
      // A weaker move is better than a game that nobody can go on with.
      const cell = chosen?.cell ?? mediumMove(scene, seededRandom(newId()));
      const pause = chosen?.isCertain ? CERTAIN_PAUSE_MS : LEAST_PAUSE_MS;
      this.#cancel = defer(() => this.#host.act(scene.turn, { type: 'move', cell }), askedAt + pause - now());
    });
  }
}
