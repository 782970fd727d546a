// Files as each released version wrote them. They are never edited: a new version adds a folder.

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readGame } from '../minroob/files/read-game.ts';
import { SAVE_VERSIONS } from '../minroob/files/save.ts';
import { sceneOf } from '../minroob/rules/game.ts';
import { range } from '../values.ts';
import { DOCUMENT_KINDS } from './kinds.ts';
import { readDocument } from './read-document.ts';

const FOLDER = new URL('fixtures/', import.meta.url);
const read = (version: number, name: string) => readFileSync(new URL(`v${version}/${name}`, FOLDER));
const upTo = (version: number) => range(version).map((before) => before + 1);

/** Version 1 stored the best of each mode of Blocks. It is now the first of its results. */
function withoutBests({ blocks = {}, ...scores }) {
  const lists = Object.entries(blocks).map(([mode, result]) => [mode, result === null ? [] : [{ result }]]);
  return { blocksResults: Object.fromEntries(lists), ...scores };
}

describe.each(DOCUMENT_KINDS)('$name', (kind) => {
  it.each(upTo(kind.version))('opens whole from version %i', (version) => {
    const text = read(version, `${kind.name}.json`).toString();
    const { version: _version, ...stored } = JSON.parse(text);
    expect(readDocument(kind, text)).toMatchObject({
      value: kind.name === 'scores' ? withoutBests(stored) : stored,
      state: 'whole',
    });
  });
});

it.each(SAVE_VERSIONS)('a save of version %i opens whole', async (version) => {
  const bytes = read(version, 'save.minroob');
  expect((await readGame(bytes)).value.save).toMatchObject(JSON.parse(bytes.toString()));
});

it('a position shows the same as the save that it was exported from', async () => {
  const [save, position] = await Promise.all(
    ['save.minroob', 'position.json'].map((name) => readGame(read(1, name))),
  );
  const { cells, owners, turn } = sceneOf(save.value.save);
  expect(sceneOf(position.value.save)).toMatchObject({ cells, owners, turn, scores: [1, 1] });
});
