import { expect, test } from 'vitest';
import { WriteQueue } from './write-queue.ts';

function setUp() {
  const log = [];
  const broken = new Set();
  const queue = new WriteQueue((problem) => log.push(problem ? `told of ${problem}` : 'recovered'));
  const documentOf = (name, waitsFor) => ({
    kind: { name, waitsFor },
    write() {
      if (broken.has(name)) return name;
      log.push(name);
      return null;
    },
  });
  const change = (...documents) => {
    for (const document of documents) queue.add(document);
    queue.flush();
    return log.splice(0);
  };
  const [settings, recent, game] = [
    documentOf('settings'),
    documentOf('recent'),
    documentOf('game', 'recent'),
  ];
  return { broken, change, settings, recent, game };
}

test('a failure is told once, tried again at each change, and told anew only after all has recovered', () => {
  const { broken, change, settings, game } = setUp();
  broken.add('settings').add('game');
  expect(change(settings)).toEqual(['told of settings']);
  expect(change(game)).toEqual([]);
  broken.clear();
  expect(change(game)).toEqual(['settings', 'game', 'recovered']);
  expect(change()).toEqual([]);
  broken.add('game');
  expect(change(game)).toEqual(['told of game']);
});

test('a game is not written over the one that could not be put into Recent Games', () => {
  const { broken, change, settings, recent, game } = setUp();
  broken.add('recent');
  expect(change(game, recent, settings)).toEqual(['told of recent', 'settings']);
  broken.clear();
  expect(change()).toEqual(['recent', 'game', 'recovered']);
});
