import fc from 'fast-check';
import { expect, it } from 'vitest';
import { startBlocks } from '../blocks/game.ts';
import { NO_SCORES } from '../data/scores.ts';
import { sessionOf } from '../data/session.ts';
import { DEFAULT_SETTINGS, THEMES } from '../data/settings.ts';
import { DEFAULT_SETUP } from '../minroob/match/setup.ts';
import { gameWith, playAll, saved } from '../testing/games.ts';
import { launch } from '../testing/storage.ts';
import { SCORES_DOCUMENT } from './scores.ts';

const session = (id: string, fields = {}) => sessionOf(id, saved(playAll(gameWith(2, [0]), [1]), fields));
const stored = (id: string, fields = {}) => ({ playedAt: 1, file: null, ...session(id, fields) });

it('leaves a later release’s documents as they are, tells once, and stores beside them', () => {
  const files = {
    settings: '{ "version": 9, "theme": "dark", "zoom": {} }',
    game: { version: 1, game: stored('a', { version: 99 }) },
    'recent-games': { version: 9, games: [stored('old')] },
    blocks: { version: 1, game: { ...startBlocks('zen', 1, ''), mode: 'ultra' } },
  };
  const first = launch(files);
  const before = { ...files };
  expect(first.boot()).toMatchObject({ settings: { theme: 'dark' }, session: null });
  first.settings.change({ isMuted: true });
  first.handlers.keepBlocks({ game: null });
  for (const id of ['b', 'c']) first.handlers.keepGame(session(id));
  expect(first.notices).toEqual(['newerData']);

  const second = launch(files);
  expect(second.boot()).toMatchObject({ settings: { theme: 'dark', isMuted: true }, session: { id: 'c' } });
  expect(second.library.recentGames().map(({ id }) => id)).toEqual(['b', 'old']);
  expect([files, second.notices]).toMatchObject([before, []]);
});

it('keeps unknown fields and choices through changes, and calls them no damage', () => {
  const app = launch({
    settings: { version: 1, pet: 'cat', blocksMode: 'ultra', setup: { ...DEFAULT_SETUP, clock: 5 } },
    scores: { version: 1, blocksResults: { ...NO_SCORES.blocksResults, ultra: [7] } },
    game: { version: 1, chat: [], game: { star: true, ...stored('a') } },
    skins: { version: 1, skins: [{ id: 's', name: 'Old', png: 'iVBORw0KGgA', by: 'Ann' }] },
  });
  app.settings.change({ setup: { ...DEFAULT_SETUP, n: 7 } });
  app
    .open(SCORES_DOCUMENT)
    .change({ blocksResults: { ...NO_SCORES.blocksResults, zen: [{ id: 'a', result: 3, at: 0 }] } });
  app.handlers.changeSkin({ id: 's', name: 'New' });
  app.handlers.keepGame(session('b'));
  expect(['settings', 'scores', 'skins', 'recent-games', 'game'].map(app.json)).toMatchObject([
    { pet: 'cat', blocksMode: 'ultra', setup: { n: 7, clock: 5 } },
    { blocksResults: { ultra: [7], zen: [{ result: 3 }] } },
    { skins: [{ name: 'New', by: 'Ann' }] },
    { games: [{ id: 'a', star: true }] },
    { chat: [], game: { id: 'b' } },
  ]);
  expect(app.json('game').game).not.toHaveProperty('star');
  expect([app.notices, app.settings.value.blocksMode]).toEqual([[], 'marathon']);
});

it('reads back whatever was changed', () => {
  const change = fc.record(
    {
      theme: fc.constantFrom(...THEMES),
      isMuted: fc.boolean(),
      setup: fc.constantFrom(DEFAULT_SETUP, { ...DEFAULT_SETUP, computer: { seat: 1, level: 'hard' } }),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const files = { settings: { version: 1, pet: 'cat' } };
      for (const each of changes) launch(files).settings.change(each);
      expect(launch(files).settings.value).toEqual(Object.assign({ ...DEFAULT_SETTINGS }, ...changes));
    }),
  );
});

it('never replaces a document that it could not read', () => {
  const [files, fault] = [{ settings: 'precious' }, { read: 'settings', write: false }];
  const app = launch(files, fault);
  expect(app.settings.value).toEqual(DEFAULT_SETTINGS);
  fault.read = '';
  app.settings.change({ theme: 'dark' });
  expect([files, app.notices]).toEqual([{ settings: 'precious' }, ['unread', 'autosaveFailed']]);
});

it('says when storing works again', () => {
  const fault = { read: '', write: true };
  const app = launch({}, fault);
  app.settings.change({ theme: 'dark' });
  fault.write = false;
  app.handlers.keepGame(session('a'));
  expect([app.notices, app.json('settings').theme]).toEqual([['autosaveFailed', 'storingAgain'], 'dark']);
});
