import { expect, it } from 'vitest';
import { gameWith, saveText } from '../testing/games.ts';
import { readFigure } from './figure-file.ts';

const read = (text: string) => readFigure(new TextEncoder().encode(text));
const STEP = 'A step\n#..\n##-\n\n...\n.#.\n';

it('reads layers, holes and a title', () => {
  expect(read(STEP).value).toEqual({
    title: 'A step',
    shape: { layers: 2, rows: 2, columns: 3, holes: [5], faceCounters: [] },
    mines: [0, 3, 4, 10],
  });
  expect(read(STEP.slice('A step\n'.length)).value).toEqual({ ...read(STEP).value, title: '' });
});

it.each([
  ['Windows line ends', STEP.replaceAll('\n', '\r\n')],
  ['a byte order mark', `\ufeff${STEP}`],
  ['trailing spaces', STEP.replaceAll('\n', ' \t\n')],
  ['more blank lines', `\n\n${STEP.replace('step\n', 'step\n\n').replace('-\n', '-\n\n\n')}\n\n`],
  ['no last line end', STEP.trimEnd()],
])('is not changed by %s', (_how, text) => {
  expect(read(text)).toEqual(read(STEP));
});

it.each([
  [STEP.replace('.#.', '.x.'), { code: 'figureSign', values: { line: 6, column: 2, sign: 'x' } }],
  ['#o.\n###\n', { code: 'figureSign', values: { line: 1, column: 2, sign: 'o' } }],
  [STEP.replace('.#.', '.#'), { code: 'figureRow', values: { line: 6, length: 2, wanted: 3 } }],
  [`${STEP}...`, { code: 'figureLayer', values: { layer: 2, line: 5, length: 3, wanted: 2 } }],
  ['#.........', { code: 'figureLarge' }],
  ['..\n..', { code: 'figureNoMine' }],
  ['##\n#-', { code: 'figureNoSafe' }],
])('says where %j is wrong', (text, problem) => {
  expect(read(text).problem).toMatchObject(problem);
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
