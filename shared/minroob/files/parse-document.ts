import JSON5 from 'json5';
import { fail, type Result, succeed } from '../../result.ts';
import { MAX_SCRIPT_CHARACTERS } from './limits.ts';
import { isShortScript, outline } from './outline.ts';
import { squeezed } from './tokens.ts';

// These match text that has lost its white space.
const STARTS_VALUE = /(?:[=(]|default|return)$/;
const ENDS_BARE_VALUE = /^(?:asconst)?[;,]?$/;
/** Fields that were copied without their braces: `turn: 2, board: […],`. */
const STARTS_LOOSE_FIELDS = /^(?:["']?\w+["']?:[^,]*,)*["']?board["']?:$/;
/** Part of the position outside the value, where it would be lost. */
const STRAY_FIELD = /(?<!re)turn[=:]|currentLayer[=:]/;

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) if (text[at] === '\n') line++;
  return line;
}

function parseLiteral(
  source: string,
  characters: number,
  lineOf: (offset: number) => number,
): Result<unknown> {
  try {
    return succeed(JSON.parse(source));
  } catch {
    if (characters > MAX_SCRIPT_CHARACTERS) return fail('scriptTooLarge', { max: MAX_SCRIPT_CHARACTERS });
  }
  // JSON5 takes a second over megabytes of padding.
  const { lines, offsets } = squeezed(source);
  try {
    // JSON5 knows no `undefined`.
    return succeed(JSON5.parse(lines.replace(/(\bowner["']?\n?:\n?)undefined\b/g, '$1null')));
  } catch (error) {
    const { lineNumber } = error as { lineNumber: number };
    return fail('syntax', { line: lineOf(offsets[Math.min(lineNumber, offsets.length) - 1]) });
  }
}

/** Reads JSON, or a literal copied from a script: unquoted keys, comments, trailing commas, a declaration. */
export function parseDocument(text: string): Result<unknown> {
  const outlined = outline(text);
  if (!outlined.ok) return outlined;
  const { start, end, characters, before, after } = outlined.value;
  const isLoose = isShortScript(before) && STARTS_LOOSE_FIELDS.test(before);
  if (before !== '' && !isLoose && !STARTS_VALUE.test(before)) return fail('notAGame');
  if (end === null) return fail('cutShort');
  if (before === '' && !ENDS_BARE_VALUE.test(after)) return fail('syntax', { line: lineAt(text, end) });
  if (!isShortScript(before + after)) return fail('notAGame');
  if (isLoose) return parseLiteral(`{${text}\n}`, characters, (offset) => lineAt(text, offset - 1));
  if (STRAY_FIELD.test(before + after)) return fail('strayField');
  return parseLiteral(text.slice(start, end), characters, (offset) => lineAt(text, start + offset));
}
