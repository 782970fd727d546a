import * as z from 'zod/mini';
import type { GuestPass } from '../data/guest-pass.ts';
import { NO_PENCIL } from '../minroob/marks.ts';
import { countSchema, pencilSchema, secretSchema, wishSchema } from '../minroob/schemas.ts';
import { MAX_NAME_LENGTH } from '../minroob/setup.ts';
import type { DocumentKind } from './document.ts';

export const GUEST_DOCUMENT: DocumentKind<GuestPass> = {
  name: 'guest',
  migrations: [],
  fresh: { key: null, name: '', joined: null, game: 0, marks: NO_PENCIL, wish: null },
  fields: {
    key: z.nullable(secretSchema),
    name: z.string().check(z.maxLength(MAX_NAME_LENGTH)),
    joined: z.nullable(secretSchema),
    game: countSchema,
    marks: pencilSchema,
    wish: z.nullable(wishSchema),
  },
};
