// What the app's page and the site are both built with.

import manifest from '../package.json' with { type: 'json' };
import { homepageOf } from '../shared/homepage.ts';

export const BROWSERS = ['chrome125', 'safari18', 'firefox128'];

export const PAGE_CONSTANTS = {
  MANIFEST: JSON.stringify({ version: manifest.version, homepage: homepageOf(manifest) }),
};
