import { minifySync, type Plugin, type Rolldown } from 'vite';
import { runChunks, type ChunkManifest } from './loader.ts';

const WORKER_ENTRY = 'src/worker/worker-entry.ts';

function reachableFrom(start: string, importsOf: (name: string) => readonly string[]): string[] {
  const found = new Set([start]);
  for (const name of found) for (const imported of importsOf(name)) found.add(imported);
  return [...found];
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

/**
 * Builds the page and its worker as one graph of classic scripts, so that no code is shipped twice. See `loader.ts`.
 */
export const classicChunks = (): Plugin => ({
  name: 'classic-chunks',
  apply: 'build',
  config: () => ({
    build: {
      modulePreload: false,
      rolldownOptions: {
        input: { index: 'index.html', worker: WORKER_ENTRY },
        checks: { emptyImportMeta: false },
        output: {
          format: 'cjs',
          chunkFileNames: ({ isDynamicEntry }) => `${isDynamicEntry ? '[name]' : 'shared'}-[hash].js`,
          dynamicImportInCjs: false,
          postBanner: ({ fileName }) => `(self.lifecanvasChunks??={})["${fileName}"]=(require,exports)=>{"use strict";`,
          postFooter: '}',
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
