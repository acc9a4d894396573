import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { updateToolState } from '../../src/features/annotations/model/edit-marks.ts';
import { updateAnnotations } from '../../src/features/annotations/model/update-annotations.ts';
import { trackShip } from '../../src/features/annotations/model/set-camera.ts';
import { iframeFor, reactFor } from '../../src/features/share/model/sharing.ts';
import { textOf } from '../../src/editor/exchange/writing.ts';
import { noteOf } from '../../src/formats/script/notes.ts';
import { encodeBoard } from '../../src/formats/stored/saved-board.ts';
import { GLIDER, sceneOf } from '../support/life.ts';
import { cornerOf, naiveViewer, scriptWordsIn } from '../support/naive-viewer.ts';
import { savePattern } from '../../src/features/share/model/saving.ts';
import { row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const LABEL = { kind: 'label', x: 20, y: 10, text: 'Here' };
const ARROW = { kind: 'arrow', from: { x: 5, y: 20 }, to: { x: 12, y: 25 } };
const BOX = { kind: 'box', x: 30, y: 20, width: 5, height: 4 };
const pick = (tab, kind) => tab.withAnnotator((editor) => updateToolState(editor, { kind, chosen: null }));

async function annotated(options?, pointer?) {
  const tab = await TestEditor.blank(options);
  await tab.drawRow(3, 5, 3);
  await tab.key('a');
  await tab.drag([[20, 10]], pointer);
  await tab.type('Here');
  await pick(tab, 'arrow');
  await tab.drag(
    [
      [5, 20],
      [12, 25],
    ],
    pointer,
  );
  await pick(tab, 'box');
  await tab.drag(
    [
      [34, 23],
      [30, 20],
    ],
    pointer,
  );
  return tab;
}

describe.each(['mouse', 'touch'])('by %s', (kind) => {
  test('marks are placed, moved and stretched, each as one undo step, and no cell changes', async () => {
    const tab = await annotated({}, { kind });
    await tab.drag(
      [
        [34.5, 23.5],
        [36, 24],
        [38.5, 26.5],
      ],
      { kind },
    );
    await tab.drag(
      [
        [8.5, 22.5],
        [10.5, 21.5],
      ],
      { kind },
    );
    await tab.drag(
      [
        [20, 10],
        [22, 15],
      ],
      { kind },
    );
    const moved = [
      { ...LABEL, x: 22, y: 15 },
      { ...ARROW, from: { x: 7, y: 19 }, to: { x: 14, y: 24 } },
      { ...BOX, width: 9, height: 7 },
    ];
    expect([tab.marks, await tab.cells()]).toEqual([moved, row(3, 5, 3)]);
    await tab.key('Mod+z', 'Mod+z', 'Mod+z');
    expect(tab.marks).toEqual([LABEL, ARROW, BOX]);
    await tab.key('Mod+z', 'Mod+z', 'Mod+z');
    expect([tab.ui.info.annotations, await tab.cells()]).toEqual([undefined, row(3, 5, 3)]);
    await tab.key(...Array(6).fill('Mod+Shift+z'));
    expect(tab.marks).toEqual(moved);
  });
});

test('by keyboard, a mark is added, moved, stretched and deleted, and Escape backs out', async () => {
  const tab = await TestEditor.blank();
  await tab.key('a');
  await pick(tab, 'box');
  await tab.key('Enter', 'ArrowRight', 'ArrowUp', 'Shift+ArrowDown');
  expect([tab.marks, tab.generation]).toEqual([[{ kind: 'box', x: 29, y: 17, width: 5, height: 6 }], 0]);
  expect(tab.editor.live.getState().announcement).toBe('Box around 5 by 6 cells from x 29, y 17');
  await tab.key('Delete');
  expect(tab.marks).toEqual([]);
  await tab.key('Mod+z', 'Mod+z');
  expect(tab.marks).toMatchObject([{ x: 28, y: 18, height: 5 }]);
  await tab.key('Escape');
  expect([tab.ui.tool, await tab.withAnnotator(({ toolState }) => toolState.getState())]).toEqual(['draw', null]);
});

test('a drag that is cancelled leaves no trace', async () => {
  const tab = await annotated();
  await tab.pointer('down', [20, 10]);
  await tab.pointer('move', [30, 12]);
  await tab.key('Escape');
  await tab.pointer('up', [30, 12]);
  expect([tab.marks, await tab.withAnnotator(({ markView }) => markView.draft)]).toEqual([[LABEL, ARROW, BOX], null]);
});

test('annotations survive a reload, a dead worker, a new tab, a link and RLE unchanged', async () => {
  const tab = await annotated();
  const note = 'Not a script: [[ LOOP 5 ]]\n\nSecond "line"';
  await tab.do((editor) => updateAnnotations(editor, { title: 'A <b>row</b>', note, loop: 30, stop: 12, speed: 5 }));
  const saidIn = ({ ui: { info } }) => [info.name, noteOf(info.comments), info.annotations];
  const expected = ['A <b>row</b>', note, { marks: [LABEL, ARROW, BOX], loop: 30, stop: 12, speed: 5 }];
  await tab.killWorker();
  expect(saidIn(tab)).toEqual(expected);
  await tab.reload();
  const byFile = await TestEditor.open();
  await byFile.openText(await tab.do((editor) => textOf(editor, 'rle')));
  for (const each of [tab, await tab.secondTab(), await TestEditor.open({ link: await tab.link() }), byFile])
    expect([saidIn(each), await each.cells()]).toEqual([expected, row(3, 5, 3)]);
});

test('timed marks, variables and fitted waypoints open whole from a stored link', async () => {
  const link = readFileSync('tests/fixtures/stored/link-v1-annotations-v1-timed.txt', 'utf8').trim();
  expect((await TestEditor.open({ link })).ui.info.annotations).toEqual({
    x: 1,
    y: 1,
    marks: [
      { kind: 'label', x: 1, y: 2, zoom: 8, text: 'At #G', hasVariables: true, during: { from: 5, to: 7, fade: 1 } },
    ],
    waypoints: [{ generation: 9, follow: true }],
  });
});

test('a link of annotations version 1 opens whole', async () => {
  const link = readFileSync(new URL('../fixtures/stored/link-v1-annotations-v1.txt', import.meta.url), 'utf8').trim();
  const { info } = (await TestEditor.open({ link, lessMotion: true })).ui;
  expect([info.name, noteOf(info.comments)]).toEqual(['A tour', 'Five cells.']);
  expect(info.annotations).toEqual({
    autoplay: true,
    follow: false,
    grid: true,
    x: 2,
    y: 1,
    zoom: 20,
    speed: 8,
    step: 2,
    loop: 90,
    start: 4,
    stop: 60,
    track: { dx: 0.25, dy: 0.25, from: 0 },
    waypoints: [
      { generation: 20, zoom: 10 },
      { generation: 20, seconds: 1.5, x: 4 },
    ],
    marks: [
      { kind: 'label', x: 1, y: -2, text: 'A\nglider', colour: '#ff8000', zoom: 20, fixed: true },
      { kind: 'arrow', from: { x: 5, y: 0 }, to: { x: 3, y: 1 } },
      { kind: 'box', x: 0, y: 0, width: 3, height: 3 },
      {
        kind: 'line',
        points: [
          { x: 0, y: 4 },
          { x: 2, y: 5 },
          { x: 4, y: 4 },
        ],
        zoom: 8,
      },
    ],
  });
});

test('marks go with the cells to another board, and Clear takes them until it is undone', async () => {
  const tab = await annotated({ columns: 90 });
  await tab.key('Escape', 'Escape');
  await tab.drawRow(80, 80, 3);
  await tab.do(({ changes }) => changes.moveTo('custom', { kind: 'bounded', width: 100, height: 51, wrap: true }));
  const [x, y] = (await tab.cells())[0].split(',').map(Number);
  expect([y, tab.marks[0]]).toEqual([25, { ...LABEL, x: x + 17, y: y + 7 }]);
  await tab.key('c');
  expect(tab.ui.info.annotations).toBeUndefined();
  await tab.key('Mod+z', 'Mod+z');
  expect(tab.marks[0]).toEqual(LABEL);
});

test('a board that is only annotated is kept as a drawing, when a window changes and when another is opened', async () => {
  const tab = await TestEditor.open();
  await tab.key('a', 'Enter');
  await tab.resize(70, 45);
  await tab.openText('3o!');
  const [, left] = await tab.do(({ stored }) => stored.list());
  await tab.do(({ stored }) => stored.open(left, true));
  expect([left.origin, tab.marks.length]).toEqual(['drawn', 1]);
});

test('a script that an earlier release kept as text is taken up before anything is added', async () => {
  const scene = sceneOf(GLIDER, { comments: ['Old [[ THEME 6 LABEL 1 2 8 "a" ]]'] });
  const bytes = encodeBoard({ scene, layout: { kind: 'infinite', cellPx: 12 }, viewpoint: null });
  const tab = await TestEditor.open();
  await tab.do(({ open }) => open(bytes, { origin: 'opened' }, true));
  await tab.key('a');
  expect([tab.marks, tab.ui.info.comments]).toEqual([
    [{ kind: 'label', x: 1, y: 2, zoom: 8, text: 'a' }],
    ['Old', '[[ THEME 6 ]]', '[[ LABEL 1 2 8 "a" ]]'],
  ]);
});

test("a script's other words stay by their marks through edits, Undo and a reload", async () => {
  const script = 'LABEL 0 0 8 "a" LABELSIZE 20 LABEL 0 3 8 "b" LABELALPHA 0.5 LABEL 0 6 8 "c" T 5 "five"';
  const tab = await TestEditor.open();
  await tab.openText(`#CXRLE Pos=7,7\n#C [[ ${script} ]]\nx = 3, y = 3\nbo$2bo$3o!`);
  const savedWords = async () => scriptWordsIn(await tab.do((editor) => textOf(editor, 'rle'))).join(' ');
  await tab.do((editor) => updateAnnotations(editor, { marks: tab.marks.with(2, { ...tab.marks[2], text: 'C' }) }));
  await tab.do((editor) => updateAnnotations(editor, { marks: tab.marks.slice(1) }));
  expect(await savedWords()).toBe(script.replace('LABEL 0 0 8 "a" ', '').replace('"c"', '"C"'));
  await tab.key('Mod+z');
  await tab.do((editor) => updateAnnotations(editor, { marks: tab.marks.toSpliced(1, 1) }));
  await tab.reload();
  expect(await savedWords()).toBe(script.replace('LABEL 0 3 8 "b" ', '').replace('"c"', '"C"'));
});

test('a label on the default board is by the same cell in LifeViewer, saved or copied', async () => {
  const tab = await TestEditor.blank();
  await tab.drawRow(3, 5, 3);
  await tab.do((editor) => updateAnnotations(editor, { marks: [{ kind: 'label', x: 4, y: 1, text: 'Row' }] }));
  await tab.do((editor) => savePattern(editor, 'rle'));
  await tab.do(({ clipboard }) => clipboard.copy('rle'));
  for (const rle of [await tab.downloads[0].text(), tab.clipboard]) {
    const { x, y } = cornerOf(rle);
    expect(naiveViewer(rle).labels).toEqual([{ x: x + 1, y: y - 2, text: 'Row' }]);
  }
});

test('an empty selection is not saved as a file', async () => {
  const tab = await TestEditor.blank();
  await tab.drawRow(3, 5, 3);
  const save = (y) =>
    tab.do((editor) => savePattern(editor, 'rle', { part: { x: 0, y, width: 9, height: 9 } }).catch(String));
  expect([await save(10), await save(0), tab.downloads.length]).toEqual([
    expect.stringContaining('is empty'),
    undefined,
    1,
  ]);
});

test('tracking finds the speed of a ship, and a link of the run opens at its start with the ship in the same place', async () => {
  const tab = await TestEditor.open();
  await tab.openText('3o!');
  await expect(tab.withAnnotator(trackShip)).rejects.toThrow('Nothing in view travels');
  await tab.openText('bo$2bo$3o!');
  await tab.key('s', 's', 's', 's');
  await tab.withAnnotator(trackShip);
  await tab.do(({ playback }) => playback.stepBy(400n));
  expect(tab.view).toEqual([101, 101, 24]);
  await tab.reload();
  await tab.do(({ playback }) => playback.stepBy(4n));
  expect(tab.view).toEqual([102, 102, 24]);
  const other = await TestEditor.open({ link: await tab.link() });
  expect([other.generation, other.view]).toEqual([0, [0, 0, 24]]);
});

test.each(['fit', 'infinite'])(
  'a desktop %s board opens on a phone with its cells clear, and its marks in view',
  async (board) => {
    const tab = await TestEditor.blank({ board, columns: 120, rows: 60 });
    await tab.drawRow(40, 44, 30);
    await tab.do((editor) => updateAnnotations(editor, { marks: [{ ...LABEL, x: 60, y: 40 }] }));
    const { viewport } = (await TestEditor.open({ link: await tab.link(), columns: 32, rows: 55 })).editor;
    expect([viewport.camera.scale, viewport.shows({ x: 38, y: 30 }), viewport.shows({ x: 62, y: 40 })]).toEqual([
      10,
      true,
      true,
    ]);
  },
);

test("a person's text stays text in the snippets", async () => {
  const tab = await annotated();
  const text = '`${alert(1)}` \\ </script> "';
  await tab.do((editor) => updateAnnotations(editor, { marks: [{ ...LABEL, text }] }));
  const code = await tab.do(reactFor);
  const { pattern } = await import(
    `data:text/javascript,${encodeURIComponent(`export ${/const pattern[^]*`;/.exec(code)[0]}`)}`
  );
  await tab.openText(pattern);
  expect([tab.marks[0].text, code.includes('</script')]).toEqual([text, false]);
  expect(iframeFor({ figure: 'https://a.example/#b' }, '"><i>')).toContain('title="&#34;&#62;&#60;i&#62;" width');
});

test('a click beside a label adds another, stray letters do nothing, and a label left blank goes', async () => {
  const tab = await annotated();
  await pick(tab, 'label');
  await tab.drag([[40, 5]]);
  await tab.type('');
  await tab.drag([[50, 30]]);
  await tab.type('Last');
  await tab.key('d', 'c', 'r');
  expect([tab.marks.slice(3), tab.population]).toEqual([[{ kind: 'label', x: 50, y: 30, text: 'Last' }], 3]);
  await tab.drag([[20, 10]]);
  await tab.type(' ');
  await tab.drag([
    [8.5, 22.5],
    [9.5, 22.5],
  ]);
  expect(tab.marks).toMatchObject([{ from: { x: 6 } }, BOX, { text: 'Last' }]);
});

test('a label that is typed during a run is one undo step', async () => {
  const tab = await annotated();
  await pick(tab, 'label');
  await tab.key(' ');
  await tab.drag([[40, 5]]);
  for (const text of ['a', 'ab', 'abc']) await tab.type(text).then(() => tab.tick(2));
  await tab.key('Mod+z');
  expect(tab.marks).toEqual([LABEL, ARROW, BOX]);
});

test('on a Fit board, a label beyond the edge can be reached there, and tracking rests', async () => {
  const tab = await TestEditor.open();
  await tab.openText('#C [[ TRACK 1/4 1/4 ZOOM 30 LABEL 9 -5 12.0000 "a" ]]\nbo$2bo$3o!');
  await tab.chooseBoard('fit');
  await tab.key('s', 'a');
  await tab.drag([
    [9, 0.5],
    [9, 4.5],
  ]);
  expect([tab.marks[0].y, tab.ui.zoomedIn]).toEqual([4, false]);
});

test('what is said outlasts a reload that comes before the worker has answered', async () => {
  const tab = await annotated();
  for (const title of ['A', 'At once']) updateAnnotations(tab.editor, { title, marks: [LABEL] });
  await tab.reload();
  expect([tab.ui.info.name, tab.marks, await tab.cells()]).toEqual(['At once', [LABEL], row(3, 5, 3)]);
});

test('a journal of version 2 with an annotating step opens whole', async () => {
  const stored = readFileSync(new URL('../fixtures/stored/tab-v2-annotate.json', import.meta.url), 'utf8');
  const tab = await TestEditor.open({ session: { 'tab.v2': stored } });
  expect([tab.ui.info.name, tab.marks, await tab.cells()]).toEqual(['At once', [LABEL], row(3, 5, 3)]);
});
