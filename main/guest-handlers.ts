import type { RequestHandlers } from '#shared/contracts/bridge.ts';
import type { AppWindow } from './app-window.ts';
import type { InviteService } from './invitation/invite-service.ts';
import { flagValue } from './launch-files.ts';
import { RENDERER_FOLDER } from './security.ts';

/** The server's code loads with the first invitation. */
export function guestHandlers(
  appWindow: AppWindow,
): Pick<RequestHandlers, 'startInviteServer' | 'stopInviteServer' | 'tellGuest'> {
  let service: Promise<InviteService> | undefined;
  async function loadService(): Promise<InviteService> {
    const { InviteService } = await import('./invitation/invite-service.ts');
    return new InviteService({
      folder: RENDERER_FOLDER,
      address: flagValue(process.argv, '--listen').replace(/^\[(.*)\]$/, '$1'),
      memory: appWindow.desktop,
      putAsideSecrets: () => appWindow.library.putAsideSecrets(),
      tell: (event) => appWindow.link.send(event),
    });
  }
  return {
    async startInviteServer(invitation): ReturnType<InviteService['open']> {
      service ??= loadService();
      return (await service).open(invitation);
    },
    stopInviteServer: async (why) => (await service)?.close(why),
    tellGuest: async (news) => (await service)?.send(news),
  };
}
