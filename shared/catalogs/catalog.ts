import type { en } from './en.ts';

type English = typeof en;
export type Catalog = { readonly [S in keyof English]: Readonly<Record<keyof English[S], string>> };
export type MessageKey = { [S in keyof English]: `${S}.${keyof English[S] & string}` }[keyof English];
