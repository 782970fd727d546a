import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gameWith, saveText } from '../../testing/games.ts';
import { readFigure } from './figure-file.ts';

const read = (text: string) => readFigure(new TextEncoder().encode(text));
const figureIn = (text: string) => read(text).value.choices[0].figure;
const STEP = 'A step\n#..\n##-\n\n...\n.#.\n';

it('reads layers, holes and a title', () => {
  expect(figureIn(STEP)).toEqual({
    title: 'A step',
    shape: { layers: 2, rows: 2, columns: 3, holes: [5], faceCounters: [] },
    mines: [0, 3, 4, 10],
  });
  expect(figureIn(STEP.slice('A step\n'.length))).toEqual({ ...figureIn(STEP), title: '' });
});

it.each([
  ['Windows line ends', STEP.replaceAll('\n', '\r\n')],
  ['a byte order mark', `\ufeff${STEP}`],
  ['trailing spaces', STEP.replaceAll('\n', ' \t\n')],
  ['more blank lines', `\n\n${STEP.replace('step\n', 'step\n\n').replace('-\n', '-\n\n\n')}\n\n`],
  ['line ends that were converted twice', STEP.replaceAll('\n', '\r\r\n')],
  ['spaces between cells', STEP.replace(/[#.-](?=[#.-])/g, '$& ')],
  ['even indentation', STEP.replace(/^(?=[#.])/gm, '    ')],
  ['X and O', STEP.replaceAll('#', 'X').replaceAll('.', 'O')],
  ['1 and 0', STEP.replaceAll('#', '1').replaceAll('.', '0')],
  ['an ellipsis', STEP.replace('...', '…')],
  ['a rule of another length', STEP.replace('\n\n', '\n========\n')],
  ['no last line end', STEP.trimEnd()],
])('is not changed by %s', (_how, text) => {
  expect(read(text)).toEqual(read(STEP));
});

it.each([
  [STEP.replace('.#.', '.x.'), { code: 'figureSign', values: { line: 6, column: 2, sign: 'x' } }],
  ['#o.\n###\n', { code: 'figureSign', values: { line: 1, column: 2, sign: 'o' } }],
  [STEP.replace('.#.', '.#'), { code: 'figureRow', values: { line: 6, length: 2, wanted: 3 } }],
  [`${STEP}...`, { code: 'figureLayer', values: { layer: 2, line: 5, length: 3, wanted: 2 } }],
  [STEP.replace('.#.', ' .#.'), { code: 'figureIndent', values: { line: 6, first: 2 } }],
  ['###\n# #\n#..', { code: 'figureSpace', values: { line: 2 } }],
  ['oooo\n.##.\n####', { code: 'figureSign', values: { line: 1, sign: 'o' } }],
  ['ab\n.#\n\n..\n##', { code: 'figureSign', values: { line: 1, sign: 'a' } }],
  ['@__\n@@_\n@@@', { code: 'figureSign' }],
  ['#.\n'.repeat(20_000), { code: 'figureTextLong' }],
  ['#.........', { code: 'figureLarge' }],
  ['..\n..', { code: 'figureNoMine' }],
  ['##\n#-', { code: 'figureNoSafe' }],
])('says where text %# is wrong', (text, problem) => {
  expect(read(text).problem).toMatchObject(problem);
});

it.each(['E.T.', '#1', '007', 'Ox', 'VOX 2', '3.14'])('takes %s for a title', (title) => {
  for (const rows of ['#...\n##..\n\n....\n.#..', '\n#...\n##..'])
    expect(figureIn(`${title}\n${rows}`)).toEqual({ ...figureIn(rows), title });
});

it.each([
  ['#.\n\n##\n\n\n\n..\n\n.#', 'spacing', ['2 2 2', '4 1 2']],
  ['#.\n##\n--\n..\n.#', 'dashes', ['2 2 2', '1 5 2']],
  ['Step\n#...\n##..', 'title', ['1 2 4']],
  ['--\n#.\n\n--\n.#', undefined, ['2 2 2']],
  ['#.\n..\n\n--\n--\n\n..\n.#', undefined, ['3 2 2']],
])('knows whether to ask about %j', (text, cause, sizes) => {
  const { doubt, choices } = read(text).value;
  const read3 = choices.map(({ figure: { shape } }) => `${shape.layers} ${shape.rows} ${shape.columns}`);
  expect([doubt?.cause, read3]).toEqual([cause, sizes]);
});

it('reads any figure as it was meant, however it is typed', () => {
  const side = fc.integer({ min: 2, max: 5 });
  const anyFigure = fc.tuple(side, side, side).chain(([layers, rows, columns]) => {
    const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
    return exactly(exactly(exactly(fc.boolean(), columns), rows), layers);
  });
  const habits = fc.record({
    title: fc.constantFrom('', 'E.T.', '#1', 'My figure'),
    signs: fc.constantFrom('#.', 'XO', '10', 'x.'),
    gap: fc.constantFrom('', ' ', '\t'),
    indent: fc.constantFrom('', '  '),
    end: fc.constantFrom('\n', '\r\n', '\r', '\r\r\n', '\n\n', '\r\n\r\n'),
    rule: fc.constantFrom(0, 0, 3, 4, 12),
  });
  fc.assert(
    fc.property(anyFigure, habits, (layers, { title, signs, gap, indent, end, rule }) => {
      const cells = layers.flat(2);
      fc.pre(new Set(cells).size === 2);
      const typed = layers.map((rows) =>
        rows.map((row) => indent + row.map((isMine) => signs[Number(!isMine)]).join(gap)).join(end),
      );
      expect(figureIn(`${title}${end}${end}${typed.join(end + '-'.repeat(rule) + end)}`)).toEqual({
        title,
        shape: {
          layers: layers.length,
          rows: layers[0].length,
          columns: layers[0][0].length,
          holes: [],
          faceCounters: [],
        },
        mines: [...cells.keys()].filter((cell) => cells[cell]),
      });
    }),
    { numRuns: 2000 },
  );
});

it('leaves other files to the other readers', () => {
  for (const text of [
    '',
    'Dear Ann,\nsee you soon...',
    saveText(gameWith(3, [1])),
    '# Game\n\n---\n\n```js\nconst board = [[{}]]\n```',
  ])
    expect(read(text)).toBeNull();
});
