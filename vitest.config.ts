import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,main,renderer,tools}/**/*.test.ts'],
    setupFiles: ['tools/seed-properties.ts'],
    // By default one core is left idle, which is half of a small runner.
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
});
