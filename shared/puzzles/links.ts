// What players pass to each other: a code, a link, or a whole line with either in it.
import { withLatinDigits } from '../messages/digits.ts';
import { fail, type Result, succeed } from '../result.ts';
import { parseCode } from './codes.ts';
import { FIGURE_CODE_PREFIX, parseFigureCode } from './figure-code.ts';
import { endlessPuzzle, figurePuzzle, identify, type Puzzle } from './identity.ts';
import type { BoxStart } from './making/start.ts';

export interface LinkedPuzzle {
  readonly puzzle: Puzzle;
  /** A friend's figure comes with its start. */
  readonly start?: BoxStart;
}

/** `name` is what follows the # of a link. */
function puzzleNamed(name: string): Result<LinkedPuzzle> {
  const puzzle = identify(name.toLowerCase());
  if (puzzle) return succeed({ puzzle });
  if (name.toLowerCase().startsWith(FIGURE_CODE_PREFIX)) {
    const sent = parseFigureCode(name);
    return sent.ok
      ? succeed({ puzzle: figurePuzzle(sent.value.start, sent.value.grade), start: sent.value.start })
      : sent;
  }
  const code = parseCode(name.replace(/^code-/i, ''));
  if (code.ok) return succeed({ puzzle: endlessPuzzle(code.value, code.value.code) });
  return code.problem.code === 'codeNewer' ? code : fail('codeMistyped');
}

/** In any language. */
export function findPuzzle(text: string): Result<LinkedPuzzle> {
  const plain = withLatinDigits(text.normalize('NFKC')).replace(/\p{Cf}/gu, '');
  const link = /#([\w-]*)|\b((?:code|daily|figure|sculpture)-[\w-]+)/i.exec(plain);
  if (link?.[1] || link?.[2]) {
    const named = puzzleNamed(link[1] || link[2]);
    // A mail program may have broken a long line.
    const joined = puzzleNamed(/[\w-]+/.exec(plain.slice(link.index).replace(/\s/g, ''))?.[0] ?? '');
    return joined.ok && !named.ok ? joined : named;
  }
  const withoutAddress = plain.replace(/\S*:\/\/\S*/g, '');
  const [bare, ...within] = [plain, ...(withoutAddress.match(/\b[a-z\d]{4}\p{Pd}[a-z\d]{4}\b/giu) ?? [])].map(
    parseCode,
  );
  const isLine = withoutAddress !== plain || /\bMinroob\b/i.test(plain);
  const parsed = [bare, ...within].find(({ ok }) => ok) ?? within[0] ?? (isLine ? fail('codeMissing') : bare);
  return parsed.ok ? succeed({ puzzle: endlessPuzzle(parsed.value, parsed.value.code) }) : parsed;
}
