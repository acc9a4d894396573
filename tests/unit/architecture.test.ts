import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize, sep } from 'node:path';
import { expect, test } from 'vitest';

const CORE = ['life', 'formats', 'analysis'];
const PROTOCOLS = ['simulation/protocol.ts', 'tasks/read-types.ts', 'features/export/model'];
const CONTRACTS = ['editor/services.ts', 'editor/persistence/shelf.ts'];
const WORKBOX = ['workbox-core', 'workbox-precaching'];
/** What each folder may import beside itself: folders, single files and packages. */
const ALLOWED = {
  life: [],
  formats: ['life', 'valibot', 'pako', '@zip.js/zip.js', 'chardet'],
  analysis: ['life', 'formats', '@noble/hashes'],
  simulation: CORE,
  tasks: [...CORE, 'simulation'],
  features: [...CORE, 'simulation/protocol.ts', 'tasks', 'gifenc'],
  worker: ['life', 'simulation', 'tasks', 'rpc'],
  rpc: ['life/errors.ts'],
  editor: [...CORE, ...PROTOCOLS, 'tasks', 'features', 'rpc', 'valibot', 'zustand/vanilla'],
  canvas: ['editor', 'life', 'analysis/patch.ts', 'analysis/cell-memory.ts', 'formats/script/notes.ts', ...PROTOCOLS],
  platform: [
    ...CORE,
    ...CONTRACTS,
    'simulation',
    'worker/local-port.ts',
    'rpc',
    'idb',
    'valibot',
    '../lib/worker.js?raw',
  ],
  ui: [
    ...CORE,
    ...PROTOCOLS,
    'rpc',
    'editor',
    'canvas',
    'platform',
    'react',
    'zustand',
    'lucide-react',
    'uplot',
    'uqr',
    'valibot',
  ],
  site: ['formats', 'editor', 'platform', 'ui', 'react', 'valibot', 'vite', ...WORKBOX],
};

const slashed = (path) => normalize(path).replaceAll(sep, '/');
const FILES = readdirSync('src', { recursive: true })
  .map((name) => slashed(String(name)))
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => {
    const text = readFileSync(join('src', path), 'utf8');
    const imports = [...text.matchAll(/(?:from |import\(|^import )'([^']+)'/gm)].map(([, target]) =>
      target.startsWith('.') ? slashed(join(dirname(path), target)) : target,
    );
    return { path, text, imports };
  });
const isIn = (path, name) => path === name || path.startsWith(`${name}/`);

test('every folder has its rule', () => {
  const folders = FILES.flatMap(({ path }) => (path.includes('/') ? path.split('/')[0] : []));
  expect(new Set(folders)).toEqual(new Set(Object.keys(ALLOWED)));
});

test.each(Object.entries(ALLOWED))('%s imports only what it may', (folder, allowed) => {
  const imports = FILES.filter(({ path }) => isIn(path, folder)).flatMap(({ path, imports: targets }) =>
    targets.map((target) => ({ path, target })),
  );
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter(({ target }) => ![folder, ...allowed].some((name) => isIn(target, name)))).toEqual([]);
});

test('no file is part of an import circle, even through types or a lazy import', () => {
  const left = new Map(FILES.map(({ path, imports }) => [path, imports]));
  const isLoose = (path) =>
    !left.get(path).some((target) => left.has(target)) || ![...left.values()].some((all) => all.includes(path));
  for (let size = Infinity; left.size < size;) {
    size = left.size;
    for (const path of left.keys()) if (isLoose(path)) left.delete(path);
  }
  expect([...left.keys()]).toEqual([]);
});

test('only the open board talks to the simulation', () => {
  const callers = FILES.filter(({ path, text }) => !isIn(path, 'simulation') && /\bSimulationCalls\b/.test(text));
  expect(callers.map(({ path }) => path)).toEqual(['editor/board/open-board.ts']);
});
