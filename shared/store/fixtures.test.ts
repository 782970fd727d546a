// Files as each released version wrote them. They are never edited: a new version adds a folder.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readGame } from '../minroob/files/read-game.ts';
import { matchOf, SAVE_VERSION } from '../minroob/files/save.ts';
import { sceneOf } from '../minroob/game.ts';
import { BLOCKS_DOCUMENT } from './blocks.ts';
import { recoverDocument, STORE_VERSION } from './document.ts';
import { GAME_DOCUMENT, RECENT_GAMES_DOCUMENT } from './games.ts';
import { SCORES_DOCUMENT } from './scores.ts';
import { SETTINGS_DOCUMENT } from './settings.ts';
import { SKINS_DOCUMENT } from './skins.ts';

const FOLDER = new URL('fixtures/', import.meta.url);
const VERSIONS = readdirSync(FOLDER).filter((name) => name.startsWith('v'));
const KINDS = [
  SETTINGS_DOCUMENT,
  GAME_DOCUMENT,
  RECENT_GAMES_DOCUMENT,
  SCORES_DOCUMENT,
  BLOCKS_DOCUMENT,
  SKINS_DOCUMENT,
];

it('has files of the current versions', () => {
  expect(VERSIONS).toEqual(expect.arrayContaining([`v${SAVE_VERSION}`, `v${STORE_VERSION}`]));
});

describe.each(VERSIONS)('%s', (version) => {
  const read = (name: string) => readFileSync(new URL(`${version}/${name}`, FOLDER));

  it.each(KINDS)('$name opens whole', (kind) => {
    const text = read(`${kind.name}.json`).toString();
    const { version: _version, ...value } = JSON.parse(text);
    expect(recoverDocument(kind, text)).toMatchObject({ value, isDamaged: false });
  });

  it('a save opens whole, and its position shows the same', () => {
    const [save, position] = ['save.minroob', 'position.json'].map((name) => readGame(read(name)).value.save);
    const { version: _version, ...content } = JSON.parse(read('save.minroob').toString());
    expect(save).toMatchObject(content);
    const { cells, owners, turn } = sceneOf(matchOf(save).game);
    expect(sceneOf(matchOf(position).game)).toMatchObject({ cells, owners, turn, scores: [1, 1] });
  });
});
