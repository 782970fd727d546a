import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Flags that people also write with a space before their value. */
const FLAGS_WITH_VALUE = new Set([
  '--user-data-dir',
  '--remote-debugging-port',
  '--lang',
  '--listen',
  '--require',
  '-r',
]);

/** The value of `--name=VALUE` or `--name VALUE`; empty if there is none. */
export function flagValue(argv: readonly string[], name: string): string {
  const at = argv.findLastIndex((word) => word === name || word.startsWith(`${name}=`));
  return at < 0 ? '' : argv[at] === name ? (argv[at + 1] ?? '') : argv[at].slice(name.length + 1);
}

/** The file named on a command line, if any. Run from source, the first plain word is the app itself. */
export function fileFromArguments(argv: readonly string[], cwd: string, isPackaged: boolean): string | null {
  const words: string[] = [];
  for (let at = 1; at < argv.length; at++) {
    if (argv[at] === '--') {
      words.push(...argv.slice(at + 1));
      break;
    }
    if (FLAGS_WITH_VALUE.has(argv[at])) at++;
    else if (!argv[at].startsWith('-')) words.push(argv[at]);
  }
  const file = words[isPackaged ? 0 : 1];
  if (!file) return null;
  try {
    // Linux file managers pass a URL.
    return fileURLToPath(file);
  } catch {
    return resolve(cwd, file);
  }
}
