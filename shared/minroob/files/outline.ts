import { fail, type Result, succeed } from '../../result.ts';
import { MAX_NESTING, MAX_VALUES } from './limits.ts';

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

/** The index of the last character of the string or comment that starts at `at`, else `at`. */
function endOfToken(text: string, at: number): number {
  const char = text[at];
  if (char === '"' || char === "'") {
    let end = at + 1;
    while (end < text.length && text[end] !== char && text[end] !== '\n') end += text[end] === '\\' ? 2 : 1;
    return end;
  }
  if (char !== '/') return at;
  let end = at + 2;
  if (text[at + 1] === '/') {
    while (end < text.length && text[end] !== '\n' && text[end] !== '\r') end++;
    return end;
  }
  if (text[at + 1] !== '*') return at;
  end = text.indexOf('*/', end);
  return end < 0 ? text.length : end + 1;
}

function isBlank(char: string): boolean {
  return char <= ' ' || char === '\u00a0';
}

/** Stops soon after it has passed the limit. */
function withoutBlanks(text: string): string {
  let kept = '';
  for (let at = 0; at < text.length && kept.length <= LONGEST_SCRIPT_AROUND; at++) {
    if (isBlank(text[at])) continue;
    const from = at;
    at = endOfToken(text, at);
    if (text[from] !== '/' || at === from) kept += text.slice(from, at + 1);
  }
  return kept;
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
  const before = withoutBlanks(text.slice(0, longest.start));
  return succeed({ ...longest, before, after: withoutBlanks(text.slice(longest.end ?? text.length)) });
}

/** Whether the text is short enough to be only the script around one value. */
export function isShortScript(script: string): boolean {
  return script.length <= LONGEST_SCRIPT_AROUND;
}
