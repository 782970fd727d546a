// What the app's page and the site are both built with.

import manifest from '../package.json' with { type: 'json' };
import { homepageOf } from '../shared/homepage.ts';

export const BROWSERS = ['chrome125', 'safari18', 'firefox128'];

/** What the first screen needs is one file: ninety small ones compress worse, and each is a request. */
export const PAGE_OUTPUT = { codeSplitting: { groups: [{ name: 'app', tags: ['$initial' as const] }] } };

export const PAGE_CONSTANTS = {
  MANIFEST: JSON.stringify({ version: manifest.version, homepage: homepageOf(manifest) }),
};
