import type { en } from './catalogs/en.ts';

export type ProblemCode = keyof typeof en.problem;

/** Why something was refused: a message of the catalog and the values that fill it. */
export interface Problem {
  readonly code: ProblemCode;
  readonly values?: Readonly<Record<string, string | number>>;
}

export interface Failure {
  readonly ok: false;
  readonly problem: Problem;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export function succeed<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(code: ProblemCode, values?: Problem['values']): Failure {
  return { ok: false, problem: values ? { code, values } : { code } };
}
