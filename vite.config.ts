import { chmodSync, readdirSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { classicChunks } from './src/bundling/classic-chunks.ts';
import { workerScripts } from './src/bundling/worker-scripts.ts';

const manifest = {
  name: 'LifeCanvas',
  short_name: 'LifeCanvas',
  description: "Paint cells, press Play and watch Conway's Game of Life.",
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#0a0c10',
  theme_color: '#0a0c10',
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};

/** The page links the manifest itself, and only over HTTP, so the PWA plugin is not given it to link. */
const unlinkedManifest: Plugin = {
  name: 'unlinked-manifest',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'manifest.webmanifest', source: JSON.stringify(manifest) });
  },
};

/**
 * The solver's loader can read its Wasm from a file or a URL, in ways that a classic script and a host's bundler cannot
 * follow. We hand it the Wasm ourselves, so those ways are cut out.
 */
const solverWithoutFiles: Plugin = {
  name: 'solver-without-files',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /cadical-wasm\/dist\/cadical\.js$/ },
    handler: (code) =>
      `/*! CaDiCaL, © Armin Biere and contributors, and cadical-wasm, © David Greenspan. MIT licence. */${code}`
        .replace('new URL("cadical.wasm", import.meta.url).href', '""')
        .replace('await import("node:module")', '{}')
        .replace(/var ENVIRONMENT_IS_NODE = .*/, 'const ENVIRONMENT_IS_NODE = false;')
        .replaceAll('import.meta.url', '""'),
  },
};

const site = (): UserConfig => ({
  base: './',
  // These let the dev server's and the preview's workers share memory.
  server: { headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' } },
  // The dev server's scan does not look inside workers, and would reload the page on meeting these.
  optimizeDeps: {
    entries: ['index.html'],
    include: [
      'cadical-wasm',
      'gifenc',
      'mediabunny',
      'minisearch',
      '@tanstack/react-virtual',
      'uqr',
      'uplot',
      'pako',
      '@zip.js/zip.js/lib/zip-core-custom.js',
      'chardet',
      '@noble/hashes/sha2.js',
    ],
  },
  plugins: [
    react(),
    solverWithoutFiles,
    classicChunks(),
    unlinkedManifest,
    VitePWA({
      injectRegister: false,
      manifest: false,
      strategies: 'injectManifest',
      srcDir: 'src/site/offline',
      filename: 'sw.ts',
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['*.{html,js,css,svg,png,webmanifest}'],
        // The service worker stores the solver only once it has been used.
        globIgnores: ['solver-wasm-*.js'],
        // With no assets folder the plugin would take every file for hashed, and never replace index.html.
        dontCacheBustURLsMatching: /-[\w-]{7,8}\.(?:js|css)$/,
      },
    }),
  ],
  build: { assetsDir: '', cssCodeSplit: false },
});

const FOR_WORKERS: UserConfig = {
  plugins: [solverWithoutFiles],
  publicDir: false,
  // zip.js asks for its own address, which a classic script cannot, and needs it only for workers that we turn off.
  define: { 'import.meta': '{}' },
};

const featureEntries = () =>
  Object.fromEntries(
    readdirSync('src/api/features').map((file) => [`feature-${file.replace('.ts', '')}`, `src/api/features/${file}`]),
  );

const BANNERS: Record<string, string> = {
  cli: '#!/usr/bin/env node',
  index: "'use client';",
  features: "'use client';",
};

/** A global install from a clone links to this file, so each build must leave it runnable. */
const runnableCommand: Plugin = { name: 'runnable-command', writeBundle: () => chmodSync('lib/cli.js', 0o755) };

const library = (): UserConfig => ({
  plugins: [react(), solverWithoutFiles, runnableCommand, workerScripts({ ...FOR_WORKERS, logLevel: 'warn' })],
  publicDir: false,
  build: {
    outDir: 'lib',
    emptyOutDir: false,
    minify: false,
    cssCodeSplit: true,
    license: { fileName: 'LICENSES.md' },
    lib: {
      entry: {
        index: 'src/index.ts',
        core: 'src/core.ts',
        cli: 'src/cli/main.ts',
        features: 'src/features.ts',
        // As entries these share no file with each other's own code, so a host's bundler can leave each out whole.
        canvas: 'src/api/LifeCanvas.tsx',
        studio: 'src/api/LifeStudio.tsx',
        figures: 'src/api/figures.tsx',
        ...featureEntries(),
        'first-picture': 'src/api/first-picture/first-picture.ts',
        'no-first-picture': 'src/api/first-picture/none.ts',
        styles: 'src/styles.ts',
        figure: 'src/ui/styles/figure.css',
      },
      formats: ['es'],
    },
    rolldownOptions: {
      // The icons and the virtual list are bundled: as dependencies they would have npm install React for the command line.
      external:
        /^(?:#first-picture|react|react-dom|zustand|idb|valibot|uplot|uqr|mediabunny|minisearch|commander|node:\w+|pako|@zip\.js\/zip\.js|chardet|@noble\/hashes)(?:\/|$)/,
      output: { banner: ({ name }) => BANNERS[name] ?? '' },
    },
  },
});

/** A worker as one file that a host can serve. It is built before the library, whose core carries its text. */
const worker = (entry: string, fileName: string, emptyOutDir: boolean): UserConfig => ({
  ...FOR_WORKERS,
  build: {
    outDir: 'lib',
    emptyOutDir,
    lib: { entry, formats: ['iife'], name: 'worker', fileName: () => fileName },
  },
});

const BUILDS: Record<string, () => UserConfig> = {
  worker: () => worker('src/worker/worker-entry.ts', 'worker.js', true),
  helper: () => worker('src/threads/helper-entry.ts', 'helper.js', false),
  library,
};

export default defineConfig(({ mode }) => (BUILDS[mode] ?? site)());
