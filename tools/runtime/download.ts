import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { findProxies } from './proxy.ts';
import { packageFolder } from './shell.ts';

// Electron's own installer ignores a proxy, shows nothing and never gives up. It does use the cache that this fills.

interface DownloadOptions {
  /** It gives up when nothing has arrived for this long. */
  readonly idleMs: number;
  readonly onProgress: (bytes: number, total: number | null) => void;
}

/** Downloads the Electron of the package in `folder`, through the proxy that the environment or npm names. */
export async function downloadElectron(
  folder: string,
  { idleMs, onProgress }: DownloadOptions,
): Promise<void> {
  // Electron's own copies of these, since an installed Minroob has no others.
  const fromElectron = createRequire(join(packageFolder('electron'), 'package.json'));
  const get: { downloadArtifact(details: object): Promise<string> } = fromElectron('@electron/get');
  const undici = createRequire(fromElectron.resolve('@electron/get'))('undici');
  const { env } = process;
  const readJson = (name: string): Record<string, string> =>
    JSON.parse(readFileSync(join(folder, name), 'utf8'));

  const direct = undici.getGlobalDispatcher();
  undici.setGlobalDispatcher(new undici.EnvHttpProxyAgent(findProxies()));
  const stop = new AbortController();
  const idle = setTimeout(() => stop.abort(), idleMs);
  try {
    await get.downloadArtifact({
      version: readJson('package.json').version,
      artifactName: 'electron',
      checksums: env.electron_use_remote_checksums ? undefined : readJson('checksums.json'),
      cacheRoot: env.electron_config_cache,
      downloadOptions: {
        quiet: true,
        signal: stop.signal,
        getProgressCallback({ transferred, total }: { transferred: number; total: number | null }): void {
          idle.refresh();
          onProgress(transferred, total);
        },
      },
    });
  } catch (error) {
    const { message, cause } = error as Error;
    if (stop.signal.aborted) throw new Error(`nothing arrived for ${idleMs / 1000} s`);
    throw new Error(cause instanceof Error ? `${message}: ${cause.message}` : message);
  } finally {
    clearTimeout(idle);
    undici.setGlobalDispatcher(direct);
  }
}

/** A terminal gets one line that is rewritten, and a log a line every few seconds. */
export function progressPrinter(): DownloadOptions['onProgress'] {
  const { isTTY } = process.stdout;
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
  let printedAt = 0;
  return (bytes, total) => {
    if (bytes !== total && Date.now() - printedAt < (isTTY ? 200 : 3000)) return;
    printedAt = Date.now();
    const share = total ? ` of ${megabytes(total)} MB, ${Math.floor((100 * bytes) / total)}%` : ' MB';
    process.stdout.write(`  ${megabytes(bytes)}${share}${isTTY && bytes !== total ? '\r' : '\n'}`);
  };
}
