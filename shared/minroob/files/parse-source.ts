import { type AnyNode, parseExpressionAt } from 'acorn';
import type { Result } from '../../result.ts';
import { fail, succeed } from '../../result.ts';
import type { Literal } from './find-literals.ts';
import { findLiterals } from './find-literals.ts';
import { MAX_SCRIPT_CHARACTERS } from './limits.ts';

const FENCE = /^[ \t]*(?:`{3,}|~{3,})[^`\n]*$/m;
/** The first value that code gives to a position's field, as a variable, a key or a React state. */
const STRAY_FIELDS = Object.entries({ turn: 1, currentLayer: 0 }).map(([name, usual]) => ({
  pattern: new RegExp(`\\b${name}["']? (?:[=:]|: \\w+ =|, \\w+ \\] = [^(;]{1,40}\\() (\\d+)`),
  usual,
}));

/** Of Markdown only the fenced code, each line at its own number. */
function withoutProse(text: string): string {
  const parts = text.split(FENCE);
  return parts.length < 3
    ? text
    : parts.map((part, at) => (at % 2 ? part : part.replace(/[^\n]+/g, ''))).join('');
}

/** Nothing is run. What is not plain data becomes NaN, which no field of a game accepts. */
function dataOf(node: AnyNode | null): unknown {
  if (node?.type === 'Literal' && !node.regex && !node.bigint) return node.value;
  if (node?.type === 'ArrayExpression') return node.elements.map(dataOf);
  if (node?.type === 'Identifier' && node.name === 'undefined') return null;
  if (node?.type === 'UnaryExpression' && node.argument.type === 'Literal') {
    if (node.operator === '!') return !node.argument.value;
    if (node.operator === '-') return -Number(node.argument.value);
  }
  if (node?.type !== 'ObjectExpression') return Number.NaN;
  return Object.fromEntries(
    node.properties.flatMap((field) =>
      field.type === 'Property' && !field.computed
        ? [[field.key.type === 'Identifier' ? field.key.name : dataOf(field.key), dataOf(field.value)]]
        : [],
    ),
  );
}

function parseLiteral(text: string, { start, end }: Literal): Result<unknown> {
  if (end === null) return fail('cutShort');
  try {
    return succeed(dataOf(parseExpressionAt(text.slice(0, end), start, { ecmaVersion: 'latest' })));
  } catch (error) {
    return fail('syntax', { line: (error as { loc?: { line: number } }).loc?.line ?? 1 });
  }
}

function search(text: string): Result<unknown> {
  const found = findLiterals(text);
  if (!found.ok) return found;
  const { games, leading, code } = found.value;
  if (games.length > 1) return fail('severalGames', { count: games.length });
  if (games.length === 0)
    return leading ? parseLiteral(text, leading) : fail(code === '' ? 'emptyFile' : 'notAGame');

  const [game] = games;
  const isBareBoard = text[game.start] === '[';
  // Fields that were copied without their braces: `turn: 2, board: […],`.
  if (isBareBoard && game.key === 'board' && game.end !== null && /^\S+ :/.test(code))
    return parseLiteral(`{${text}\n}`, { start: 0, end: text.length + 3 });
  const literal = parseLiteral(text, game);
  const wouldBeLost =
    isBareBoard &&
    STRAY_FIELDS.some(({ pattern, usual }) => Number(pattern.exec(code)?.[1] ?? usual) !== usual);
  return literal.ok && wouldBeLost ? fail('strayField') : literal;
}

/** The one game in a piece of JavaScript, TypeScript or Markdown. */
export function parseSource(text: string): Result<unknown> {
  if (text.split('\n', MAX_SCRIPT_CHARACTERS + 1).length > MAX_SCRIPT_CHARACTERS)
    return fail('scriptTooLarge', { max: MAX_SCRIPT_CHARACTERS });
  try {
    return search(withoutProse(text));
  } catch (error) {
    // The tokeniser runs out of stack on a token of many megabytes.
    if (error instanceof RangeError) return fail('scriptTooLarge', { max: MAX_SCRIPT_CHARACTERS });
    throw error;
  }
}
