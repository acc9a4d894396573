// Builds the site as a release of its own: node build-release.mjs NAME FOLDER [early]
// With `early` it gets the service worker of release f943350, which never replaces index.html.
import { build, loadConfigFromFile } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const [name, outDir, early] = process.argv.slice(2);
const { config } = await loadConfigFromFile({ command: 'build', mode: 'production' });

/** Gives the page and the worker new contents, and so new file names. */
const marked = () => ({
  name: 'mark-release',
  transform: (code, id) => (/(?:main\.tsx|-entry\.ts)$/.test(id) ? `${code};globalThis.release = '${name}';` : null),
});

const earlyWorker = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ['*.{html,js,css,svg,png,webmanifest}'],
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
    navigateFallback: null,
    clientsClaim: true,
  },
});
const withoutWorker = config.plugins.flat().filter((plugin) => !plugin.name.startsWith('vite-plugin-pwa'));

await build({
  ...config,
  configFile: false,
  logLevel: 'error',
  plugins: [marked(), ...(early ? [withoutWorker, earlyWorker] : config.plugins)],
  build: { ...config.build, outDir, emptyOutDir: true },
});
