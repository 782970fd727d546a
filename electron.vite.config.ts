import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { BROWSERS, PAGE_CONSTANTS } from './tools/page-build.ts';

const fromRoot = (path: string): string => resolve(import.meta.dirname, path);

/** Has V8 compile the first screen's script as it loads, and cache all of it. The hint must be the first line. */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    order: 'post',
    handler(_options, bundle): void {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

// Every dependency is bundled, so the installed app carries no node_modules.
export default defineConfig({
  main: {
    build: {
      target: 'node24.14',
      minify: true,
      rolldownOptions: { input: { index: fromRoot('main/index.ts') } },
    },
  },
  preload: {
    build: {
      target: 'node24.14',
      rolldownOptions: {
        input: { index: fromRoot('preload/index.ts') },
        // A sandboxed preload cannot be a module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: fromRoot('renderer'),
    plugins: [react(), compileEagerly],
    define: PAGE_CONSTANTS,
    worker: { format: 'es' },
    build: {
      // Guests open this same page.
      target: 'es2023',
      cssTarget: BROWSERS,
      minify: true,
      outDir: fromRoot('out/renderer'),
      modulePreload: { polyfill: false },
      rolldownOptions: { input: fromRoot('renderer/index.html') },
    },
  },
});
