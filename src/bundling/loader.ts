// Browsers refuse modules on `file://`, and classic scripts cannot import. So the built site is CommonJS chunks, each a
// classic script that leaves a function in `lifecanvasChunks`, and this loader runs them: on the page and in every worker.
type Chunk = (require: (path: string) => unknown, exports: object) => void;

/** Chunks are named by their files. */
export interface ChunkManifest {
  readonly pageEntry: string;
  readonly workerEntry: string;
  /** For each chunk, the chunks that it imports statically. */
  readonly imports: Readonly<Record<string, readonly string[]>>;
  /** Every chunk that a worker may come to need. */
  readonly workerChunks: readonly string[];
}

declare global {
  var lifecanvasChunks: Record<string, Chunk> | undefined;
  var lifecanvasWorker: () => Promise<Worker>;
}

/** This function is shipped as its own source text, so it may use nothing outside itself. */
export function runChunks(manifest: ChunkManifest): void {
  globalThis.lifecanvasChunks ??= {};
  const chunks = globalThis.lifecanvasChunks;
  const exportsByName: Record<string, object> = {};
  // A worker has no document, so this is undefined there.
  const loaderUrl = (globalThis.document?.currentScript as HTMLScriptElement | undefined)?.src;

  function withImports(name: string): string[] {
    const found = new Set([name]);
    for (const importer of found) for (const imported of manifest.imports[importer]) found.add(imported);
    return [...found];
  }

  const notLoaded = (name: string) => new Error(`${name} did not load. Check the connection.`);

  let failures = 0;
  /** In Firefox, `importScripts` never returns if the service worker takes over the page meanwhile. */
  async function fetchInWorker(name: string): Promise<void> {
    // A browser may remember that an import failed, so later ones have another address.
    await import(failures === 0 ? `./${name}` : `./${name}?${failures}`).catch(() => {
      failures++;
      throw notLoaded(name);
    });
  }

  async function fetchChunk(name: string): Promise<void> {
    if (!loaderUrl) return fetchInWorker(name);
    await new Promise((resolve, reject) => {
      const script = document.createElement('script');
      script.src = new URL(name, loaderUrl).href;
      script.addEventListener('load', resolve);
      script.addEventListener('error', () => reject(notLoaded(name)));
      document.head.append(script);
    });
  }

  const notFetched = (names: readonly string[]) => names.filter((name) => !chunks[name]);

  /**
   * Returns a promise if chunks must be fetched first. Only a dynamic import can ask for those, and it accepts a
   * promise.
   */
  function require(path: string): unknown {
    const name = path.replace('./', '');
    if (exportsByName[name]) return exportsByName[name];
    const missing = notFetched(withImports(name));
    if (missing.length > 0) return Promise.all(missing.map(fetchChunk)).then(() => require(name));
    exportsByName[name] = {};
    chunks[name](require, exportsByName[name]);
    // Inner loops read exports. A copy that is made whole is as fast as a local, however many it has.
    exportsByName[name] = { ...exportsByName[name] };
    return exportsByName[name];
  }

  globalThis.lifecanvasWorker = async () => {
    if (location.protocol !== 'file:') return new Worker(loaderUrl ?? '');
    // On `file://` a worker can load no file, so the page loads its chunks and gives it their text.
    await Promise.all(notFetched(manifest.workerChunks).map(fetchChunk));
    const texts = manifest.workerChunks.map((name) => `"${name}":${String(chunks[name])}`);
    const source = `URL.revokeObjectURL(location.href);self.lifecanvasChunks={${texts.join()}};`;
    const start = `(${String(runChunks)})(${JSON.stringify(manifest)})`;
    return new Worker(URL.createObjectURL(new Blob([source, start], { type: 'text/javascript' })));
  };

  const started = require(loaderUrl ? manifest.pageEntry : manifest.workerEntry);
  // A rejection in a worker reaches nobody, and the page would wait for ever.
  if (!loaderUrl) Promise.resolve(started).catch(() => self.postMessage({ type: 'unready' }));
}
