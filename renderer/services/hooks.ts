// How components reach the services.
import { createContext, use, useSyncExternalStore } from 'react';
import type { CommandId } from '#shared/contracts/commands.ts';
import type { Scores } from '#shared/data/scores.ts';
import type { Settings } from '#shared/data/settings.ts';
import type { Translator } from '#shared/messages/translator.ts';
import { useObserved, useWholeState } from '../controls/use-observed.ts';
import { keyName } from './key-names.ts';
import type { NavigationState } from './navigation.ts';
import type { Services } from './services.ts';

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  return use(ServicesContext) as Services;
}

export function useT(): Translator {
  return useObserved(useServices().language, ({ t }) => t);
}

export function useSetting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return useObserved(useServices().settings, (settings) => settings[key]);
}

export function useScores(): Scores {
  return useWholeState(useServices().scores);
}

export function useNavigation<Fact>(read: (state: NavigationState) => Fact): Fact {
  return useObserved(useServices().navigation, read);
}

/** Whether a button for the command is live. A dialog's backdrop covers it, so it need not grey out for one. */
export function useIsEnabled(id: CommandId): boolean {
  const { commands } = useServices();
  return useSyncExternalStore(commands.subscribe, () => commands.isLive(id));
}

/** Names a key by its place, for this keyboard and language. */
export function useKeyName(): (code: string) => string {
  const [{ caps }, t] = [useWholeState(useServices().keyboard), useT()];
  return (code) => keyName(code, caps, t);
}
