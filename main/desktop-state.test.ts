import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readDocument } from '#shared/store/read-document.ts';
import { DESKTOP_DOCUMENT } from './desktop-state.ts';

it('opens what version 1 stored, whole', () => {
  const text = readFileSync('shared/store/fixtures/v1/desktop.json', 'utf8');
  const { version: _version, ...value } = JSON.parse(text);
  expect(readDocument(DESKTOP_DOCUMENT, text)).toMatchObject({ value, state: 'whole' });
});
