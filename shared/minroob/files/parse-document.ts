import { decodeText } from '../../decode-text.ts';
import type { Result } from '../../result.ts';
import { fail, succeed } from '../../result.ts';
import { checkCrowding, checkExtent } from './extent.ts';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The value in a file: all of it if it is JSON, else the game that stands somewhere in its source code. */
export async function parseDocument(bytes: Uint8Array): Promise<Result<unknown>> {
  const text = decodeText(bytes);
  if (!text.ok) return text;
  const crowded = checkCrowding(text.value);
  if (crowded) return crowded;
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
