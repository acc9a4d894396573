import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize, sep } from 'node:path';
import { expect, test } from 'vitest';

const CORE = ['life', 'formats', 'analysis'];
const WORKBOX = ['workbox-core', 'workbox-precaching', 'workbox-routing'];
/** What each folder may import beside itself: folders, single files and packages. */
const ALLOWED = {
  life: [],
  formats: ['life', 'valibot', 'fflate', 'chardet', 'crc-32'],
  analysis: ['life', 'formats'],
  simulation: CORE,
  tasks: [...CORE, 'simulation', 'gifenc'],
  editor: [...CORE, 'simulation/protocol.ts', 'valibot', 'zustand/vanilla'],
  canvas: ['editor', 'life', 'analysis/patch.ts', 'simulation/protocol.ts'],
  platform: [
    'simulation',
    'tasks',
    'life',
    'formats',
    'editor/services.ts',
    'editor/persistence/opening.ts',
    'idb',
    'valibot',
    'uplot',
    ...WORKBOX,
  ],
  ui: [...CORE, 'editor', 'canvas', 'platform', 'simulation/protocol.ts', 'react', 'zustand', 'lucide-react', 'uplot'],
};

const filesIn = (folder) =>
  readdirSync(join('src', folder), { recursive: true })
    .map((name) => join(folder, String(name)))
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => ({ path, text: readFileSync(join('src', path), 'utf8') }));

test.each(Object.entries(ALLOWED))('%s imports only what it may', (folder, allowed) => {
  const imports = filesIn(folder).flatMap(({ path, text }) =>
    [...text.matchAll(/(?:from |import\(|^import )'([^']+)'/gm)].map(([, target]) => ({
      path,
      target: target.startsWith('.') ? normalize(join(dirname(path), target)).replaceAll(sep, '/') : target,
    })),
  );
  expect(imports.length).toBeGreaterThan(0);
  expect(
    imports.filter(
      ({ target }) => ![folder, ...allowed].some((name) => target === name || target.startsWith(`${name}/`)),
    ),
  ).toEqual([]);
});

test.each([...CORE, 'simulation', 'editor'])('%s does not touch the DOM', (folder) => {
  const dom =
    /(?<![-\w])(?:document|window|navigator|location|localStorage|sessionStorage|indexedDB)\.\w|\bHTML\w*Element\b|requestAnimationFrame/;
  expect(
    filesIn(folder)
      .filter(({ text }) => dom.test(text))
      .map(({ path }) => path),
  ).toEqual([]);
});
