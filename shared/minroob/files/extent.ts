import type { Failure } from '../../result.ts';
import { fail } from '../../result.ts';
import { MAX_NESTING, MAX_VALUES } from './limits.ts';

const tooDeep = (): Failure => fail('nestedTooDeep', { max: MAX_NESTING });
const tooMany = (): Failure => fail('tooManyValues', { max: MAX_VALUES });

export function checkExtent(data: unknown): Failure | null {
  let [level, values] = [[data], 0];
  for (let depth = 0; level.length > 0; depth++) {
    const inner: unknown[] = [];
    for (const value of level) {
      if (typeof value !== 'object' || value === null) continue;
      if (depth >= MAX_NESTING) return tooDeep();
      for (const item of Object.values(value)) {
        if (++values > MAX_VALUES) return tooMany();
        inner.push(item);
      }
    }
    level = inner;
  }
  return null;
}

/** Refuses by its punctuation a list or object that `JSON.parse` would spend seconds on building. */
export function checkCrowding(text: string): Failure | null {
  if (!/^\s*[[{]/.test(text)) return null;
  let [commas, opened, closed, isInString] = [0, 0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '\\') at++;
    else if (mark === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (mark === ',') commas++;
    else if (mark === '[' || mark === '{') opened++;
    else if (mark === ']' || mark === '}') closed++;
    if (Math.max(commas, opened - 1) > MAX_VALUES)
      return opened - closed > MAX_NESTING ? tooDeep() : tooMany();
  }
  return null;
}
