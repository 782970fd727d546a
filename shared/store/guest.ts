import * as z from 'zod/mini';
import { countSchema } from '../count-schema.ts';
import { type GuestData, NOT_JOINED } from '../data/guest-data.ts';
import { datedMarksSchema, playerRequestSchema, secretSchema } from '../minroob/match/schemas.ts';
import { MAX_NAME_LENGTH } from '../minroob/match/setup.ts';
import type { DocumentKind } from './document.ts';

const joinedFields = {
  joined: z.nullable(secretSchema),
  game: countSchema,
  marks: datedMarksSchema,
  wish: z.nullable(playerRequestSchema),
  laterWishes: z.array(playerRequestSchema),
  toldFate: countSchema,
};

export const GUEST_DOCUMENT: DocumentKind<GuestData> = {
  name: 'guest',
  version: 1,
  fresh: { key: null, name: '', ...NOT_JOINED, earlier: [], lastGame: null },
  fields: {
    key: z.nullable(secretSchema),
    name: z.string().check(z.maxLength(MAX_NAME_LENGTH)),
    ...joinedFields,
    earlier: z.array(z.object(joinedFields)),
    lastGame: z.nullable(z.string()),
  },
};
