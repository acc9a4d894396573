import { minifySync, type Plugin, type Rolldown } from 'vite';
import { runChunks, type Manifest } from './loader.ts';

const WORKER_ENTRY = 'src/platform/workers/worker-entry.ts';

/** Builds the page and its worker as one graph of classic scripts, so that no code is shipped twice. See `loader.ts`. */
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
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = (wanted: string) => chunks.find(({ name, isEntry }) => isEntry && name === wanted)?.fileName ?? '';
      const reach = (start: string, follow: (chunk: Rolldown.OutputChunk) => string[]) => {
        const found = new Set([start]);
        for (const name of found) for (const next of follow(bundle[name] as Rolldown.OutputChunk)) found.add(next);
        return [...found];
      };
      const manifest: Manifest = {
        page: entry('index'),
        worker: entry('worker'),
        needs: Object.fromEntries(chunks.map(({ fileName }) => [fileName, reach(fileName, ({ imports }) => imports)])),
        ofWorker: reach(entry('worker'), ({ imports, dynamicImports }) => [...imports, ...dynamicImports]),
      };
      const { code } = minifySync('loader.js', `(${String(runChunks)})(${JSON.stringify(manifest)})`);
      const loader = this.getFileName(this.emitFile({ type: 'asset', name: 'loader.js', source: code }));
      const scripts = [...manifest.needs[manifest.page], loader].map(
        (name) => `<script defer src="./${name}"></script>`,
      );
      const html = bundle['index.html'] as Rolldown.OutputAsset;
      // Anything marked `crossorigin` is refused on `file://` too.
      html.source = String(html.source)
        .replace(/<script [^>]*><\/script>/, scripts.join('\n    '))
        .replaceAll(' crossorigin', '');
    },
  },
});
