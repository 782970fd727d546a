// The part of `npm run lint` that Biome has no rule for: which folders may import which.

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseSync } from 'vite';
import { breaches } from './rules.ts';

function importsOf(from: string): Parameters<typeof breaches>[0] {
  const code = readFileSync(from, 'utf8');
  const { staticImports, dynamicImports } = parseSync(from, code).module;
  const named = [
    ...staticImports.map(({ moduleRequest, entries }) => ({
      name: moduleRequest.value,
      isType: entries.length > 0 && entries.every(({ isType }) => isType),
    })),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => ({
      name: code.slice(start + 1, end - 1),
      isType: false,
    })),
  ];
  return named
    .filter(({ name }) => /^[.#]/.test(name))
    .map(({ name, isType }) => ({
      from,
      to: name.startsWith('#') ? name.slice(1) : posix.join(from, '..', name),
      isType,
    }));
}

const sources = ['shared', 'main', 'preload', 'renderer', 'tools']
  .flatMap((part) =>
    readdirSync(part, { recursive: true }).map((file) => `${part}/${file}`.replaceAll('\\', '/')),
  )
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file));
const found = breaches(sources.flatMap(importsOf));
for (const line of found) console.error(line);
if (found.length > 0) process.exitCode = 1;
