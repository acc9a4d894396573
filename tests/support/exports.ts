// Plans exports on the headless editor, and reads the cells out of their pictures.
import { planAnimation } from '../../src/features/export/model/animation.ts';
import { DEFAULT_OPTIONS } from '../../src/features/export/model/options.ts';
import { picturesOf } from '../../src/features/export/model/shots.ts';
import { readSource } from '../../src/features/export/model/source.ts';
import { key, naiveRun, pointsIn, setOf, sorted } from './naive.ts';

export const measureText = (text, fontPx) => text.length * fontPx * 0.55;

/** Runs `work(context, options)` on the board as it is, as the dialog does. */
export function withExport(tab, options, work) {
  return tab.do(async (editor) => {
    const source = await readSource(editor);
    return editor.tasks
      .of('export')
      .runQuietly('Exporting', new AbortController().signal, (call) =>
        work({ source, call, measureText }, { ...DEFAULT_OPTIONS, ...options }),
      );
  });
}

export const planOf = (tab, options = {}) => withExport(tab, options, planAnimation);

/** The plan of a video or a GIF, with the `pictures` of all its frames. */
export const filmOf = (tab, options = {}) =>
  withExport(tab, options, async (context, all) => {
    const plan = await planAnimation(context, all);
    const pictures = [];
    for await (const { picture } of picturesOf(context, plan.frames.values())) pictures.push(picture);
    return { ...plan, pictures };
  });

/** The generations that a plan shows, in their order, each once however long it is shown. */
export const generationsOf = ({ frames }) =>
  frames.map(({ generation }) => Number(generation)).filter((each, i, all) => each !== all[i - 1]);

/** The value of each sample that has one, by its cell. A sample must be one cell. */
export function valuesIn({ view, values }) {
  const entries = Array.from(values, (value, i) => [
    key(view.x + (i % view.columns), view.y + Math.floor(i / view.columns)),
    value,
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value > 0));
}

export const cellsIn = ({ view, samples }) => sorted(Object.keys(valuesIn({ view, values: samples })));

const isInside = ({ x, y }, rect) => x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;

export const within = (cells, rect) => sorted(setOf(pointsIn(cells).filter((cell) => isInside(cell, rect))));

/** The cells that a camera shows wholly, on a picture of some size. */
export const seenBy = ({ x, y, scale }, { width, height }) => ({
  x: Math.ceil(x - 1e-6),
  y: Math.ceil(y - 1e-6),
  width: Math.floor(x + width / scale + 1e-6) - Math.ceil(x - 1e-6),
  height: Math.floor(y + height / scale + 1e-6) - Math.ceil(y - 1e-6),
});

/** The board's cells at every generation from now, by the naive reference. Gives the function that looks one up. */
export async function referenceRun(tab) {
  const { rule, board } = tab.ui.info;
  const first = tab.generation;
  const known = [new Set(await tab.cells())];
  return (generation) => {
    while (known.length <= Number(generation) - first) known.push(naiveRun(known.at(-1), rule, board, 1));
    return known[Number(generation) - first];
  };
}

/** RLE for some cells, which have no negative coordinates. */
export function rleOf(points, rule = 'B3/S23', comments = '') {
  const live = setOf(points);
  const width = Math.max(...points.map(({ x }) => x)) + 1;
  const height = Math.max(...points.map(({ y }) => y)) + 1;
  const rowAt = (y) => Array.from({ length: width }, (_, x) => (live.has(key(x, y)) ? 'o' : 'b')).join('');
  return `${comments}\nx = ${width}, y = ${height}, rule = ${rule}\n${Array.from({ length: height }, (_, y) => rowAt(y)).join('$\n')}!`;
}
