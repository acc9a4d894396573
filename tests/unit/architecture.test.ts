import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize, sep } from 'node:path';
import { expect, test } from 'vitest';
import { STUDIO_FEATURES } from '../../src/features/studio.ts';
import { studioShell } from '../../src/ui/studio-shell.ts';

const CORE = ['life', 'formats', 'analysis'];
const BELOW_EDITOR = [...CORE, 'simulation/protocol.ts', 'tasks', 'rpc'];
const REACT = ['react', 'zustand', 'lucide-react'];

/** What each folder may import beside itself: folders, single files and packages. */
const ALLOWED = {
  life: [],
  formats: ['life', 'valibot', 'pako', '@zip.js/zip.js', 'chardet'],
  analysis: ['life', 'formats', '@noble/hashes', 'cadical-wasm'],
  simulation: CORE,
  tasks: [...CORE, 'simulation', 'rpc/pool.ts'],
  rpc: ['life/errors.ts'],
  threads: ['life/kernel', 'rpc/handshake.ts'],
  editor: [...BELOW_EDITOR, 'valibot', 'zustand/vanilla'],
  canvas: ['editor', 'life', 'analysis/patch.ts', 'analysis/cell-memory.ts', 'simulation/protocol.ts'],
  ui: [...BELOW_EDITOR, 'editor', 'canvas', ...REACT, 'react-dom', 'uplot'],
  features: [
    ...BELOW_EDITOR,
    'editor',
    'canvas',
    'ui',
    ...REACT,
    'valibot',
    'uqr',
    'gifenc',
    'mediabunny',
    'minisearch',
    '@tanstack/react-virtual',
    'react-dom',
  ],
  core: [...CORE, 'tasks', 'rpc', 'threads', 'features', '../lib/worker.js?raw', '../lib/helper.js?raw'],
  worker: ['life', 'simulation', 'tasks', 'rpc', 'threads'],
  platform: [
    ...CORE,
    'simulation',
    'rpc',
    'tasks/task-loaders.ts',
    'editor/services',
    'ui/device.ts',
    'worker/local-port.ts',
    'idb',
    'valibot',
  ],
  route: ['formats', 'editor/services', 'ui', 'react'],
  api: [
    ...BELOW_EDITOR,
    'editor',
    'ui',
    'features',
    'route',
    'platform',
    'simulation',
    'canvas/svg',
    '#first-picture',
    ...REACT,
    'valibot',
  ],
  site: [
    'editor',
    'ui',
    'features/studio.ts',
    'features/figure.ts',
    'route',
    'platform',
    'worker/feature-tasks.ts',
    'react',
    'workbox-core',
    'workbox-precaching',
  ],
  cli: [
    'life',
    'formats',
    'core.ts',
    'canvas/svg',
    'editor/text',
    'simulation/document/edits.ts',
    'features/create/model/lettering.ts',
    'commander',
    '../package.json',
    'node:fs',
    'node:os',
    'node:path',
    'node:stream',
    'node:util',
  ],
  bundling: ['vite', 'node:path'],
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
const filesIn = (...folders) => FILES.filter(({ path }) => folders.some((folder) => isIn(path, folder)));
const importsIn = (...folders) =>
  filesIn(...folders).flatMap(({ path, imports }) => imports.map((target) => ({ path, target })));

/** The nodes of a graph that are on a circle, or between two. The graph maps each node to those that it needs. */
function circlesIn(graph) {
  const left = new Map(graph);
  const isLoose = (node) =>
    !left.get(node).some((target) => left.has(target)) || ![...left.values()].some((all) => all.includes(node));
  for (let size = Infinity; left.size < size;) {
    size = left.size;
    for (const node of left.keys()) if (isLoose(node)) left.delete(node);
  }
  return [...left.keys()];
}

/** The folders directly inside one, each with the others that it imports. Files that are in none count as ".". */
function foldersInside(parent) {
  const folderOf = (path) => /^[^/]+\/([^/]+)\//.exec(path)?.[1] ?? '.';
  const graph = new Map(filesIn(parent).map(({ path }) => [folderOf(path), []]));
  for (const { path, target } of importsIn(parent))
    if (isIn(target, parent) && folderOf(target) !== folderOf(path)) graph.get(folderOf(path)).push(folderOf(target));
  return graph;
}

test('every folder has its rule', () => {
  const folders = FILES.flatMap(({ path }) => (path.includes('/') ? path.split('/')[0] : []));
  expect(new Set(folders)).toEqual(new Set(Object.keys(ALLOWED)));
});

test.each(Object.entries(ALLOWED))('%s imports only what it may', (folder, allowed) => {
  const imports = importsIn(folder);
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter(({ target }) => ![folder, ...allowed].some((name) => isIn(target, name)))).toEqual([]);
});

test('no file is part of an import circle, even through types or a lazy import', () => {
  expect(circlesIn(FILES.map(({ path, imports }) => [path, imports]))).toEqual([]);
});

test.each(['editor', 'features'])('the folders inside %s form no circle', (parent) => {
  const graph = foldersInside(parent);
  expect(graph.size).toBeGreaterThan(5);
  expect(circlesIn(graph)).toEqual([]);
});

test('only the open board talks to the simulation', () => {
  const callers = FILES.filter(({ path, text }) => !isIn(path, 'simulation') && /\bSimulationCalls\b/.test(text));
  expect(callers.map(({ path }) => path)).toEqual(['editor/board/open-board.ts']);
});

const SHELL = ['editor', 'canvas', 'ui'];
const FEATURES = STUDIO_FEATURES.filter((feature) => feature !== studioShell);
const matchesIn = (files, pattern) =>
  files.flatMap(({ path, text }) => Array.from(text.matchAll(pattern), ([, name]) => ({ path, name })));
const COMMAND_NAME = /(?:command="|commands\.(?:run|get)\(')(\w+)/g;

test('the editor and the shell import no feature', () => {
  expect(importsIn(...SHELL).filter(({ target }) => isIn(target, 'features'))).toEqual([]);
});

test("the editor and the shell name no feature's command, panel, dialog or tasks", () => {
  const commands = matchesIn(filesIn(...SHELL), COMMAND_NAME);
  expect(commands.length).toBeGreaterThan(20);
  expect(commands.filter(({ name }) => !(name in studioShell.commands))).toEqual([]);

  const screenKind =
    /(?:(?:panel|dialog): \{ kind: |(?:panel|dialog)\??\.kind [!=]== |togglesPanel\(|opensDialog\()'([\w-]+)/g;
  const ownKinds = ['controls', ...Object.values(studioShell.contributions).flatMap(Object.keys)];
  const screens = matchesIn(filesIn(...SHELL), screenKind);
  expect(screens.length).toBeGreaterThan(5);
  expect(screens.filter(({ name }) => !ownKinds.includes(name))).toEqual([]);

  expect(matchesIn(filesIn(...SHELL), /\.of<(typeof \w+)/g)).toEqual([]);
});

test("a feature's buttons name commands that exist", () => {
  const defined = (name) => filesIn('features', 'ui/commands').some(({ text }) => text.includes(`  ${name}: {`));
  expect(matchesIn(filesIn('features'), COMMAND_NAME).filter(({ name }) => !defined(name))).toEqual([]);
});

test("every folder of features is in the studio's list, under its own name", () => {
  const folders = [...foldersInside('features').keys()].filter((name) => name !== '.');
  expect(new Set(FEATURES.map(({ id }) => id))).toEqual(new Set(folders));
});

test('a feature uses another only through its index files and its manifests', () => {
  const featureOf = (path) => path.split('/')[1];
  const across = importsIn('features').filter(
    ({ path, target }) => isIn(target, 'features') && featureOf(target) !== featureOf(path),
  );
  expect(across.length).toBeGreaterThan(20);
  const isPublic = ({ target }) => /^features\/\w+\/(?:(?:ui\/)?index|(?:\w+-)?manifest)\.ts$/.test(target);
  expect(across.filter((each) => !isPublic(each))).toEqual([]);
});

test('on the page, only a manifest loads code on demand', () => {
  const lazy = filesIn(...SHELL, 'features', 'api').filter(({ text }) => text.includes('import('));
  // The chart is no feature: it decorates the timeline, and a figure may ask for it as a prop.
  expect(lazy.map(({ path }) => path).filter((path) => !path.endsWith('manifest.ts'))).toEqual([
    'ui/parts/Timeline.tsx',
    'ui/parts/chart.ts',
  ]);
});

test('no two types have the same name', () => {
  // AssemblyScript is compiled apart, and declares the kernels' global types a second time.
  const typeScript = FILES.filter(({ path }) => !isIn(path, 'life/kernel/wasm'));
  const types = matchesIn(typeScript, /^(?:export )?(?:interface|type|class) (\w+)/gm);
  expect(types.length).toBeGreaterThan(100);
  expect(types.filter((type) => types.some((other) => other !== type && other.name === type.name))).toEqual([]);
});
