import type { StoreApi } from 'zustand';
import { createStore } from 'zustand';
import type { Match } from '#shared/minroob/match/match.ts';
import {
  isFinished,
  isRedo,
  withEnding,
  withoutUndone,
  withPlayed,
  withStep,
} from '#shared/minroob/match/match.ts';
import type { Player } from '#shared/minroob/position/types.ts';
import type { Ending, Scene, Step } from '#shared/minroob/rules/line.ts';
import { sceneAt } from '#shared/minroob/rules/line.ts';
import type { MoveRequest } from '#shared/minroob/rules/referee.ts';

/** The way to a referee, which may be in this page or on another device. Its answers come to `hear`. */
export interface RefereeLink {
  ask(move: MoveRequest): void;
  standAt(steps: readonly Step[]): void;
}

export type MatchEvent =
  | { readonly type: 'moved'; readonly step: Step }
  | { readonly type: 'ended' }
  /** Steps have been dropped for good. `left` is the match that still had them. */
  | {
      readonly type: 'branched';
      readonly left: Match;
      readonly cause: 'new-move' | 'play-from-here' | 'taken-back';
    };

interface MatchState {
  readonly match: Match;
  /** The game's own position, whatever is being looked at. */
  readonly scene: Scene;
  readonly isFinished: boolean;
}

function stateOf(match: Match): MatchState {
  return { match, scene: sceneAt(match.line, match.played), isFinished: isFinished(match) };
}

/** A match as it is played. It is built from public steps alone. */
export class MatchStore {
  readonly #store: StoreApi<MatchState>;
  readonly #link: RefereeLink;
  readonly #listeners = new Set<(event: MatchEvent) => void>();

  constructor(match: Match, link: RefereeLink) {
    this.#store = createStore(() => stateOf(match));
    this.#link = link;
  }

  get state(): MatchState {
    return this.#store.getState();
  }

  subscribe(listener: () => void): () => void {
    return this.#store.subscribe(listener);
  }

  on(listener: (event: MatchEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  ask(player: Player, cell: number): void {
    this.#link.ask({ player, cell, ply: this.state.match.played });
  }

  /** Takes the referee's answer for position `ply`, unless the game has left that position. */
  hear(step: Step, ply: number): void {
    const before = this.state.match;
    if (ply !== before.played) return;
    this.#store.setState(stateOf(withStep(before, step)));
    if (before.played < before.line.steps.length && !isRedo(before, step))
      this.#tell({ type: 'branched', left: before, cause: 'new-move' });
    this.#tell({ type: 'moved', step });
  }

  end(ending: Ending): void {
    const before = this.state.match;
    this.#stand(withEnding(before, ending));
    if (before.played < before.line.steps.length)
      this.#tell({ type: 'branched', left: before, cause: 'new-move' });
    this.#tell({ type: 'ended' });
  }

  /** Undo and redo: the steps after `played` stay until a new move drops them. */
  standAt(played: number): void {
    this.#stand(withPlayed(this.state.match, played));
  }

  /** Makes `ply` the game's own last move, and drops what followed it. */
  branchAt(ply: number, cause: 'play-from-here' | 'taken-back' = 'play-from-here'): void {
    const left = this.state.match;
    this.#stand(withoutUndone({ ...left, played: ply }));
    if (ply < left.line.steps.length) this.#tell({ type: 'branched', left, cause });
  }

  /** Changes what surrounds the game. */
  note(change: Partial<Omit<Match, 'line' | 'played'>>): void {
    this.#store.setState({ match: { ...this.state.match, ...change } });
  }

  #stand(match: Match): void {
    this.#link.standAt(match.line.steps.slice(0, match.played));
    this.#store.setState(stateOf(match));
  }

  #tell(event: MatchEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}
