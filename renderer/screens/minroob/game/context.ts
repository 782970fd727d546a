import { createContext, use } from 'react';
import { useObserved } from '../../../controls/use-observed.ts';
import type { CurrentGame, ShownGame } from './current-game.ts';
import type { GameStarter } from './game-starter.ts';
import type { PanelState } from './panel.ts';
import type { Try } from './retry.ts';

/** The Minroob screen's long-lived objects. */
export interface Minroob {
  readonly current: CurrentGame;
  readonly games: GameStarter;
}

export const MinroobContext = createContext<Minroob | null>(null);

export function useMinroob(): Minroob {
  return use(MinroobContext) as Minroob;
}

/** Only where there is a game. */
export function useGame(): ShownGame {
  return useObserved(useMinroob().current, ({ game }) => game as ShownGame);
}

export function usePanel<Key extends keyof PanelState>(key: Key): PanelState[Key] {
  return useObserved(useGame().panel, (state) => state[key]);
}

export function useTry(): Try | null {
  return useObserved(useGame().retry, ({ current }) => current);
}

export function useIsDealing(): boolean {
  return useObserved(useMinroob().games, ({ isDealing }) => isDealing);
}
