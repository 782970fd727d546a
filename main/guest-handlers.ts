import type { RequestHandlers } from '#shared/contracts/bridge.ts';
import type { Desk } from './desk.ts';
import type { Porter } from './invitation/porter.ts';
import { flagValue } from './launch-files.ts';
import { RENDERER_FOLDER } from './security.ts';

/** The server's code loads with the first invitation. */
export function guestHandlers(desk: Desk): Pick<RequestHandlers, 'openDoor' | 'closeDoor' | 'tellGuest'> {
  let porter: Promise<Porter> | undefined;
  async function hire(): Promise<Porter> {
    const { Porter } = await import('./invitation/porter.ts');
    return new Porter({
      folder: RENDERER_FOLDER,
      address: flagValue(process.argv, '--listen').replace(/^\[(.*)\]$/, '$1'),
      memory: desk.desktop,
      tell: (event) => desk.link.sendIfHeard(event),
    });
  }
  return {
    async openDoor(visit): ReturnType<Porter['open']> {
      porter ??= hire();
      return (await porter).open(visit);
    },
    closeDoor: async () => (await porter)?.close(),
    tellGuest: async (news) => (await porter)?.send(news),
  };
}
