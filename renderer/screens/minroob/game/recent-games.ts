import type { RecentGame } from '#shared/data/session.ts';
import { openSave, updatedSave } from '#shared/minroob/files/save.ts';
import type { Match } from '#shared/minroob/match/match.ts';
import { isFinished } from '#shared/minroob/match/match.ts';
import type { PageBridge } from '../../../services/platform.ts';
import type { Table } from '../../../table/state/table.ts';
import type { GameStarter } from './game-starter.ts';

/** A game in Recent Games, as far as it has been seen. */
export interface ListedGame {
  readonly id: string;
  readonly playedAt: number;
  readonly match: Match;
  /** A friend's seat is kept in it. */
  readonly hasFriend: boolean;
  resume(): void;
  /** Opens it at its start, and plays its moves one by one. */
  replay(): void;
}

function listed(games: GameStarter, { playedAt, ...session }: RecentGame): ListedGame {
  const opened = openSave(session.save).match;
  // A finished game is finished, also if it was left at an earlier move.
  const match = isFinished(opened) ? { ...opened, played: opened.line.steps.length } : opened;
  const resume = (): Table =>
    games.resume({ ...session, save: updatedSave(session.save, match, session.save.currentLayer) });
  return {
    id: session.id,
    playedAt,
    match,
    hasFriend: session.visit !== undefined,
    resume,
    replay(): void {
      const table = resume();
      table.lookAtPly(0);
      table.view.setReplaying(match.played > 0);
    },
  };
}

export async function listRecentGames(bridge: PageBridge, games: GameStarter): Promise<ListedGame[]> {
  return (await bridge.request('recentGames', null)).map((game) => listed(games, game));
}
