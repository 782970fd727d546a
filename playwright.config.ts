import { defineConfig } from '@playwright/test';

// Windows on one display share its keyboard focus, so each worker needs a display of its own.
const displays = process.env.MINROOB_PRIVATE_DISPLAYS?.split(' ') ?? [];
const own = displays[Number(process.env.TEST_PARALLEL_INDEX)];
if (own) process.env.DISPLAY = own;

export default defineConfig({
  testDir: 'e2e',
  // `npm run check:browsers` sets this, and runs those tests alone.
  [process.env.MINROOB_GECKODRIVER ? 'testMatch' : 'testIgnore']: 'browsers.spec.ts',
  workers: Math.max(displays.length, 1),
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
