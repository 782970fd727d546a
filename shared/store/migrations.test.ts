import { expect, it } from 'vitest';
import { DEFAULT_SETUP } from '../minroob/match/setup.ts';
import { STANDARD_RULES } from '../minroob/position/types.ts';
import { MODES } from '../minroob/rules/modes.ts';
import { changedDocument, formatDocument } from './document.ts';
import { readDocument } from './read-document.ts';
import { SETTINGS_DOCUMENT } from './settings.ts';

const PLAYED_OUT = { start: 'open', rules: STANDARD_RULES };
const readEarlier = (mode) =>
  readDocument(SETTINGS_DOCUMENT, JSON.stringify({ version: 1, setup: { ...DEFAULT_SETUP, n: 7, ...mode } }));

it('an earlier choice of Open start now ends once it is decided', () => {
  expect(readEarlier(PLAYED_OUT).value.setup).toMatchObject({ n: 7, ...MODES.open });
});

it.each([
  MODES.original,
  MODES.flags,
  { start: 'open', rules: { mineKeepsTurn: true, endWhenDecided: false } },
])('any other earlier choice stays: %j', (mode) => expect(readEarlier(mode).value.setup).toMatchObject(mode));

it('a choice to play it out that is made now stays', () => {
  const chosen = changedDocument(readEarlier(PLAYED_OUT), { setup: { ...DEFAULT_SETUP, ...PLAYED_OUT } });
  const again = readDocument(SETTINGS_DOCUMENT, formatDocument(SETTINGS_DOCUMENT, chosen));
  expect(again.value.setup).toMatchObject(PLAYED_OUT);
});
