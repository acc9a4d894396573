import { minifySync, type Plugin, type Rolldown } from 'vite';
import { runChunks, type Manifest } from './loader.ts';

const WORKER_ENTRY = 'src/worker/entry.ts';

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
      const names = chunks.map(({ fileName }) => fileName).sort();
      const needsOf = (name: string) => reach(name, ({ imports }) => imports);
      const placeOf = (name: string) => names.indexOf(name);
      const nearest = (all: string[]) =>
        all.filter((name) => !all.some((other) => needsOf(other).includes(name) && !needsOf(name).includes(other)));
      const manifest: Manifest = {
        names,
        page: placeOf(entry('index')),
        worker: placeOf(entry('worker')),
        imports: names.map((name) => nearest((bundle[name] as Rolldown.OutputChunk).imports).map(placeOf)),
        ofWorker: reach(entry('worker'), ({ imports, dynamicImports }) => [...imports, ...dynamicImports]).map(placeOf),
      };
      const { code } = minifySync('loader.js', `(${String(runChunks)})(${JSON.stringify(manifest)})`);
      const loader = this.getFileName(this.emitFile({ type: 'asset', name: 'loader.js', source: code }));
      const scripts = [...needsOf(entry('index')), loader].map((name) => `<script defer src="./${name}"></script>`);
      const html = bundle['index.html'] as Rolldown.OutputAsset;
      // Anything marked `crossorigin` is refused on `file://` too.
      html.source = String(html.source)
        .replace(/<script [^>]*><\/script>/, scripts.join('\n    '))
        .replaceAll(' crossorigin', '');
    },
  },
});
