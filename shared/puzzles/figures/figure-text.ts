// A figure as plain text: an optional title, then the layers, with blank lines between them.
import { MAX_NAME_LENGTH } from '../../minroob/match/setup.ts';
import { fail, type Result, succeed } from '../../result.ts';
import { cutText } from '../../text.ts';
import { type Figure, type FigureFile, LARGEST_FIGURE } from './figure.ts';
import { faultInRows, HOLE_SIGN, isSign, type Line, linesOf, signPairOf, straysIn } from './figure-rows.ts';

/** Thirty times what the largest figure takes, with spaces between its cells. */
const MOST_CHARACTERS = 50_000;
const RULE = /^[-=_–—]+$/;

type Layers = readonly (readonly Line[])[];

/** Whether a text is meant as a figure, even if it has faults. Its start is enough to tell. */
export function looksLikeFigure(text: string): boolean {
  const lines = linesOf(text.slice(0, MOST_CHARACTERS));
  const rows = (lines.length > 1 ? lines.slice(1) : lines).map(({ signs }) => [...signs]);
  const signs = rows.flat();
  const isGrid =
    rows.length > 1 &&
    new Set(signs).size <= 3 &&
    rows.every(({ length }) => length > 1 && length === rows[0].length);
  return isGrid || signs.filter(isSign).length >= 0.6 * (signs.length || 1);
}

/** Rows that are more than `step` lines apart lie in different layers. */
function layersOf(rows: readonly Line[], step = 1): Layers {
  const layers: Line[][] = [];
  for (const [at, row] of rows.entries())
    if (at > 0 && row.number - rows[at - 1].number <= step) layers[layers.length - 1].push(row);
    else layers.push([row]);
  return layers;
}

/** The layers as they were meant, where lines of dashes part them or a blank line follows every row. */
function mendedLayersOf(lines: readonly Line[]): Layers {
  const rows = lines.filter(({ signs }) => !RULE.test(signs));
  const steps = lines.slice(1).map(({ number }, at) => number - lines[at].number);
  const step = Math.min(...steps);
  const isParted = rows.length < lines.length || steps.some((other) => other > step);
  return layersOf(rows, isParted ? step : 1);
}

function isEven(layers: Layers): boolean {
  return layers.every(({ length }) => length === layers[0].length);
}

/** A row with a slip in it is still a row. A line that could be either is a title if it reads as a word. */
function kindOfFirstLine(lines: readonly Line[]): 'row' | 'title' | 'doubtful' {
  const [first, ...rest] = lines;
  if (rest.length === 0) return 'row';
  const strays = straysIn(first, signPairOf(rest));
  if (strays.length === 0) return 'row';
  const { signs } = first;
  if (/^#\d+$/.test(signs)) return 'title';
  const isLikeRow = new Set(strays).size === 1 || strays.every(isSign);
  const isAdjacent = rest[0].number === first.number + 1;
  if (signs.length !== rest[0].signs.length)
    return isLikeRow && isAdjacent && signs.length > 2 ? 'row' : 'title';
  const [fitsAsRow, fitsAsTitle] = [lines, rest].map((rows) =>
    [layersOf(rows), mendedLayersOf(rows)].some(isEven),
  );
  if (!fitsAsRow) return 'title';
  return isLikeRow || !fitsAsTitle ? 'row' : isAdjacent ? 'doubtful' : 'title';
}

function figureOf(title: string, layers: Layers): Result<Figure> {
  const rows = layers.flat();
  if (rows.length === 0) return fail('figureNoMine');
  const pair = signPairOf(rows);
  const fault = faultInRows(rows, pair);
  if (fault) return fault;
  const ragged = layers.findIndex(({ length }) => length !== layers[0].length);
  if (ragged >= 0)
    return fail('figureLayer', {
      layer: ragged + 1,
      line: layers[ragged][0].number,
      length: layers[ragged].length,
      wanted: layers[0].length,
    });

  const size = { layers: layers.length, rows: layers[0].length, columns: rows[0].signs.length };
  if (Math.max(...Object.values(size)) > LARGEST_FIGURE)
    return fail('figureLarge', { ...size, most: LARGEST_FIGURE });
  const signs = [...rows.map((row) => row.signs).join('')];
  const [mines, safe, holes] = [...pair, HOLE_SIGN].map((sign) =>
    [...signs.keys()].filter((cell) => signs[cell] === sign),
  );
  if (mines.length === 0) return fail('figureNoMine');
  if (safe.length === 0) return fail('figureNoSafe');
  return succeed({ title, shape: { ...size, holes, faceCounters: [] }, mines });
}

/** A whole layer of missing cells is no rule, and nor is a row of them that every layer has. */
function doubtAbout(layers: Layers, mended: Layers): FigureFile['doubt'] {
  const rule = layers.flat().find(({ signs }) => RULE.test(signs));
  if (layers.length > 2 && layers.every(({ length }) => length === 1))
    return { cause: rule ? 'dashes' : 'spacing', line: rule?.number ?? layers[0][0].number + 1 };
  return rule && layers.length === 1 && mended.length > 1
    ? { cause: 'dashes', line: rule.number }
    : undefined;
}

export function parseFigureText(text: string): Result<FigureFile> {
  if (text.length > MOST_CHARACTERS) return fail('figureTextLong', { most: LARGEST_FIGURE });
  const lines = linesOf(text);
  const first = kindOfFirstLine(lines);
  const title = first === 'row' ? '' : cutText(lines[0].typed.trim(), MAX_NAME_LENGTH);
  const rows = first === 'row' ? lines : lines.slice(1);
  const [layers, mended] = [layersOf(rows), mendedLayersOf(rows)];
  const [asTyped, asMeant] = [figureOf(title, layers), figureOf(title, mended)];
  const doubt = asTyped.ok ? doubtAbout(layers, mended) : undefined;
  const isMended = mended.length !== layers.length;
  const readings = isMended && (doubt || !asTyped.ok) ? [asMeant, asTyped] : [asTyped];
  // What was plainly meant and has a fault is refused for that fault.
  if (!readings[0].ok && doubt?.cause !== 'dashes') return readings[0];
  return succeed({
    choices: readings.flatMap((reading) => (reading.ok ? { figure: reading.value } : [])),
    doubt: doubt ?? (first === 'doubtful' ? { cause: 'title', line: lines[0].number } : undefined),
  });
}
