import { readdir, readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

export interface PageFile {
  readonly body: Uint8Array<ArrayBuffer>;
  readonly headers: Readonly<Record<string, string>>;
}

/** The built renderer, for the app's own window or for a guest. Nothing outside its folder can be read. */
export class PageFiles {
  readonly #folder: string;
  readonly #policy: string;

  /** `allowed` is added to the content security policy. */
  constructor(folder: string, ...allowed: string[]) {
    this.#folder = folder;
    this.#policy = [...CONTENT_SECURITY_POLICY, ...allowed].join('; ');
  }

  async read(pathname: string): Promise<PageFile | null> {
    const path = join(this.#folder, pathname === '/' ? 'index.html' : pathname);
    const type = CONTENT_TYPES[extname(path)];
    const body = type && path.startsWith(this.#folder + sep) && (await readFile(path).catch(() => null));
    return body ? { body, headers: { 'content-type': type, 'content-security-policy': this.#policy } } : null;
  }

  async assets(): Promise<string[]> {
    return (await readdir(join(this.#folder, 'assets'))).map((name) => `assets/${name}`);
  }
}
