import { join } from 'node:path';
import { app, protocol, session } from 'electron';
import { PageFiles } from './page/page-files.ts';

const SCHEME = 'app';
export const RENDERER_FOLDER = join(import.meta.dirname, '../renderer');

/** Set only by `npm run dev`, and compiled out of every build. */
const DEV_SERVER = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;

export const PAGE_URL = `${DEV_SERVER ?? `${SCHEME}://minroob`}/`;

async function serve(request: Request): Promise<Response> {
  const file = await new PageFiles(RENDERER_FOLDER).read(new URL(request.url).pathname);
  return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 });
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
  protocol.handle(SCHEME, serve);
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  if (DEV_SERVER) return;
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];
  defaultSession.webRequest.onBeforeRequest({ urls }, (_details, answer) => answer({ cancel: true }));
}
