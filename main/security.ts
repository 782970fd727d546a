import { join } from 'node:path';
import { app, type ProtocolRequest, type ProtocolResponse, protocol, session } from 'electron';
import { PageFiles } from './page/page-files.ts';

const SCHEME = 'app';
export const RENDERER_FOLDER = join(import.meta.dirname, '../renderer');

/** Set only by `npm run dev`, and compiled out of every build. */
const DEV_SERVER = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;

export const PAGE_URL = `${DEV_SERVER ?? `${SCHEME}://minroob`}/`;

async function serve({ url }: ProtocolRequest, answer: (response: ProtocolResponse) => void): Promise<void> {
  const file = await new PageFiles(RENDERER_FOLDER).read(new URL(url).pathname);
  answer(
    file
      ? { data: Buffer.from(file.body), headers: file.headers }
      : { data: Buffer.alloc(0), statusCode: 404 },
  );
}

/** Must run before the app is ready. */
export function confineRenderers(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      const isDevReload = DEV_SERVER !== undefined && event.url === PAGE_URL;
      if (!isDevReload) event.preventDefault();
    });
  });
}

/** Serves the page from the app's own files, and shuts every way to the network and the devices. */
export function confineSession(): void {
  const { defaultSession } = session;
  // The newer `protocol.handle` has Node load its `fetch` classes first, which holds up every launch.
  protocol.registerBufferProtocol(SCHEME, serve);
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  if (DEV_SERVER) return;
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];
  defaultSession.webRequest.onBeforeRequest({ urls }, (_details, answer) => answer({ cancel: true }));
}
