import type * as z from 'zod/mini';
import { isIntegerIn, isRecord } from '../values.ts';
import type { DocumentKind, ParsedDocument, Stored } from './document.ts';

type Issue = z.core.$ZodIssue;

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

function parseRecord(text: string): Stored | null {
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
  // In a table that starts empty each entry stands alone, and there may be thousands.
  if (Object.keys(fresh).length === 0) {
    const entries = Object.entries(stored).filter(
      ([key, value]) => schema.safeParse({ [key]: value }).success,
    );
    return schema.safeParse(Object.fromEntries(entries)).data ?? fresh;
  }
  let kept: T = fresh;
  for (const [key, value] of Object.entries(stored)) {
    kept = schema.safeParse({ ...kept, [key]: value }).data ?? kept;
  }
  return kept;
}

/** One more key, one more choice of the right type, or a save of a later version: what a later release would add. */
function isNovelty(issue: Issue): boolean {
  if (issue.code === 'invalid_value') return typeof issue.input === typeof issue.values[0];
  return issue.code === 'unrecognized_keys' || (issue.code === 'custom' && issue.message === 'newerVersion');
}

function losesItems(stored: unknown, value: unknown): boolean {
  return Array.isArray(stored) ? (value as unknown[]).length < stored.length : value === null;
}

/** Reads a stored document, keeping all that is still valid. */
export function readDocument<T extends object>(kind: DocumentKind<T>, text: string): ParsedDocument<T> {
  const json = text.replace(/^\ufeff/, '');
  const whole = parseRecord(json);
  return checkDocument(kind, whole ?? parseRecord(closeBrokenJson(json)) ?? {}, whole === null);
}

/** A missing field is no damage: it is new. */
export function checkDocument<T extends object>(
  kind: DocumentKind<T>,
  { version, ...found }: Stored,
  isCut = false,
): ParsedDocument<T> {
  const hasVersion = isIntegerIn(version, 1, Infinity);
  const stored = kind.migrate?.(found) ?? found;
  let isNewer = hasVersion && version > kind.version;
  let isDamaged = isCut || !hasVersion;

  const value = { ...kind.fresh };
  for (const key of Object.keys(kind.fields) as (keyof T & string)[]) {
    if (stored[key] === undefined) continue;
    const parsed = kind.fields[key].safeParse(stored[key], { reportInput: true });
    value[key] = parsed.success
      ? parsed.data
      : validPart(kind.fields[key], kind.mend?.(stored[key]) ?? stored[key], kind.fresh[key]);
    if (parsed.success) continue;
    if (parsed.error.issues.every(isNovelty)) isNewer ||= losesItems(stored[key], value[key]);
    else [stored[key], isDamaged] = [value[key], true];
  }
  if (isNewer) return { value, stored: { ...value } as Stored, state: 'newer' };
  return { value, stored, state: isDamaged ? 'damaged' : 'whole' };
}
