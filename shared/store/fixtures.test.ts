// Files as each released version wrote them. They are never edited: a new version adds a folder.

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readGame } from '../minroob/files/read-game.ts';
import { SAVE_VERSION } from '../minroob/files/save.ts';
import { sceneOf } from '../minroob/game.ts';
import { range } from '../values.ts';
import { BLOCKS_DOCUMENT } from './blocks.ts';
import { recoverDocument, versionOf } from './document.ts';
import { GAME_DOCUMENT, RECENT_GAMES_DOCUMENT } from './games.ts';
import { SCORES_DOCUMENT } from './scores.ts';
import { SETTINGS_DOCUMENT } from './settings.ts';
import { SKINS_DOCUMENT } from './skins.ts';

const FOLDER = new URL('fixtures/', import.meta.url);
const read = (version: number, name: string) => readFileSync(new URL(`v${version}/${name}`, FOLDER));
const upTo = (version: number) => range(version).map((before) => before + 1);
const KINDS = [
  SETTINGS_DOCUMENT,
  GAME_DOCUMENT,
  RECENT_GAMES_DOCUMENT,
  SCORES_DOCUMENT,
  BLOCKS_DOCUMENT,
  SKINS_DOCUMENT,
];

describe.each(KINDS)('$name', (kind) => {
  it.each(upTo(versionOf(kind)))('opens whole from version %i', (version) => {
    const text = read(version, `${kind.name}.json`).toString();
    const { version: _version, ...stored } = JSON.parse(text);
    const value = kind.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), stored);
    expect(recoverDocument(kind, text)).toMatchObject({ value, isDamaged: false });
  });
});

it.each(upTo(SAVE_VERSION))('a save of version %i opens whole', async (version) => {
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
