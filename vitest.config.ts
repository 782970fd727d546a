import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,main,renderer,tools}/**/*.test.ts'],
    setupFiles: ['shared/testing/seed-properties.ts'],
    testTimeout: 60_000,
  },
});
