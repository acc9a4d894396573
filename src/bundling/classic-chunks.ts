import { minifySync, type Plugin, type Rolldown } from 'vite';
import { runChunks, type ChunkManifest } from './loader.ts';

const PAGE_ENTRY = 'index.html';
export const WORKER_ENTRY = 'src/worker/worker-entry.ts';

const EXPORT_GETTER = new RegExp(
  [
    String.raw`Object\.defineProperty\(exports, (?<name>['"][\w$]+['"]), \{`,
    'enumerable: true,',
    String.raw`get: function \(\) \{ return (?<value>[\w$]+); \}`,
    String.raw`\}\);`,
  ]
    .join(' ')
    .replaceAll(' ', String.raw`\s*`),
  'g',
);

export function reachableFrom(start: string, importsOf: (name: string) => readonly string[]): string[] {
  const found = new Set([start]);
  for (const name of found) for (const imported of importsOf(name)) found.add(imported);
  return [...found];
}

/**
 * Left alone, the bundler cuts the first load into a chunk for each set of features that share some of it, and small
 * files compress badly. This keeps it to three: the page's own, the simulation's, and what both use.
 */
function firstLoadChunkOf(id: string, context: Rolldown.ChunkingContext): string | null {
  const leadsTo = (entry: string, isStatic: boolean) =>
    reachableFrom(id, (name) => {
      const module = context.getModuleInfo(name);
      return module ? [...module.importers, ...(isStatic ? [] : module.dynamicImporters)] : [];
    }).some((importer) => importer !== id && importer.endsWith(entry));
  if (leadsTo(PAGE_ENTRY, true)) return leadsTo(WORKER_ENTRY, false) ? 'shared' : 'page';
  return leadsTo(WORKER_ENTRY, true) ? 'simulation' : null;
}

function manifestOf(bundle: Rolldown.OutputBundle): ChunkManifest {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const entryFile = (wanted: string) => chunks.find(({ name, isEntry }) => isEntry && name === wanted)?.fileName ?? '';
  const allImportsOf = (name: string) => {
    const { imports, dynamicImports } = bundle[name] as Rolldown.OutputChunk;
    return [...imports, ...dynamicImports];
  };
  return {
    pageEntry: entryFile('index'),
    workerEntry: entryFile('worker'),
    imports: Object.fromEntries(chunks.map(({ fileName, imports }) => [fileName, imports])),
    workerChunks: reachableFrom(entryFile('worker'), allImportsOf),
  };
}

/** Makes each chunk a classic script for `loader.ts`, together with `classicScripts`. */
export const CLASSIC_OUTPUT: Rolldown.OutputOptions = {
  format: 'cjs',
  dynamicImportInCjs: false,
  postBanner: ({ fileName }) => `(self.lifecanvasChunks??={})["${fileName}"]=(require,exports)=>{"use strict";`,
  postFooter: '}',
};

export const classicScripts: Plugin = {
  name: 'classic-scripts',
  apply: 'build',
  load: {
    order: 'pre',
    // Vite wraps each dynamic import in code that preloads its chunks, which the loader does itself.
    filter: { id: /vite\/preload-helper\.js$/ },
    handler: () => 'export const __vitePreload = (load) => load();',
  },
  // No export changes once its chunk has run, and a plain property is shorter than a getter and faster to read.
  renderChunk: (code) => code.replaceAll(EXPORT_GETTER, 'exports[$<name>] = $<value>;'),
};

/**
 * Builds the page and its worker as one graph of classic scripts, so that no code is shipped twice. See `loader.ts`.
 */
export const classicChunks = (): Plugin => ({
  ...classicScripts,
  name: 'classic-chunks',
  config: () => ({
    build: {
      modulePreload: false,
      rolldownOptions: {
        input: { index: PAGE_ENTRY, worker: WORKER_ENTRY },
        checks: { emptyImportMeta: false },
        output: {
          ...CLASSIC_OUTPUT,
          // The first load names every chunk up to three times, and a hash does not compress.
          chunkFileNames: ({ isDynamicEntry, name }) =>
            `${isDynamicEntry || ['page', 'simulation'].includes(name) ? '[name]' : 'shared'}-[hash:7].js`,
          codeSplitting: { groups: [{ name: firstLoadChunkOf, includeDependenciesRecursively: false }] },
        },
      },
    },
  }),
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const manifest = manifestOf(bundle);
      const { code } = minifySync('loader.js', `(${String(runChunks)})(${JSON.stringify(manifest)})`);
      const loader = this.getFileName(this.emitFile({ type: 'asset', name: 'loader.js', source: code }));
      const pageChunks = reachableFrom(manifest.pageEntry, (name) => manifest.imports[name]);
      const scripts = [...pageChunks, loader].map((name) => `<script defer src="./${name}"></script>`);
      const html = bundle['index.html'] as Rolldown.OutputAsset;
      // Anything marked `crossorigin` is refused on `file://` too.
      html.source = String(html.source)
        .replace(/<script [^>]*><\/script>/, scripts.join('\n    '))
        .replaceAll(' crossorigin', '');
    },
  },
});
