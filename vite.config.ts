import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { classicChunks } from './src/site/chunks/plugin.ts';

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

const site = (): UserConfig => ({
  base: './',
  // The dev server's scan does not look inside workers, and would reload the page on meeting these.
  optimizeDeps: {
    entries: ['index.html'],
    include: [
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
        // With no assets folder the plugin would take every file for hashed, and never replace index.html.
        dontCacheBustURLsMatching: /-[\w-]{8}\.(?:js|css)$/,
      },
    }),
  ],
  build: { assetsDir: '', cssCodeSplit: false },
});

const library = (): UserConfig => ({
  plugins: [react()],
  publicDir: false,
  build: {
    outDir: 'lib',
    emptyOutDir: false,
    minify: false,
    cssCodeSplit: true,
    lib: {
      entry: {
        index: 'src/index.ts',
        core: 'src/core.ts',
        // As entries these two share no file with each other's code, so a host's bundler can leave one out whole.
        studio: 'src/api/LifeCanvas.tsx',
        figures: 'src/api/figures.tsx',
        styles: 'src/styles.ts',
        figure: 'src/ui/styles/figure.css',
      },
      formats: ['es'],
    },
    rolldownOptions: {
      external:
        /^(?:react|react-dom|zustand|idb|valibot|uplot|uqr|mediabunny|minisearch|@tanstack\/react-virtual|lucide-react|pako|@zip\.js\/zip\.js|chardet|@noble\/hashes)(?:\/|$)/,
      output: { banner: ({ name }) => (['index', 'studio', 'figures'].includes(name) ? "'use client';" : '') },
    },
  },
});

/** The worker is built alone, as one file that a host can serve, and before the library, which carries its text. */
const worker = (): UserConfig => ({
  publicDir: false,
  // zip.js asks for its own address, which a classic script cannot, and needs it only for workers that we turn off.
  define: { 'import.meta': '{}' },
  build: {
    outDir: 'lib',
    lib: {
      entry: 'src/worker/worker-entry.ts',
      formats: ['iife'],
      name: 'worker',
      fileName: () => 'worker.js',
    },
  },
});

export default defineConfig(({ mode }) => (mode === 'library' ? library() : mode === 'worker' ? worker() : site()));
