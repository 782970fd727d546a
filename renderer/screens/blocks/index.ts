import type { ComponentType } from 'react';
import { provide } from '../../controls/provide.tsx';
import type { Services } from '../../services/services.ts';
import { BlocksScreen } from './BlocksScreen.tsx';
import { BlocksContext } from './blocks-context.ts';
import { BlocksSession } from './blocks-session.ts';

/** The screen, once it knows whether a game from the last launch is waiting. */
export async function startBlocksScreen(services: Services): Promise<ComponentType> {
  const { bridge, commands, navigation } = services;
  const session = new BlocksSession(services, await bridge.request('storedBlocks', null));
  services.platformEvents.on(async (event) => {
    if (event.type === 'changed' && event.name === 'blocks')
      session.takeRestored(await bridge.request('storedBlocks', null));
  });
  session.subscribe((now, before) => now.phase !== before.phase && commands.refresh());
  commands.offer(
    {
      'how-to-play': { run: () => navigation.openDialog('blocks-help') },
      undo: { run: () => session.bringBack(), isEnabled: () => session.putAside !== null },
    },
    'blocks',
  );
  return provide(BlocksContext, session, BlocksScreen);
}
