// Builds the site as a release of its own: node build-release.mjs NAME FOLDER
import { build, loadConfigFromFile } from 'vite';

const [name, outDir] = process.argv.slice(2);
const { config } = await loadConfigFromFile({ command: 'build', mode: 'production' });

/** Gives the page and the worker new contents, and so new file names. */
const marked = () => ({
  name: 'mark-release',
  transform: (code, id) => (/(?:main\.tsx|-entry\.ts)$/.test(id) ? `${code};globalThis.release = '${name}';` : null),
});

await build({
  ...config,
  configFile: false,
  logLevel: 'error',
  plugins: [marked(), ...config.plugins],
  build: { ...config.build, outDir, emptyOutDir: true },
});
