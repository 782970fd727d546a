// Goes by tokens and not by a syntax tree, so that the code around a game may be JSX, TypeScript or half a file.

import jsTokens from 'js-tokens';
import type { Result } from '../../result.ts';
import { fail, succeed } from '../../result.ts';
import { MAX_NESTING, MAX_SCRIPT_CHARACTERS } from './limits.ts';

/** A list or an object in source code. */
export interface Literal {
  readonly start: number;
  /** Null if it never closes. */
  end: number | null;
}

interface Bracket extends Literal {
  readonly opener: string;
  readonly keys: Set<string>;
  /** The key whose value it is. */
  readonly key: string | null;
}

export interface Findings {
  /** Saves, positions and bare boards. */
  readonly games: readonly (Literal & Pick<Bracket, 'key'>)[];
  /** The list or object that the text starts with. */
  readonly leading: Literal | null;
  /** The text without comments and white space. */
  readonly code: string;
}

const BLANK = /WhiteSpace|LineTerminator|Comment/;
/** Code nests deeper than the data in it may. */
const DEEPEST_CODE = 4 * MAX_NESTING;

/** The game that the innermost open object belongs to, now that it has `key`. */
function gameAround(open: readonly Bracket[], key: string): Bracket | undefined {
  const [object, layer, board, holder] = open.slice(-4).reverse();
  if (object.opener !== '{') return undefined;
  if (object.keys.has('start') && object.keys.has('moves')) return object;
  if (key !== 'hasBomb' || layer?.opener !== '[' || board?.opener !== '[') return undefined;
  return holder?.opener === '{' && board.key === 'board' ? holder : board;
}

export function findLiterals(text: string): Result<Findings> {
  const open: Bracket[] = [];
  const games = new Set<Bracket>();
  const code: string[] = [];
  let leading: Literal | null = null;
  let [offset, characters, blanks] = [0, 0, 0];
  const keyAt = (back: number): string => (code.at(-back) ?? '').replace(/^["']|["']$/g, '');

  for (const { type, value } of jsTokens(text)) {
    offset += value.length;
    const isBlank = BLANK.test(type);
    if (isBlank) blanks++;
    else characters += value.length;
    if (Math.max(characters, blanks) > MAX_SCRIPT_CHARACTERS)
      return fail('scriptTooLarge', { max: MAX_SCRIPT_CHARACTERS });
    if (isBlank) continue;
    if (value === '{' || value === '[') {
      const key = code.at(-1) === ':' ? keyAt(2) : null;
      open.push({ start: offset - 1, end: null, opener: value, keys: new Set(), key });
      if (open.length > DEEPEST_CODE) return fail('nestedTooDeep', { max: MAX_NESTING });
      if (code.length === 0) leading = open[0];
    } else if (value === '}' || value === ']') {
      const closed = open.pop();
      if (closed) closed.end = offset;
    } else if (value === ':' && open.length > 0) {
      open[open.length - 1].keys.add(keyAt(1));
      const game = gameAround(open, keyAt(1));
      if (game) games.add(game);
    }
    code.push(value);
  }
  return succeed({ games: [...games], leading, code: code.join(' ') });
}
