/** The index of the last character of the string or comment that starts at `at`, else `at`. */
export function endOfToken(text: string, at: number): number {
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

export function isBlank(char: string): boolean {
  return char <= ' ' || char === '\u00a0';
}

/** The start and end of each string, and of each other character that is neither blank nor in a comment. */
function* tokensOf(text: string): Generator<[number, number]> {
  for (let at = 0; at < text.length; at++) {
    if (isBlank(text[at])) continue;
    const from = at;
    at = endOfToken(text, at);
    if (text[from] !== '/' || at === from) yield [from, at + 1];
  }
}

/** The text without comments and white space. It stops once it is longer than `enough`. */
export function withoutBlanks(text: string, enough: number): string {
  let kept = '';
  for (const [from, to] of tokensOf(text)) {
    kept += text.slice(from, to);
    if (kept.length > enough) break;
  }
  return kept;
}

/** The text with one line break for each run of comments and white space, and where each of its lines began. */
export function squeezed(text: string): { lines: string; offsets: number[] } {
  const [pieces, offsets]: [string[], number[]] = [[], []];
  let end = -1;
  for (const [from, to] of tokensOf(text)) {
    if (from > end) {
      if (end > 0) pieces.push(text.slice(offsets.at(-1), end));
      offsets.push(from);
    }
    end = to;
  }
  return { lines: [...pieces, text.slice(offsets.at(-1), end)].join('\n'), offsets };
}
