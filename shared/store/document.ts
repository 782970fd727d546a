import type * as z from 'zod/mini';
import { isRecord } from '../values.ts';

export type Stored = Record<string, unknown>;
export type Fields<T> = { readonly [Key in keyof T]-?: z.ZodMiniType<T[Key]> };

/** One of the things that are stored apart, so that damage to one cannot reach another. */
export interface DocumentKind<T extends object> {
  readonly name: string;
  /** It rises with a change that an earlier release would misread. */
  readonly version: number;
  /** Brings what any earlier release stored to today's shape. */
  readonly migrate?: (stored: Stored) => Stored;
  readonly fresh: T;
  readonly fields: Fields<T>;
  /** Puts right what can be, in a field that is not valid as it is. */
  readonly mend?: (stored: unknown) => unknown;
  /** It is not written while the document of this name cannot be, which may need what it would replace. */
  readonly waitsFor?: string;
}

/** A change, with what it was made from. */
export interface Edit<T> {
  readonly before: Partial<T>;
  readonly after: Partial<T>;
}

/** A stored document, as its owner uses it. Storing never throws: the player is told of a failure. */
export interface StoredDocument<T extends object> {
  readonly value: T;
  /** For a change worked out from `value` just now. */
  change(change: Partial<T>): void;
  /** For a change made to a copy, which may have gone stale. */
  edit(edit: Edit<T>): void;
}

/** A document as it was read. */
export interface ParsedDocument<T> {
  /** All of it that is valid and understood. */
  readonly value: T;
  /** The same, together with what is not understood. */
  readonly stored: Stored;
  /** A `newer` one was made by a later release, and writing it back would lose something. */
  readonly state: 'whole' | 'damaged' | 'newer';
}

/** Where this release keeps a document whose own place a later release has taken. */
export function sideNameOf<T extends object>(kind: DocumentKind<T>): string {
  return `${kind.name}.v${kind.version}`;
}

export function freshDocument<T extends object>({ fresh }: DocumentKind<T>): ParsedDocument<T> {
  return { value: fresh, stored: {}, state: 'whole' };
}

export function idOf(item: unknown): unknown {
  return isRecord(item) ? item.id : undefined;
}

/** `stored` with the changes from `before` to `after` made in it, and all else left as it is. */
function withChanges(stored: unknown, before: unknown, after: unknown): unknown {
  if (stored === undefined) return after;
  if (before === after) return stored;
  if (isRecord(stored) && isRecord(before) && isRecord(after) && before.id === after.id) {
    const unknown = Object.entries(stored).filter(([key]) => !Object.hasOwn(before, key));
    const known = Object.keys(after).map((key) => [key, withChanges(stored[key], before[key], after[key])]);
    return Object.fromEntries([...unknown, ...known]);
  }
  if (
    Array.isArray(stored) &&
    Array.isArray(before) &&
    Array.isArray(after) &&
    idOf(after[0]) !== undefined
  ) {
    const [storedById, beforeById] = [stored, before].map(
      (list) => new Map(list.map((item) => [idOf(item), item])),
    );
    return after.map((item) => withChanges(storedById.get(idOf(item)), beforeById.get(idOf(item)), item));
  }
  return JSON.stringify(before) === JSON.stringify(after) ? stored : after;
}

export function changedDocument<T extends object>(
  { stored, value }: ParsedDocument<T>,
  change: Partial<T>,
): ParsedDocument<T> {
  const after = { ...value, ...change };
  return { value: after, stored: withChanges(stored, value, after) as Stored, state: 'whole' };
}

export function formatDocument<T extends object>(
  kind: DocumentKind<T>,
  { stored }: Pick<ParsedDocument<T>, 'stored'>,
): string {
  return JSON.stringify({ version: kind.version, ...stored });
}

export type OpenDocument = <T extends object>(kind: DocumentKind<T>) => StoredDocument<T>;
