// The library carries its workers as text, so that they need nothing from a host's bundler or server. The text comes in
// parts, so that a host's bundle has the tasks of only those features that it uses.
import { resolve } from 'node:path';
import { build, minifySync, normalizePath, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { CLASSIC_OUTPUT, classicScripts, reachableFrom, WORKER_ENTRY } from './classic-chunks.ts';
import { runChunks, type ChunkManifest } from './loader.ts';

const QUERY = '?scripts';
const SCRIPT_PREFIX = '\0worker-script:';
const FEATURE_TASKS = /\/features\/\w+\/tasks\.ts$/;

async function buildChunks(config: InlineConfig): Promise<Map<string, Rolldown.OutputChunk>> {
  const built = await build({
    ...config,
    configFile: false,
    plugins: [config.plugins, classicScripts],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: WORKER_ENTRY,
        output: { ...CLASSIC_OUTPUT, entryFileNames: 'worker.js', chunkFileNames: 'worker-[hash].js' },
      },
    },
  });
  const chunks = (built as Rolldown.RolldownOutput).output.filter((file) => file.type === 'chunk');
  return new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
}

/**
 * Makes a module that is imported with `?scripts` give a list of scripts. For the worker's entry they are all that a worker needs, and end
 * by starting it. For a feature's `tasks.ts` they are what those tasks need besides, and go before the others.
 */
export function workerScripts(config: InlineConfig): Plugin {
  let chunks = new Map<string, Rolldown.OutputChunk>();

  function chunkFrom(path: string): string {
    const found = [...chunks].find(([, { moduleIds }]) => moduleIds.includes(normalizePath(resolve(path))));
    if (!found) throw new Error(`The worker does not use ${path}.`);
    return found[0];
  }

  const isFeatureTasks = (name: string) => chunks.get(name)?.moduleIds.some((id) => FEATURE_TASKS.test(id));

  const chunksNeededBy = (path: string) =>
    reachableFrom(chunkFrom(path), (name) => {
      const { imports = [], dynamicImports = [] } = chunks.get(name) ?? {};
      return [...imports, ...dynamicImports.filter((imported) => !isFeatureTasks(imported))];
    });

  function startScript(): string {
    const manifest: ChunkManifest = {
      pageEntry: '',
      workerEntry: chunkFrom(WORKER_ENTRY),
      imports: Object.fromEntries([...chunks].map(([name, { imports }]) => [name, imports])),
      workerChunks: [],
    };
    return minifySync('loader.js', `(${String(runChunks)})(${JSON.stringify(manifest)})`).code;
  }

  function listModule(path: string): string {
    const common = chunksNeededBy(WORKER_ENTRY);
    if (!FEATURE_TASKS.test(path)) {
      const scripts = [...common.map((name) => chunks.get(name)?.code), startScript()];
      return `export default ${JSON.stringify(scripts)};`;
    }
    // Each script is a module of its own here, since two features may need the same one.
    const own = chunksNeededBy(path).filter((name) => !common.includes(name));
    const imports = own.map((name, index) => `import script${index} from ${JSON.stringify(SCRIPT_PREFIX + name)};`);
    return `${imports.join('\n')}\nexport default [${own.map((_, index) => `script${index}`).join()}];`;
  }

  return {
    name: 'worker-scripts',
    enforce: 'pre',
    async buildStart() {
      chunks = await buildChunks(config);
    },
    resolveId: (id) => (id.startsWith(SCRIPT_PREFIX) ? id : null),
    load(id) {
      if (id.endsWith(QUERY)) return listModule(id.slice(0, -QUERY.length));
      if (!id.startsWith(SCRIPT_PREFIX)) return null;
      return `export default ${JSON.stringify(chunks.get(id.slice(SCRIPT_PREFIX.length))?.code)};`;
    },
  };
}
