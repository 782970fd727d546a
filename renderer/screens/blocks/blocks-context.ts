import { createContext, use } from 'react';
import type { Mode } from '#shared/blocks/state.ts';
import { useObserved } from '../../controls/use-observed.ts';
import { useSetting } from '../../services/hooks.ts';
import type { BlocksSession } from './blocks-session.ts';
import type { BlocksView } from './blocks-view.ts';

export const BlocksContext = createContext<BlocksSession | null>(null);

export function useBlocksSession(): BlocksSession {
  return use(BlocksContext) as BlocksSession;
}

export function useBlocks<Fact>(read: (view: BlocksView) => Fact): Fact {
  return useObserved(useBlocksSession(), read);
}

/** The game's, or on the title the one that is about to be played. */
export function useShownMode(): Mode {
  const chosen = useSetting('blocksMode');
  return useBlocks(({ phase, mode }) => (phase === 'title' ? chosen : mode));
}
