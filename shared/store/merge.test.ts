import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { launch } from '../testing/storage.ts';
import { DOCUMENT_KINDS } from './kinds.ts';
import { merge } from './merge.ts';
import { readDocument } from './read-document.ts';

describe.each(DOCUMENT_KINDS)('a stale copy of $name', (kind) => {
  const newer = readDocument(
    kind,
    readFileSync(new URL(`fixtures/v1/${kind.name}.json`, import.meta.url), 'utf8'),
  ).value;

  it('is written back over nothing that another tab has stored since', () => {
    const files = {};
    const [old, other] = [launch(files).open(kind), launch(files).open(kind)];
    const seen = old.value;
    other.change(newer);
    old.edit({ before: seen, after: seen });
    expect(newer).not.toEqual(seen);
    expect(launch(files).open(kind).value).toEqual(newer);
  });

  it('does not bring back what another tab has removed', () => {
    const files = {};
    const [old, other] = [launch(files).open(kind), launch(files).open(kind)];
    old.change(newer);
    other.change(kind.fresh);
    old.edit({ before: newer, after: newer });
    expect(launch(files).open(kind).value).toEqual(kind.fresh);
  });

  it('overwrites nothing after it has waited for room in the storage', () => {
    const [files, fault] = [{}, { read: '', write: true }];
    const old = launch(files, fault).open(kind);
    old.change(kind.fresh);
    launch(files).open(kind).change(newer);
    fault.write = false;
    old.change({});
    expect(launch(files).open(kind).value).toEqual(newer);
  });
});

it('keeps the strokes of two tabs on one map', () => {
  const cells = fc.array(fc.boolean(), { minLength: 9, maxLength: 9 });
  fc.assert(
    fc.property(cells, cells, cells, (before, after, stored) => {
      expect(merge(before, after, stored)).toEqual(
        before.map((cell, at) => (after[at] === cell ? stored[at] : after[at])),
      );
    }),
  );
});

it('keeps the calls of two tabs in one puzzle, with the newer clock and the other puzzles', () => {
  const attempt = (cells, ms) => ({ id: 'a', calls: cells.map((cell) => ({ cell })), ms });
  expect(merge([attempt([1], 5)], [attempt([1, 9], 6)], [{ id: 'b' }, attempt([1, 2, 3], 80)])).toEqual([
    attempt([1, 2, 3, 9], 80),
    { id: 'b' },
  ]);
  expect(merge([], [attempt([], 0)], [attempt([1], 80)])).toEqual([attempt([1], 80)]);
  expect(merge([attempt([1], 5)], [attempt([1, 9], 6)], [])).toEqual([]);
});
