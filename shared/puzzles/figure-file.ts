import { decodeText } from '../decode-text.ts';
import type { Shape } from '../minroob/geometry/shape.ts';
import { MAX_NAME_LENGTH } from '../minroob/match/setup.ts';
import type { Result } from '../result.ts';
import { fail, succeed } from '../result.ts';
import { cutText } from '../text.ts';
// A figure as plain text: an optional title, then the layers, with blank lines between them.

export const LARGEST_FIGURE = 9;
const [MINE_SIGN, SAFE_SIGN, HOLE_SIGN] = '#.-';
const STRAY = /[^#.-]/u;

export interface Figure {
  readonly title: string;
  readonly shape: Shape;
  readonly mines: readonly number[];
}

function shareOfSigns(text: string): number {
  const marks = text.replace(/\s/g, '');
  return marks.replace(/[^#.-]/g, '').length / (marks.length || 1);
}

/** Each line with its number, without the title. A row with a slip in it is still a row. */
function linesOf(text: string): { title: string; lines: { text: string; line: number }[] } {
  const lines = text.split(/\r\n?|\n/).map((each, at) => ({ text: each.trim(), line: at + 1 }));
  const first = lines.findIndex((each) => each.text !== '');
  const hasTitle = first >= 0 && shareOfSigns(lines[first].text) < 0.5;
  return { title: hasTitle ? lines[first].text : '', lines: lines.slice(hasTitle ? first + 1 : 0) };
}

/** Whether a text is meant as a figure, even if it has faults. */
export function looksLikeFigure(text: string): boolean {
  return (
    shareOfSigns(
      linesOf(text)
        .lines.map((each) => each.text)
        .join(''),
    ) >= 0.6
  );
}

export function parseFigure(text: string): Result<Figure> {
  const { title, lines } = linesOf(text);
  const rows = lines.filter((each) => each.text !== '');
  const layers: (typeof rows)[] = [];
  for (const [at, row] of rows.entries()) {
    const { text, line } = row;
    const stray = STRAY.exec(text);
    if (stray) return fail('figureSign', { line, column: stray.index + 1, sign: stray[0] });
    if (text.length !== rows[0].text.length)
      return fail('figureRow', { line, length: text.length, wanted: rows[0].text.length });
    if (rows[at - 1]?.line === line - 1) layers[layers.length - 1].push(row);
    else layers.push([row]);
  }
  const ragged = layers.findIndex(({ length }) => length !== layers[0].length);
  if (ragged >= 0)
    return fail('figureLayer', {
      layer: ragged + 1,
      line: layers[ragged][0].line,
      length: layers[ragged].length,
      wanted: layers[0].length,
    });

  const size = { layers: layers.length, rows: layers[0]?.length ?? 0, columns: rows[0]?.text.length ?? 0 };
  if (Math.max(...Object.values(size)) > LARGEST_FIGURE)
    return fail('figureLarge', { ...size, most: LARGEST_FIGURE });
  const signs = [...rows.map((row) => row.text).join('')];
  const cellsWith = (sign: string): number[] => [...signs.keys()].filter((cell) => signs[cell] === sign);
  if (!signs.includes(MINE_SIGN)) return fail('figureNoMine');
  if (!signs.includes(SAFE_SIGN)) return fail('figureNoSafe');
  const shape = { ...size, holes: cellsWith(HOLE_SIGN), faceCounters: [] };
  return succeed({ title: cutText(title, MAX_NAME_LENGTH), shape, mines: cellsWith(MINE_SIGN) });
}

/** Null for a file that is not meant as a figure. */
export function readFigure(bytes: Uint8Array): Result<Figure> | null {
  const text = decodeText(bytes);
  return text.ok && looksLikeFigure(text.value) ? parseFigure(text.value) : null;
}
