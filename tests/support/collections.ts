// Made-up collections, and the Library of a headless editor.
import { zipSync } from 'fflate';
import { library } from '../../src/features/library/manifest.ts';
import { isUnmeasured } from '../../src/features/library/model/collections/measuring.ts';
import { rleOf } from './exports.ts';

export const zipOf = (files, name = 'all.zip') =>
  new File([zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])))], name);

/** Rows of 2 cells and more, each a pattern of its own. */
export const rowFiles = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, i) => [`row${i + 2}.rle`, `#N Row ${i + 2}\nx = 0, y = 0\n${i + 2}o!`]),
  );

/** One pattern in the four formats, named as LifeWiki's archive names them. */
export function fourFormats(stem, points, name, finder, note) {
  const side = 1 + Math.max(...points.flatMap(({ x, y }) => [x, y]));
  const rows = (alive) =>
    Array.from({ length: side }, (_, y) =>
      Array.from({ length: side }, (__, x) => (points.some((cell) => cell.x === x && cell.y === y) ? alive : '.')).join(
        '',
      ),
    ).join('\n');
  return {
    [`${stem}.rle`]: rleOf(points, 'B3/S23', `#N ${name}\n#O ${finder}\n#C ${note}\n`),
    [`${stem}.cells`]: `!Name: ${name}\n!Author: ${finder}\n${rows('O')}\n`,
    [`${stem}_105.lif`]: `#Life 1.05\n#D Name: ${name}\n#N\n#P -3 -3\n${rows('*')}\n`,
    [`${stem}_106.lif`]: `#Life 1.06\n${points.map(({ x, y }) => `${x - 7} ${y + 2}`).join('\n')}\n`,
  };
}

/** The Library, once it has loaded what is stored. */
export async function libraryOf(tab) {
  const started = await tab.with(library, (contributions) => contributions.library);
  await tab.do(() => started.collections.whenLoaded());
  return started;
}

export const collectionsIn = async (tab) => (await libraryOf(tab)).collections.state.getState().all;

export async function cardsIn(tab) {
  return (await collectionsIn(tab)).flatMap(({ batches }) => batches.flat());
}

export async function untilMeasured(tab) {
  while ((await cardsIn(tab)).some(isUnmeasured)) await tab.settle();
}

export const openFiles = (tab, ...files) => tab.withFiles((started) => started.openFiles(files));

/** The items that the dialog would show now. */
export async function shownIn(tab) {
  const { browsing } = await libraryOf(tab);
  return browsing.listFor(browsing.state.getState()).items;
}

export const namesIn = (items) => items.map(({ name }) => name);
