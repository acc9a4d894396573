import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Browsers refuse module scripts, and anything marked `crossorigin`, on `file://`. */
const classicScripts: Plugin = {
  name: 'classic-scripts',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler: (html) => html.replace('type="module"', 'defer').replaceAll(' crossorigin', ''),
  },
};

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
  optimizeDeps: { entries: ['index.html'], include: ['gifenc', 'uplot', 'fflate', 'chardet', 'crc-32'] },
  plugins: [
    react(),
    classicScripts,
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
        globIgnores: ['fallback-entry-*'],
        // With no assets folder the plugin would take every file for hashed, and never replace index.html.
        dontCacheBustURLsMatching: /-[\w-]{8}\.(?:js|css)$/,
      },
    }),
  ],
  worker: { format: 'iife' },
  build: {
    assetsDir: '',
    modulePreload: false,
    cssCodeSplit: false,
    rolldownOptions: { output: { format: 'iife' }, checks: { emptyImportMeta: false } },
  },
});

const library = (): UserConfig => ({
  plugins: [react()],
  publicDir: false,
  worker: { format: 'iife' },
  build: {
    outDir: 'lib',
    minify: false,
    cssCodeSplit: true,
    lib: { entry: { index: 'src/index.ts', core: 'src/core.ts', styles: 'src/ui/styles/index.css' }, formats: ['es'] },
    rolldownOptions: {
      external: /^(?:react|react-dom|zustand|idb|valibot|uplot|lucide-react|fflate|chardet|crc-32)(?:\/|$)/,
      output: { banner: ({ name }) => (name === 'index' ? "'use client';" : '') },
    },
  },
});

/** Built alone, so that it is one file that a host can serve as it is. */
const worker = (): UserConfig => ({
  publicDir: false,
  build: {
    outDir: 'lib',
    emptyOutDir: false,
    lib: { entry: 'src/platform/worker-entry.ts', formats: ['iife'], name: 'worker', fileName: () => 'worker.js' },
  },
});

export default defineConfig(({ mode }) => (mode === 'library' ? library() : mode === 'worker' ? worker() : site()));
