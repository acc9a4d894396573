// Browsers refuse modules on `file://`, and classic scripts cannot import. So the built site is CommonJS chunks, each a
// classic script that leaves a function in `lifecanvasChunks`, and this runs them: on the page and in every worker.
type Chunk = (require: (path: string) => unknown, exports: object) => void;

export interface Manifest {
  /** Everything else names a chunk by its place here, since a hash does not compress. */
  readonly names: readonly string[];
  readonly page: number;
  readonly worker: number;
  /** For each chunk, those that it imports, apart from any that those import in turn. */
  readonly imports: readonly (readonly number[])[];
  /** All that a worker may come to need. */
  readonly ofWorker: readonly number[];
}

declare global {
  var lifecanvasChunks: Record<string, Chunk> | undefined;
  var lifecanvasWorker: () => Promise<Worker>;
  function importScripts(url: string): void;
}

/** It is shipped as its own source text, so it may use nothing outside itself. */
export function runChunks(manifest: Manifest): void {
  const chunks = (globalThis.lifecanvasChunks ??= {});
  const exported: Record<string, object> = {};
  const ownUrl = (globalThis.document?.currentScript as HTMLScriptElement | undefined)?.src;

  const { names, imports } = manifest;
  const ofWorker = manifest.ofWorker.map((place) => names[place]);

  /** A chunk with all that it needs before it can run. */
  function needsOf(name: string): string[] {
    const found = new Set([names.indexOf(name)]);
    for (const place of found) for (const next of imports[place]) found.add(next);
    return Array.from(found, (place) => names[place]);
  }

  async function fetchChunk(name: string): Promise<void> {
    if (!ownUrl) return importScripts(name);
    await new Promise((onload, reject) => {
      const onerror = () => reject(new Error(`${name} did not load. Check the connection.`));
      document.head.append(
        Object.assign(document.createElement('script'), { src: new URL(name, ownUrl), onload, onerror }),
      );
    });
  }

  const fetchAll = (wanted: readonly string[]) => Promise.all(wanted.filter((name) => !chunks[name]).map(fetchChunk));

  /** Only a dynamic import can ask for a chunk that is not here, and that takes a promise as well. */
  function require(path: string): unknown {
    const name = path.replace('./', '');
    if (exported[name]) return exported[name];
    if (needsOf(name).some((need) => !chunks[need])) return fetchAll(needsOf(name)).then(() => require(name));
    chunks[name](require, (exported[name] = {}));
    // Exports are getters, and inner loops read them. A plain copy is as fast as a local.
    return (exported[name] = { ...exported[name] });
  }

  globalThis.lifecanvasWorker = async () => {
    if (location.protocol !== 'file:') return new Worker(ownUrl ?? '');
    // There a worker can load no file, so it is given the text of what the page has loaded for it.
    await fetchAll(ofWorker);
    const texts = ofWorker.map((name) => `"${name}":${String(chunks[name])}`);
    const source = `URL.revokeObjectURL(location.href);self.lifecanvasChunks={${texts.join()}};`;
    const start = `(${String(runChunks)})(${JSON.stringify(manifest)})`;
    return new Worker(URL.createObjectURL(new Blob([source, start], { type: 'text/javascript' })));
  };
  const started = require(names[ownUrl ? manifest.page : manifest.worker]);
  // A rejection in a worker reaches nobody, and the page would wait for ever.
  if (!ownUrl) Promise.resolve(started).catch(() => self.postMessage({ type: 'unready' }));
}
