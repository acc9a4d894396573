import { GifReader } from 'omggif';
import { expect, test, vi } from 'vitest';
import { updateAnnotations } from '../../src/features/annotations/model/update-annotations.ts';
import { makeGif } from '../../src/features/export/model/make-gif.ts';
import { MAX_SPEED } from '../../src/editor/state/settings.ts';
import { key, naiveRun, sorted } from '../support/naive.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const CELL_PX = 12;
const SIDE = 10;
const GREYS = Array.from({ length: 256 }, (_, value) => [value, value, value]);

const SCREEN = { colouring: { mode: 'flat', remembered: null, palette: GREYS }, drawAnnotations: () => null };

/** A small board with a row of cells. Three make a blinker, and five change for six generations. */
async function boardWithRow(length: number) {
  const tab = await TestEditor.blank({ columns: SIDE, rows: SIDE });
  await tab.drawRow(2, 1 + length, 4);
  return tab;
}

async function gifOf(tab, selection = null) {
  const { bytes, description } = await tab.do((editor) =>
    makeGif(editor, SCREEN, selection, new AbortController().signal),
  );
  const gif = new GifReader(bytes);
  const hundredths = Array.from({ length: gif.numFrames() }, (_, frame) => gif.frameInfo(frame).delay);
  const framesASecond = (100 * hundredths.length) / hundredths.reduce((sum, delay) => sum + delay);
  return { gif, description, hundredths, framesASecond };
}

function cellsIn(gif: GifReader, frame: number): string[] {
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  gif.decodeAndBlitFrameRGBA(frame, pixels);
  const cells = [];
  for (let y = 0; y < SIDE; y++)
    for (let x = 0; x < SIDE; x++) if (pixels[(y * gif.width + x) * CELL_PX * 4] > 0) cells.push(key(x, y));
  return sorted(cells);
}

test('at every speed, the shortest loop plays at the pace that the dialog states', async () => {
  const tab = await boardWithRow(3);
  for (let speed = 1; speed <= MAX_SPEED; speed++) {
    tab.editor.settings.setState({ speed });
    const { gif, description, hundredths, framesASecond } = await gifOf(tab, { x: 2, y: 4, width: 3, height: 1 });
    const pace = Math.min(speed, 50);
    expect([Math.round(framesASecond), hundredths.length % 2, gif.loopCount()]).toEqual([pace, 0, 0]);
    expect(Math.min(...hundredths)).toBeGreaterThanOrEqual(2);
    expect(description).toContain(`It plays at ${pace} generation`);
    expect(description.includes('slower than the board')).toBe(speed > 50);
  }
});

test('the stated pace counts the generations in a step, which a selected oscillator does not take', async () => {
  const tab = await boardWithRow(3);
  await tab.key(']', ']');
  expect((await gifOf(tab)).description).toContain('48 generations a second');
  expect((await gifOf(tab, { x: 2, y: 4, width: 3, height: 1 })).description).toContain('12 generations a second');
});

test.each([
  [{ stop: 5 }, [0, 1, 2, 3, 4, 5], 'once'],
  [{ stop: 5, step: 2 }, [0, 2, 4, 5], 'once'],
  [{ stop: 5, loop: 6, step: 2 }, [0, 2, 4, 5], 'once'],
  [{ stop: 4, loop: 4 }, [0, 1, 2, 3], 'for ever'],
  [{ loop: 4 }, [0, 1, 2, 3], 'for ever'],
])('a run with %j shows the generations %j, %s', async (annotations, generations, plays) => {
  const tab = await boardWithRow(5);
  const start = new Set(await tab.cells());
  await tab.do((editor) => updateAnnotations(editor, { ...annotations, speed: 40 }));
  await tab.do(() => vi.dynamicImportSettled());
  const { gif, description, hundredths, framesASecond } = await gifOf(tab);
  const { rule, board } = tab.ui.info;
  expect(hundredths.map((_, frame) => cellsIn(gif, frame))).toEqual(
    generations.map((generation) => sorted(naiveRun(start, rule, board, generation))),
  );
  // A file without a count of loops is played once.
  expect([gif.loopCount(), framesASecond]).toEqual([plays === 'once' ? null : 0, 40]);
  expect(/plays once.*rests at generation 5/.test(description)).toBe(plays === 'once');
});
