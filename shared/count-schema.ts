import * as z from 'zod/mini';

/** Far beyond any real count or time, and far enough below 2⁵³ to be added to. */
const HIGHEST_COUNT = 1e14;

export const countSchema = z.int().check(
  z.gte(0),
  z.overwrite((count) => Math.min(count, HIGHEST_COUNT)),
);
