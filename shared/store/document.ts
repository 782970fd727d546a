import type * as z from 'zod/mini';
import { isIntegerIn, isRecord } from '../values.ts';

export type Stored = Record<string, unknown>;

export type Fields<T> = { readonly [Key in keyof T]-?: z.ZodMiniType<T[Key]> };

/** One of the things that are stored apart, so that damage to one cannot reach another. */
export interface DocumentKind<T extends object> {
  readonly name: string;
  /** The first turns version 1 into version 2, and so on. So a document's version is one more than their number. */
  readonly migrations: readonly ((older: Stored) => Stored)[];
  readonly fresh: T;
  readonly fields: Fields<T>;
  /** Puts right what can be, in a field that is not valid as it is. */
  readonly mend?: (stored: unknown) => unknown;
  /** It is not written while the document of this name cannot be, which may need what it would replace. */
  readonly waitsFor?: string;
}

/** A stored document, as its owner uses it. Storing never throws: a platform reports failure its own way. */
export interface StoredDocument<T extends object> {
  readonly value: T;
  change(change: Partial<T>): void;
}

export interface Recovered<T> {
  readonly value: T;
  readonly isDamaged: boolean;
}

/** What comes before the last comma of broken JSON, closed off. The last value may be cut, so it goes. */
function closeBrokenJson(text: string): string {
  const open: string[] = [];
  let [cut, closers, isInString] = [0, '', false];
  for (let at = 0; at < text.length && text[at] !== '\0' && open.length < 64; at++) {
    const char = text[at];
    if (isInString && char === '\\') at++;
    else if (char === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (char === '{' || char === '[') open.unshift(char === '{' ? '}' : ']');
    else if (char === '}' || char === ']') {
      open.shift();
      if (open.length === 0) return text.slice(0, at + 1);
    } else if (char === ',') [cut, closers] = [at, open.join('')];
  }
  return text.slice(0, cut) + closers;
}

function parseRecord(text: string): Record<string, unknown> | null {
  try {
    const data: unknown = JSON.parse(text);
    return isRecord(data) ? data : null;
  } catch {
    return null;
  }
}

/** The most of a wrong value that is right: a list's valid items, or an object's valid fields. */
function validPart<T>(schema: z.ZodMiniType<T>, stored: unknown, fresh: T): T {
  const whole = schema.safeParse(stored);
  if (whole.success) return whole.data;
  if (Array.isArray(stored) && Array.isArray(fresh)) {
    const items = stored.filter((item) => schema.safeParse([item]).success);
    return schema.safeParse(items).data ?? fresh;
  }
  if (!isRecord(stored) || !isRecord(fresh)) return fresh;
  let kept: T = fresh;
  for (const [key, value] of Object.entries(stored)) {
    kept = schema.safeParse({ ...kept, [key]: value }).data ?? kept;
  }
  return kept;
}

/** Reads a stored document, keeping all that is still valid. A missing field is no damage: it is new. */
export function recoverDocument<T extends object>(kind: DocumentKind<T>, text: string): Recovered<T> {
  const json = text.replace(/^\ufeff/, '');
  const whole = parseRecord(json);
  const found = whole ?? parseRecord(closeBrokenJson(json)) ?? {};
  const isKnown = isIntegerIn(found.version, 1, versionOf(kind));
  const pending = isKnown ? kind.migrations.slice((found.version as number) - 1) : [];
  const stored = pending.reduce((older, migrate) => migrate(older), found);
  let isDamaged = !whole || !isKnown;
  const value = { ...kind.fresh };
  for (const key of Object.keys(kind.fields) as (keyof T & string)[]) {
    if (stored[key] === undefined) continue;
    const parsed = kind.fields[key].safeParse(stored[key]);
    value[key] = parsed.success
      ? parsed.data
      : validPart(kind.fields[key], kind.mend?.(stored[key]) ?? stored[key], kind.fresh[key]);
    isDamaged ||= !parsed.success;
  }
  return { value, isDamaged };
}

export function versionOf({ migrations }: Pick<DocumentKind<object>, 'migrations'>): number {
  return migrations.length + 1;
}

export function formatDocument<T extends object>(kind: DocumentKind<T>, value: object): string {
  return JSON.stringify({ version: versionOf(kind), ...value });
}
