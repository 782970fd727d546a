import { fail, type Result, succeed } from '../../result.ts';
import { MAX_NESTING, MAX_VALUES } from './limits.ts';
import { endOfToken, isBlank, withoutBlanks } from './tokens.ts';

/** Less than the smallest board, so that a second game is never passed over. */
const LONGEST_SCRIPT_AROUND = 200;

/** Where the value stands in a text that may be a piece of a script. */
export interface Outline {
  /** The longest outermost list or object runs from `start` up to `end`, which is null if it never closes. */
  readonly start: number;
  readonly end: number | null;
  /** Its length, and the text on each side of it, without comments and white space. */
  readonly characters: number;
  readonly before: string;
  readonly after: string;
}

/** Finds the value and checks its depth and size, before any parser builds it. */
export function outline(text: string): Result<Outline> {
  let longest = { start: -1, end: null as number | null, characters: 0 };
  let [start, depth, characters, values, outside] = [0, 0, 0, 0, 0];
  for (let at = 0; at < text.length && outside <= LONGEST_SCRIPT_AROUND; at++) {
    const char = text[at];
    if (isBlank(char)) continue;
    const from = at;
    at = endOfToken(text, at);
    if (char === '/' && at > from) continue;
    if (char === ',' && ++values > MAX_VALUES) return fail('tooManyValues', { max: MAX_VALUES });
    characters += at - from + 1;
    if (char === '{' || char === '[') {
      if (depth === 0) [start, characters] = [at, 1];
      if (++depth > MAX_NESTING) return fail('nestedTooDeep', { max: MAX_NESTING });
    } else if (depth === 0) outside++;
    else if ((char === '}' || char === ']') && --depth === 0 && characters > longest.characters)
      longest = { start, end: at + 1, characters };
  }
  if (depth > 0 && characters > longest.characters) longest = { start, end: null, characters };
  if (longest.start < 0) return fail(outside === 0 ? 'emptyFile' : 'notAGame');
  const before = withoutBlanks(text.slice(0, longest.start), LONGEST_SCRIPT_AROUND);
  return succeed({
    ...longest,
    before,
    after: withoutBlanks(text.slice(longest.end ?? text.length), LONGEST_SCRIPT_AROUND),
  });
}

/** Whether the text is short enough to be only the script around one value. */
export function isShortScript(script: string): boolean {
  return script.length <= LONGEST_SCRIPT_AROUND;
}
