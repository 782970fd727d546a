import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // One at a time: the windows share a display, and so its keyboard focus.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
