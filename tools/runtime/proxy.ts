import { spawnSync } from 'node:child_process';

export interface Proxies {
  readonly httpProxy?: string;
  readonly httpsProxy?: string;
  readonly noProxy?: string;
}

/** npm sets these only inside its scripts, and `npm config get` withholds an address that has a password. */
function npmSettings(): (string | undefined)[] {
  const prints = ['https_proxy', 'proxy', 'noproxy'].map((name) => `node -p process.env.npm_config_${name}`);
  const { stdout } = spawnSync(`npm exec --offline --call "${prints.join(' && ')}"`, {
    shell: true,
    encoding: 'utf8',
    timeout: 20_000,
  });
  // A list has an empty line between its items.
  const [https, plain, ...bypassed] = (stdout ?? '')
    .split(/\r?\n/)
    .map((line) => (line === 'undefined' ? '' : line));
  return [https || undefined, plain || undefined, bypassed.filter(Boolean).join() || undefined];
}

/** People write `host:port`, as curl and npm take it. The message leaves the value out, since it may hold a password. */
function addressOf(value: string | undefined, source: string): string | undefined {
  if (!value?.trim()) return undefined;
  const address = value.includes('://') ? value.trim() : `http://${value.trim()}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address))
    throw new Error(`${source} is not an address such as http://proxy:8080`);
  return address;
}

/** Those that the environment names, or else npm. */
export function findProxies(): Proxies {
  const { env } = process;
  const httpProxy = addressOf(env.http_proxy || env.HTTP_PROXY, 'HTTP_PROXY');
  const httpsProxy = addressOf(env.https_proxy || env.HTTPS_PROXY, 'HTTPS_PROXY');
  const noProxy = env.no_proxy || env.NO_PROXY;
  if (httpsProxy) return { httpProxy, httpsProxy, noProxy };
  const [https, plain, bypassed] = npmSettings();
  return {
    httpProxy: httpProxy ?? addressOf(plain, 'npm’s proxy'),
    httpsProxy: addressOf(https ?? plain, 'npm’s proxy'),
    noProxy: noProxy ?? bypassed,
  };
}
