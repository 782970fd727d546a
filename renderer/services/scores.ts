import type { DocumentCopy } from './document-copy.ts';

export type ScoresStore = DocumentCopy<'scores'>;
