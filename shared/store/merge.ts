// The one rule for every stored document: a copy writes only what it changed, and never over a newer change.

import { dequal } from 'dequal/lite';
import { isRecord } from '../values.ts';
import type { DocumentKind, Edit, Stored } from './document.ts';
import { idOf } from './document.ts';

function mergeRecords(before: Stored, after: Stored, stored: Stored): Stored {
  const result = { ...stored };
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    result[key] = merge(before[key], after[key], stored[key]);
    if (result[key] === undefined) delete result[key];
  }
  return result;
}

function mergeLists(before: unknown[], after: unknown[], stored: unknown[]): unknown[] {
  const all = [...after, ...stored];
  // A map of cells.
  if (all.every((item) => typeof item === 'boolean'))
    return stored.map((item, at) => merge(before[at], after[at], item));
  if (all.every((item) => idOf(item) !== undefined)) {
    const lists = [before, after, stored].map((list) => new Map(list.map((item) => [idOf(item), item])));
    return [...new Set(all.map(idOf))].flatMap(
      (id) => merge(lists[0].get(id), lists[1].get(id), lists[2].get(id)) ?? [],
    );
  }
  const isIn = (list: unknown[], item: unknown): boolean => list.some((other) => dequal(other, item));
  return [
    ...stored.filter((item) => isIn(after, item) || !isIn(before, item)),
    ...after.filter((item) => !isIn(before, item) && !isIn(stored, item)),
  ];
}

/**
 * What is stored, with the change from `before` to `after` made in it. Where both have changed the same thing, what is
 * stored stands. `before` and `after` may leave out the entries and items that the change is not about.
 */
export function merge(before: unknown, after: unknown, stored: unknown): unknown {
  if (dequal(before, after)) return stored;
  if (stored === null || dequal(before, stored)) return after;
  if (Array.isArray(after) && Array.isArray(stored))
    return mergeLists(Array.isArray(before) ? before : [], after, stored);
  if (isRecord(after) && isRecord(stored) && after.id === stored.id)
    return mergeRecords(isRecord(before) ? before : {}, after, stored);
  return stored;
}

/** A list may have thousands of items, each valid by itself. */
function changedPart(merged: unknown, stored: unknown): unknown {
  if (!Array.isArray(merged) || !Array.isArray(stored) || idOf(stored[0]) === undefined) return merged;
  const unchanged = new Set(stored);
  return merged.filter((item) => !unchanged.has(item));
}

/** The fields of a document after a copy's edit. One that two changes together would make invalid stays as stored. */
export function mergeEdit<T extends object>(
  { fields }: DocumentKind<T>,
  { before, after }: Edit<T>,
  stored: T,
): Partial<T> {
  const change: Partial<T> = {};
  for (const key of Object.keys(after) as (keyof T)[]) {
    const merged = merge(before[key], after[key], stored[key]) as T[keyof T];
    if (
      merged !== stored[key] &&
      (merged === after[key] || fields[key].safeParse(changedPart(merged, stored[key])).success)
    )
      change[key] = merged;
  }
  return change;
}
