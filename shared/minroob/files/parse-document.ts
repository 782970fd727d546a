import { decodeText } from '../../decode-text.ts';
import type { Failure, Result } from '../../result.ts';
import { fail, succeed } from '../../result.ts';
import { MAX_NESTING, MAX_VALUES } from './limits.ts';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function checkExtent(data: unknown): Failure | null {
  let [level, values] = [[data], 0];
  for (let depth = 0; level.length > 0; depth++) {
    const inner: unknown[] = [];
    for (const value of level) {
      if (typeof value !== 'object' || value === null) continue;
      if (depth >= MAX_NESTING) return fail('nestedTooDeep', { max: MAX_NESTING });
      for (const item of Object.values(value)) {
        if (++values > MAX_VALUES) return fail('tooManyValues', { max: MAX_VALUES });
        inner.push(item);
      }
    }
    level = inner;
  }
  return null;
}

/** The value in a file: all of it if it is JSON, else the game that stands somewhere in its source code. */
export async function parseDocument(bytes: Uint8Array): Promise<Result<unknown>> {
  const text = decodeText(bytes);
  if (!text.ok) return text;
  const json = parseJson(text.value);
  if (json !== undefined) {
    const failure = checkExtent(json);
    // A list of objects may be several games, which the search below can say.
    if (failure || !Array.isArray(json) || Array.isArray(json[0])) return failure ?? succeed(json);
  }
  if (text.value.includes('\0')) return fail('notText');
  const { parseSource } = await import('./parse-source.ts');
  const found = parseSource(text.value);
  return found.ok ? (checkExtent(found.value) ?? found) : found;
}
