import JSON5 from 'json5';
import { fail, type Result, succeed } from '../../result.ts';
import { MAX_NESTING, MAX_SCRIPT_CHARACTERS, MAX_VALUES } from './limits.ts';

/** What may stand around a value copied from a script, once white space is gone: `const board = …;`. */
const SCRIPT_AROUND_VALUE = /^(?:[\w$.:]+=|exportdefault)?;?(?:exportdefault[\w$]+;?)?$/;
const LONGEST_SCRIPT_AROUND = 200;

interface Outline {
  /** The outermost list or object runs from `start` up to `end`. */
  readonly start: number;
  readonly end: number;
  /** Its length without comments and white space. */
  readonly characters: number;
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

/** One pass that finds the value in the text and checks its depth, before any parser builds it. */
function outline(text: string): Result<Outline> {
  let [start, end, depth, characters, values, around] = [-1, -1, 0, 0, 0, ''];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char <= ' ' || char === '\u00a0') continue;
    const from = at;
    at = endOfToken(text, at);
    if (char === '/' && at > from) continue;
    if (char === ',' && ++values > MAX_VALUES) return fail('tooManyValues', { max: MAX_VALUES });
    if (end < 0 && (char === '{' || char === '[')) {
      if (start < 0) start = at;
      if (++depth > MAX_NESTING) return fail('nestedTooDeep', { max: MAX_NESTING });
    } else if (depth === 0) {
      around += char;
      if (around.length > LONGEST_SCRIPT_AROUND) break;
    } else if ((char === '}' || char === ']') && --depth === 0) end = at + 1;
    characters += at - from + 1;
  }
  if (start < 0 && around === '') return fail('emptyFile');
  if (start < 0) return fail('notAGame');
  if (!SCRIPT_AROUND_VALUE.test(around)) {
    return text.slice(0, start).trim() === '' && end > 0 ? syntaxAt(text, end) : fail('notAGame');
  }
  return end < 0 ? fail('cutShort') : succeed({ start, end, characters });
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) if (text[at] === '\n') line++;
  return line;
}

function syntaxAt(text: string, offset: number): Result<never> {
  return fail('syntax', { line: lineAt(text, offset) });
}

/** Reads JSON, or a literal copied from JavaScript: unquoted keys, comments and trailing commas. */
export function parseDocument(text: string): Result<unknown> {
  const outlined = outline(text);
  if (!outlined.ok) return outlined;
  const { start, end, characters } = outlined.value;
  const source = text.slice(start, end);
  try {
    return succeed(JSON.parse(source));
  } catch {
    if (characters > MAX_SCRIPT_CHARACTERS) return fail('scriptTooLarge', { max: MAX_SCRIPT_CHARACTERS });
  }
  try {
    return succeed(JSON5.parse(source));
  } catch (error) {
    const { lineNumber } = error as { lineNumber: number };
    return fail('syntax', { line: lineAt(text, start) + lineNumber - 1 });
  }
}
