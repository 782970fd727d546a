import { opponentOf, type Player } from '../position/types.ts';
import type { Call, Referee } from '../rules/referee.ts';
import { uncatchable } from '../rules/rules.ts';
import type { Action, MatchClient } from './client.ts';
import type { Match } from './match.ts';
import { MatchStore } from './match-store.ts';
import { isAllowed } from './rights.ts';

/** A match with its referee: a game, a puzzle or the lesson. It has no screen. */
export class MatchHost implements MatchClient {
  readonly match: MatchStore;
  readonly #referee: Referee;

  constructor(match: Match, referee: Referee) {
    this.match = new MatchStore(match);
    this.#referee = referee;
  }

  get revealedMines(): readonly number[] | null {
    return this.match.state.isFinished ? this.#referee.revealMines() : null;
  }

  act(action: Action): void {
    const { match } = this;
    if (!isAllowed(match.state, action)) return;
    if (action.type === 'move') this.move(match.state.scene.turn, action.cell, action.call);
    else if (action.type === 'resign') this.resign(action.player);
    else if (action.type === 'rewind') match.standAt(action.ply);
    else if (action.type === 'reopen') match.reopen();
    else if (action.type === 'play-from') match.branchAt(action.ply, 'play-from-here');
    else if (action.type === 'propose' && action.kind === 'end-early') this.endEarly();
  }

  /** For any seat. The referee refuses a move that is out of turn. */
  move(player: Player, cell: number, call?: Call): void {
    const { match, scene } = this.match.state;
    if (scene.outcome !== null) return;
    this.#referee.standAt(match.line.steps.slice(0, match.played));
    const step = this.#referee.answer({ player, cell, ply: match.played, call });
    if (step) this.match.addStep(step);
  }

  resign(player: Player): void {
    this.match.end({ reason: 'resigned', winner: opponentOf(player) });
  }

  endEarly(): void {
    const winner = uncatchable(this.match.state.scene);
    if (winner) this.match.end({ reason: 'decided', winner });
  }
}
