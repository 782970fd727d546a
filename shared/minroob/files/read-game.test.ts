import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { en } from '../../catalogs/en.ts';
import { createTranslator } from '../../messages/translator.ts';
import { anyGame, gameWith, playAll, saved } from '../../testing/games.ts';
import { range } from '../../values.ts';
import { positionOf, sceneOf, startGame } from '../rules/game.ts';
import { formatPositionOf } from './position-file.ts';
import { readGame } from './read-game.ts';
import { formatSave, openSave, updatedSave } from './save.ts';

const t = createTranslator(en, 'en');
const read = (content: string | Uint8Array) => readGame(Buffer.from(content));

async function loaded(content: string | Uint8Array) {
  const file = await read(content);
  if (!file.ok) throw new Error(t.problem(file.problem));
  return file.value.save;
}

async function refusal(content: unknown) {
  const file = await read(
    typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
  );
  return file.ok ? 'it was loaded' : t.problem(file.problem);
}

const SAVE = { ...saved(playAll(gameWith(2, [0, 5, 6]), [0, 1])), names: ['Zoë', 'مینا'] as const };
const POSITION = JSON.parse(formatPositionOf(SAVE));

describe('saving and loading', () => {
  it('keeps every game, with its names, layer and undone moves', async () => {
    const name = fc.string({ unit: 'binary', maxLength: 20 });
    await fc.assert(
      fc.asyncProperty(anyGame(5), fc.nat(), fc.tuple(name, name), async (played, choice, names) => {
        const ply = choice % (played.moves.length + 1);
        const [moves, undone] = [played.moves.slice(0, ply), played.moves.slice(ply)];
        const currentLayer = choice % played.start.n;
        const save = saved(played, {
          moves,
          undone,
          names,
          currentLayer,
          marks: { mine: [1], safe: [0, 7] },
        });
        const opened = await loaded(formatSave(save));
        expect(updatedSave(opened, openSave(opened).match, opened.currentLayer)).toEqual(save);
      }),
    );
  });

  it('keeps every position', async () => {
    await fc.assert(
      fc.asyncProperty(anyGame(5), async (game) => {
        expect((await loaded(formatPositionOf(saved(game)))).start).toEqual(positionOf(game));
      }),
    );
  });

  it('keeps the largest game', async () => {
    const game = { ...gameWith(20, range(8000).slice(1)), moves: range(8000) };
    expect(sceneOf(await loaded(formatSave(saved(game)))).scores).toEqual([3999, 4000]);
  });

  async function expectValidOrRefused(content: string | Uint8Array) {
    const file = await read(content);
    if (!file.ok) return expect(t.problem(file.problem)).toMatch(/^[^{}]{15,}$/);
    const game = { ...file.value.save, moves: [...file.value.save.moves, ...file.value.save.undone] };
    expect(playAll(startGame(game.start, game.rules), game.moves).moves).toEqual(game.moves);
    expect(await loaded(formatSave(file.value.save))).toEqual(file.value.save);
  }

  it('either loads or explains any change to the bytes', async () => {
    const bytes = fc.oneof(
      fc.uint8Array({ maxLength: 3 }),
      fc.nat(99).map((digits) => Buffer.from(`${digits}`)),
    );
    await fc.assert(
      fc.asyncProperty(
        anyGame(3),
        fc.boolean(),
        fc.nat(),
        fc.nat(4),
        bytes,
        async (game, isSave, choice, cut, added) => {
          const clean = [...Buffer.from((isSave ? formatSave : formatPositionOf)(saved(game)))];
          await expectValidOrRefused(Uint8Array.from(clean.toSpliced(choice % clean.length, cut, ...added)));
        },
      ),
      { numRuns: 2000 },
    );
  });

  it('either loads or explains any change to a value', async () => {
    const replacement = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -2, max: 30 }));
    await fc.assert(
      fc.asyncProperty(anyGame(3), fc.nat(), replacement, async (game, choice, value) => {
        let count = 0;
        JSON.stringify(saved(game), (_key, old) => ++count && old);
        let at = 0;
        await expectValidOrRefused(
          JSON.stringify(saved(game), (_key, old) => (at++ === choice % count ? value : old)),
        );
      }),
      { numRuns: 2000 },
    );
  });
});

describe.each([
  ['a save', SAVE],
  ['a position', POSITION],
])('%s opens as the clean file does', (_kind, data) => {
  const text = JSON.stringify(data, null, 2);
  const script = text
    .replace(/"(\w+)":/g, '$1:')
    .replace(/([^[{,])\n/g, "$1, // it's [here\n")
    .replaceAll('"', "'");
  it.each([
    ['with a byte order mark', `\ufeff${text}`],
    ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['in a Markdown fence', `# It's a {game\n\n\`\`\`json\n${text}\n\`\`\`\nThat's all.`],
    [
      'in a class component',
      `class App extends Component {\n  title = <p>it's</p>;\n  state = ${script};\n  render() { return <div a={[1]} />; }\n}`,
    ],
    ['in a long script', `${'if (a < b) go({ c: [1] });\n'.repeat(99)}start(${script});`],
    ['in a hook, with no indentation', `const [a] = useState<Game>(${script.replace(/^ +/gm, '')});`],
    ['with CRLF and tabs', JSON.stringify(data, null, '\t').replaceAll('\n', '\r\n')],
    ['with keys in another order', JSON.stringify(Object.fromEntries(Object.entries(data).reverse()))],

    ['as JavaScript', `/* a { board */\n${script}`],
    ['as a declaration', `export const game = ${script};\n// end`],
    ['as a module', `const game = ${script};\nexport default game;`],
    ['in a strict script', `'use strict';\nconst game = ${script};\nexport { game };`],
    ['in TypeScript', `import type { Game } from './x';\nconst game: Game[][] = ${script} as const;`],
    ['in brackets', `(${script})`],
    ['as an item of a list', `${script},`],
  ])('%s', async (_form, content) => expect(await loaded(content)).toEqual(await loaded(text)));
});

it('keeps the fields that it does not know, at any depth, when a game is saved again', async () => {
  const note = { 'a "note"': { by: ['x'] } };
  const computer = { seat: 2, level: 'easy', ...note };
  const parts = Object.fromEntries(
    ['rules', 'start', 'marks', 'tally'].map((key) => [key, { ...SAVE[key], ...note }]),
  );
  const file = { ...SAVE, ...note, ...parts, computer };
  const opened = await loaded(JSON.stringify(file));
  expect(JSON.parse(formatSave(updatedSave(opened, openSave(opened).match, 0)))).toEqual(file);
  expect(await loaded(JSON.stringify({ ...POSITION, ...note }))).toEqual(
    await loaded(JSON.stringify(POSITION)),
  );
});

it('fills in what a position leaves out', async () => {
  const board = JSON.parse(JSON.stringify(POSITION.board).replaceAll(',"owner":null', ''));
  expect(await loaded(JSON.stringify(board))).toEqual(await loaded(JSON.stringify(POSITION)));
  expect(await loaded(JSON.stringify({ board }))).toEqual(await loaded(JSON.stringify(POSITION)));
});

it('reads fields copied without their braces, and never drops one that stands apart', async () => {
  const board = JSON.stringify(POSITION.board).replaceAll('"owner":null', 'owner: undefined');
  const expected = await loaded(JSON.stringify({ ...POSITION, turn: 2, currentLayer: 1 }));
  expect(await loaded(`turn: 2,\nboard: ${board},\ncurrentLayer: 1, // end`)).toEqual(expected);
  expect(await refusal(`const turn = 2;\nconst board = ${board};`)).toContain('apart from the board');
  expect(await refusal(`const a = ${board};\nconst b = ${board};`)).toContain('It holds 2 boards');
  expect(await refusal([POSITION, POSITION])).toContain('It holds 2 boards');
  expect(await refusal(`const [turn, setTurn] = useState(2);\nuse(${board});`)).toContain(
    'apart from the board',
  );
  expect(await refusal(`x = { turn: SECOND, board: ${board} }`)).toContain('“turn” must be 1 or 2');
  expect(await loaded(`const board = ${board};\nstate = { turn: 1, board };`)).toEqual(
    await loaded(JSON.stringify(POSITION)),
  );
});

it('reads the largest position as a script', async () => {
  const position = formatPositionOf(saved(gameWith(20, [0])));
  expect(await loaded(`${position.trim().slice(0, -1)}, }`)).toEqual(await loaded(position));
});

it('names the line of a syntax error in a script, past comments and empty lines', async () => {
  expect(
    await refusal(
      '// a\nconst game = {\n\n  n: 2, /* b\n c */\n  turn: 1 1,\n  board: [[{ hasBomb: true }]] };',
    ),
  ).toContain('line 6');
});

describe('a refusal names its cause', () => {
  const withCell = (cell: unknown) => ({
    ...POSITION,
    board: POSITION.board.with(1, POSITION.board[1].with(2, cell)),
  });
  const withStart = (start: object) => ({ ...SAVE, start: { ...SAVE.start, ...start } });
  it.each([
    [
      'Layer 2 needs 4 cells but has 3',
      { ...POSITION, board: [POSITION.board[0], POSITION.board[1].slice(1)] },
    ],
    ['needs 3 layers but has 2', { ...POSITION, n: 3 }],
    ['layer 2, row 2, column 1 has no owner', withCell({ hasBomb: true, visible: true, owner: null })],
    ['layer 2, row 2, column 1 needs “hasBomb”', withCell({ hasBomb: 'yes', visible: true })],
    ['size 21, but sizes go from 2 to 20', { ...POSITION, n: 21 }],
    ['size 1,000,000,000', withStart({ n: 1e9 })],
    ['“turn” must be 1 or 2', { ...POSITION, turn: 3 }],
    ['“currentLayer” must be', { ...POSITION, currentLayer: 2 }],
    [
      'Move 3 opens the cell at layer 1, row 1, column 2, which is already open',
      { ...SAVE, moves: [0, 1, 1] },
    ],
    ['Move 3 is not a cell', { ...SAVE, undone: [8] }],
    ['Move 4 comes after the end', { ...SAVE, moves: [0, 5, 6, 1] }],
    ['no mines', withStart({ mines: [] })],
    ['column 1 twice', withStart({ mines: [0, 0] })],
    ['has an owner but is no mine', withStart({ found: [[2], []] })],
    ['“rules.mineKeepsTurn” is missing', { ...SAVE, rules: {} }],
    ['Update Minroob', { format: 'minroob', version: 3 }],
    ['ending does not fit', { ...SAVE, version: 2, ending: { reason: 'decided', winner: 2 } }],
    ['41 characters; the limit is 40', { ...SAVE, names: ['x'.repeat(41), ''] }],
    ['not a Minroob game', { name: 'a package' }],
    ['not a Minroob game', '<html>{}</html>'],
    ['not a Minroob game', Uint8Array.of(0x89, 0x50, 0x4e, 0x47)],
    ['with a byte order mark', Buffer.from(JSON.stringify(POSITION), 'utf16le')],
    ['is empty', ' \n'],
    ['ends in the middle', formatSave(SAVE).slice(0, 150)],
    ['not valid JSON at line 3', '\n{\n"n": 2 "turn": 1}'],
    ['more than 32 levels', '['.repeat(1e6)],
    ['limit of 10 MB', ' '.repeat(10 * 2 ** 20 + 1)],
    ['JavaScript syntax is read only up to', `[${'100,'.repeat(3e5)}]`],
    ['JavaScript syntax is read only up to', '/**/'.repeat(7e5)],
    ['JavaScript syntax is read only up to', '\n'.repeat(7e5)],
    ['more than 500,000 values', `[${'1,'.repeat(1e6)}1]`],
    ['more than 500,000 values', `[${'[1],'.repeat(3e5)}1]`],
  ])('%s', async (cause, content) => expect(await refusal(content)).toContain(cause));
});
