import * as z from 'zod/mini';
import { countSchema } from '../count-schema.ts';
import type { GuestData } from '../data/guest-data.ts';
import { datedMarksSchema, playerRequestSchema, secretSchema } from '../minroob/match/schemas.ts';
import { MAX_NAME_LENGTH } from '../minroob/match/setup.ts';
import { NO_DATED_MARKS } from '../minroob/position/marks.ts';
import type { DocumentKind } from './document.ts';

export const GUEST_DOCUMENT: DocumentKind<GuestData> = {
  name: 'guest',
  version: 1,
  fresh: {
    key: null,
    name: '',
    joined: null,
    game: 0,
    marks: NO_DATED_MARKS,
    wish: null,
    toldFate: 0,
    lastGame: null,
  },
  fields: {
    key: z.nullable(secretSchema),
    name: z.string().check(z.maxLength(MAX_NAME_LENGTH)),
    joined: z.nullable(secretSchema),
    game: countSchema,
    marks: datedMarksSchema,
    wish: z.nullable(playerRequestSchema),
    toldFate: countSchema,
    lastGame: z.nullable(z.string()),
  },
};
