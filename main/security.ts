import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { app, protocol, session } from 'electron';

const SCHEME = 'app';
const RENDERER_FOLDER = join(import.meta.dirname, '../renderer');

/** Set only by `npm run dev`, and compiled out of every build. */
const DEV_SERVER = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;

export const PAGE_URL = `${DEV_SERVER ?? `${SCHEME}://minroob`}/`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

async function serve(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  const path = join(RENDERER_FOLDER, pathname === '/' ? 'index.html' : pathname);
  const type = CONTENT_TYPES[extname(path)];
  const body = type && path.startsWith(RENDERER_FOLDER + sep) && (await readFile(path).catch(() => null));
  if (!body) return new Response(null, { status: 404 });
  return new Response(body, {
    headers: { 'content-type': type, 'content-security-policy': CONTENT_SECURITY_POLICY },
  });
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
