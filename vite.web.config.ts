import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from './package.json' with { type: 'json' };
import { EARLIER_RELEASE_CACHE } from './renderer/platforms/web/earlier-release.ts';
import { BROWSERS, PAGE_CONSTANTS, PAGE_OUTPUT } from './tools/page-build.ts';

const CONTENT_SECURITY_POLICY =
  "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'";

/** The first screen fetches it at once, and its parts compress better as one file. */
const OPENING_CUBE = { name: 'SolidCube', test: /SolidCube\.tsx$/ };

export default defineConfig({
  root: resolve(import.meta.dirname, 'renderer/platforms/web'),
  // Relative addresses, so that the site works from any folder.
  base: './',
  define: PAGE_CONSTANTS,
  preview: { port: 3000, strictPort: true },
  worker: { format: 'es' },
  build: {
    modulePreload: { polyfill: false },
    outDir: resolve(import.meta.dirname, 'out/web'),
    emptyOutDir: true,
    cssTarget: BROWSERS,
    rolldownOptions: {
      output: { codeSplitting: { groups: [...PAGE_OUTPUT.codeSplitting.groups, OPENING_CUBE] } },
    },
  },
  plugins: [
    react(),
    {
      name: 'content-security-policy',
      apply: 'build',
      transformIndexHtml: () => [
        { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY } },
      ],
    },
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
        clientsClaim: true,
        runtimeCaching: [
          { urlPattern: /\/assets\//, handler: 'CacheFirst', options: { cacheName: EARLIER_RELEASE_CACHE } },
        ],
      },
      manifest: {
        name: manifest.productName,
        short_name: manifest.productName,
        description: manifest.description,
        display: 'standalone',
        background_color: '#f1e9d6',
        theme_color: '#f1e9d6',
        categories: ['games'],
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
