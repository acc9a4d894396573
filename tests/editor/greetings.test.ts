// Boards on which gliders write a drawing, or a fleet carries it: playing them, leaving them and sending them.
import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writingOrder } from '../../src/analysis/construct/construct.ts';
import { poseAt } from '../../src/features/annotations/index.ts';
import { findBlocks } from '../../src/features/annotations/ui/block-glow.ts';
import { create } from '../../src/features/create/manifest.ts';
import { openGreeting } from '../../src/features/create/model/open-greeting.ts';
import { writingScript } from '../../src/features/create/worker/writing-script.ts';
import { describeSharedMoment, LONGEST_FOR_MAIL } from '../../src/features/share/model/sharing.ts';
import { contains } from '../../src/life/geometry/geometry.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { anyDrawing, BLOCK_SHAPE, cornered, dotsShownBy, lettered, objectsIn } from '../support/greetings.ts';
import { soupOf } from '../support/life.ts';
import { naiveRun, pointsIn, setOf, sorted } from '../support/naive.ts';
import { row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const GRID = { x: 0, y: 0, pitchX: 5, pitchY: 5 };
const HI = lettered('HI');
const PHONE = { columns: 31, rows: 55 };

const greet = (tab, request = {}) =>
  tab.do((editor) => openGreeting(editor, { dots: HI, method: 'gliders', seconds: 5, ...request }));

/** Lets time pass at 20 frames a second until the run stops. Returns the seconds that it took. */
async function secondsToStop(tab) {
  let ms = 0;
  for (; tab.ui.playing && ms < 90_000; ms += 50) await tab.wait(50, 50);
  return ms / 1000;
}

const cellsInView = async (tab) =>
  pointsIn(await tab.cells()).filter((cell) => contains(tab.editor.viewport.visible, cell));

async function expectWritten(tab, dots) {
  const left = objectsIn(await tab.cells());
  expect([...new Set(left.map(({ shape }) => shape))]).toEqual([BLOCK_SHAPE]);
  expect(dotsShownBy(left, GRID)).toEqual(sorted(setOf(dots)));
  expect(await cellsInView(tab)).toHaveLength(4 * dots.length);
}

describe('written by gliders', () => {
  test('it starts in the swarm, takes its time, rests on the whole word, and is one Undo from the drawing', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(3, 9, 4);
    const dots = lettered('HAPPY 40');
    await greet(tab, { dots, seconds: 15 });
    const inView = (await cellsInView(tab)).length;
    expect([inView > 20, inView < 200, tab.population]).toEqual([true, true, 10 * dots.length]);

    expect(Math.abs((await secondsToStop(tab)) - 15)).toBeLessThan(1);
    await expectWritten(tab, dots);
    // The word is 46 dots of 5 cells wide.
    expect((46 * 5) / tab.editor.viewport.visible.width).toBeGreaterThan(0.8);
    const { view, samples } = tab.editor.frames.picture;
    const glowing = findBlocks(view, samples).map(({ x, y }) => ({ x: (view.x + x) / 5, y: (view.y + y) / 5 }));
    expect(sorted(setOf(glowing))).toEqual(sorted(setOf(dots)));

    await tab.key('Mod+z');
    expect([await tab.cells(), tab.size, tab.ui.speedOverride, tab.ui.stepPower]).toEqual([
      sorted(row(3, 9, 4)),
      '60 × 40',
      null,
      0,
    ]);
  });

  test('a script takes the time that was asked for', () =>
    fc.assert(
      fc.property(anyDrawing(90), fc.integer({ min: 5, max: 60 }), (dots, seconds) => {
        const script = writingScript(writingOrder({ dots }), seconds, false);
        let taken = 0;
        for (let generation = 0; generation < script.stop;) {
          const { speed, step } = poseAt(script, { step: 1, ...script }, 0, { generation, pausedSeconds: 0 });
          generation += Math.round(step);
          taken += 1 / Math.round(speed);
        }
        const generations = script.waypoints.map(({ generation }) => generation);
        expect(generations).toEqual([...new Set(generations)].sort((a, b) => a - b));
        // Ticks a second are a whole number, which is coarse when they are few.
        expect(Math.abs(taken / seconds - 1)).toBeLessThan(0.11 + 0.5 / script.speed);
      }),
      { numRuns: 40 },
    ));

  test('the writing stays whole in view when the phone is turned, and after a reload', async () => {
    const tab = await TestEditor.blank(PHONE);
    const dots = lettered('I\nI\nI');
    await greet(tab, { dots });
    await secondsToStop(tab);
    await tab.resize(60, 20, 'display');
    await expectWritten(tab, dots);
    await tab.wait(3000);
    await tab.reload();
    expect(tab.ui.playing).toBe(false);
    await expectWritten(tab, dots);
  });

  test('Again starts over with the script’s camera, wherever the person has moved it', async () => {
    const tab = await TestEditor.blank();
    await greet(tab);
    const { view } = tab;
    await secondsToStop(tab);
    await tab.do(({ viewport }) => viewport.panBy(5000, 0));
    await tab.click('replay');
    expect([tab.generation < 3, tab.ui.playing]).toEqual([true, true]);
    expect(Math.hypot(...tab.view.map((value, i) => value - view[i]))).toBeLessThan(1);
    await secondsToStop(tab);
    await expectWritten(tab, HI);
  });

  test('under another rule it runs under Life, and one Undo after two greetings brings the rule back', async () => {
    const tab = await TestEditor.blank();
    await tab.do(({ changes }) => changes.setRule(parseRule('B2/S')));
    await tab.drawRow(3, 9, 4);
    await greet(tab, { method: 'fleet' });
    await greet(tab);
    await secondsToStop(tab);
    await expectWritten(tab, HI);
    await tab.key('Mod+z');
    expect([tab.ui.info.rule.text, await tab.cells()]).toEqual(['B2/S', sorted(row(3, 9, 4))]);
  });

  test('one Redo reverses one Undo, so it brings back the latest greeting and the way home', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(3, 9, 4);
    await greet(tab, { dots: lettered('HO') });
    await tab.wait(500, 50);
    await greet(tab);
    await secondsToStop(tab);
    for (let round = 0; round < 2; round++) {
      await tab.key('Mod+z');
      expect([await tab.cells(), tab.ui.canLeavePreview]).toEqual([sorted(row(3, 9, 4)), false]);
      await tab.key('Mod+y');
      await expectWritten(tab, HI);
      expect([tab.ui.canLeavePreview, tab.ui.canRedo]).toEqual([true, false]);
    }
  });

  test('a swipe moves the view and no cell, and the pencil is back with the person’s board', async () => {
    const tab = await TestEditor.blank({ board: 'infinite' });
    await tab.click('brush');
    await greet(tab);
    await tab.drag(
      [
        [-40, 50],
        [-30, 60],
      ],
      { kind: 'touch' },
    );
    expect([tab.population, tab.ui.hasToolbox]).toEqual([10 * HI.length, false]);
    await tab.key('Mod+z');
    await tab.drawRow(3, 4, 4);
    expect(tab.population).toBe(2);
  });

  test('the writing fits a canvas that has grown for presenting', async () => {
    const tab = await TestEditor.blank();
    await greet(tab);
    await secondsToStop(tab);
    const [x, y, scale] = tab.view;
    await tab.do(({ viewport }) => viewport.setAvailableSize({ width: 1440, height: 960 }));
    expect(tab.view).toEqual([x, y, expect.closeTo(2 * scale, 1)]);
  });

  test('Cancel leaves the board as it was', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(3, 9, 4);
    await tab.do((editor) => {
      editor.messages.attempt(openGreeting(editor, { dots: HI, method: 'gliders', seconds: 5 }));
      editor.tasks.cancelAll();
    });
    expect([await tab.cells(), tab.ui.playing, tab.notice]).toEqual([sorted(row(3, 9, 4)), false, undefined]);
  });
});

test.each([false, true])(
  'a fleet goes once round its board in the time, all in view (to the right: %s)',
  async (rightToLeft) => {
    const tab = await TestEditor.blank(PHONE);
    await greet(tab, { method: 'fleet', seconds: 8, rightToLeft });
    const { board } = tab.ui.info;
    await tab.key(' ');
    await tab.key('Home');
    const start = await tab.cells();
    expect([board.wrap, objectsIn(start).length]).toEqual([true, HI.length]);
    expect((await cellsInView(tab)).length).toBeLessThan(start.length / 2);
    const shift = rightToLeft ? 20 : board.width - 20;
    const shifted = pointsIn(start).map(({ x, y }) => ({ x: (x + shift) % board.width, y }));
    expect(sorted(naiveRun(start, LIFE, board, 2 * board.width * 2 + 40))).toEqual(sorted(setOf(shifted)));

    await tab.key(' ');
    await tab.wait(4000, 50);
    const lapStart = tab.generation;
    await tab.wait(8000, 50);
    expect((tab.generation - lapStart) / (2 * board.width)).toBeCloseTo(1, 1);
    expect(await cellsInView(tab)).toHaveLength(tab.population);
  },
);

describe('sending', () => {
  test('a link from a laptop, made at the end, plays from the start on a phone, and does not hold the text', async () => {
    const sender = await TestEditor.blank({ columns: 120, rows: 60 });
    await greet(sender);
    await secondsToStop(sender);
    const link = await sender.link();
    const header = String(inflateSync(Buffer.from(link.split('.')[2], 'base64url')));
    expect(JSON.parse(header.match(/"name":("[^"]*")/)[1])).toBe('Written by gliders');

    const phone = await TestEditor.open({ ...PHONE, link });
    expect([phone.ui.playing, phone.generation < 3, phone.ui.info.comments]).toEqual([true, true, []]);
    await secondsToStop(phone);
    await expectWritten(phone, HI);
  });

  test('Play on a finished greeting starts it again for a receiver, and runs on for its maker', async () => {
    const sender = await TestEditor.blank();
    await greet(sender);
    const receiver = await TestEditor.open({ link: await sender.link(), hostOverrides: { restriction: 'view' } });
    await secondsToStop(receiver);
    const { stop } = sender.ui.info.annotations;
    for (const tab of [sender, receiver]) await tab.do(({ playback }) => playback.play());
    await receiver.wait(500, 50);
    expect([sender.generation > stop, receiver.generation < stop / 2, receiver.ui.playing]).toEqual([true, true, true]);
  });

  test('a stray tap on the finished writing does not give it away, and Share says that the tap is left out', async () => {
    const sender = await TestEditor.blank();
    await greet(sender);
    await secondsToStop(sender);
    const link = await sender.link();
    expect(describeSharedMoment(sender.editor)).toBe('It opens at the start of the run.');
    await sender.key('d');
    await sender.drag([[10, 3]]);
    expect([sender.population, await sender.link()]).toEqual([4 * HI.length + 1, link]);
    expect(describeSharedMoment(sender.editor)).toContain('cells changed since then are left out');
  });

  test('stepping back before the start sends the gliders from further away, and they still write it', async () => {
    const tab = await TestEditor.blank();
    await greet(tab);
    const { stop } = tab.ui.info.annotations;
    await tab.key(' ', 'Home', 'b', 'b', 'b');
    const receiver = await TestEditor.open({ link: await tab.link() });
    await secondsToStop(receiver);
    expect(receiver.generation).toBe(stop + 3);
    await expectWritten(receiver, HI);
  });

  test.each([
    ['gliders', 'HAPPY BIRTHDAY DEAREST GRANDMAMMA'],
    ['gliders', 'WM'.repeat(15)],
    ['fleet', 'WM'.repeat(15)],
  ])('30 letters fit a QR code and a mail, with every cell: %s, %s', async (method, text) => {
    const sender = await TestEditor.blank();
    await greet(sender, { dots: lettered(text, 60), method });
    await sender.key(' ', 'Home');
    const link = await sender.link();
    expect(link.length).toBeLessThan(LONGEST_FOR_MAIL - 100);
    const receiver = await TestEditor.open({ link, lessMotion: true });
    expect([await receiver.cells(), receiver.ui.info.annotations]).toEqual([
      await sender.cells(),
      sender.ui.info.annotations,
    ]);
  });

  test('a link of the first greetings opens whole', async () => {
    const link = readFileSync('tests/fixtures/stored/link-v1-greeting.txt', 'utf8').trim();
    const tab = await TestEditor.open({ link });
    expect(tab.ui.info.annotations).toMatchObject({ greeting: true, canvas: { width: expect.any(Number) } });
    await secondsToStop(tab);
    await expectWritten(tab, cornered(soupOf(30, 12, 9)));
  });

  test('a pattern file of the first greetings opens whole', async () => {
    const tab = await TestEditor.blank(PHONE);
    await tab.openText(readFileSync('tests/fixtures/stored/script-v2-greeting.rle', 'utf8'));
    expect(tab.ui.info.annotations).toMatchObject({ greeting: true, canvas: { width: expect.any(Number) } });
    await secondsToStop(tab);
    await expectWritten(tab, HI);
  });
});

describe('my drawing', () => {
  async function openOnDrawing(tab, choices = {}) {
    await tab.key('m');
    return tab.with(create, ({ drafts }) => {
      drafts.setState({ source: 'drawing', ...choices });
      return () => drafts.getState().drawing;
    });
  }
  const keysOf = (drawing) => sorted(setOf(drawing.dots));

  test('it follows the board and the selection, and outlasts the greeting that is made of it', async () => {
    const tab = await TestEditor.blank();
    const drawing = await openOnDrawing(tab);
    expect(drawing()).toBeNull();
    await tab.drawRow(3, 5, 4);
    await tab.drawRow(4, 5, 9);
    const whole = sorted([...row(0, 2, 0), ...row(1, 2, 5)]);
    expect(keysOf(drawing())).toEqual(whole);
    await tab.select(0, 7, 20, 20);
    expect(keysOf(drawing())).toEqual(row(0, 1, 0));
    await tab.do(({ ui }) => ui.patch({ selection: null }));

    await greet(tab, { dots: drawing().dots });
    await tab.key('m');
    expect(keysOf(drawing())).toEqual(whole);
  });

  test.each(['gliders', 'fleet'])('after a reload, Change starts from the dots of the greeting: %s', async (method) => {
    const tab = await TestEditor.blank();
    const dots = lettered('Hi, Sam');
    await greet(tab, { dots, method });
    await tab.wait(3000, 50);
    await tab.reload();
    await tab.key('m');
    expect(await tab.with(create, ({ drafts }) => keysOf(drafts.getState().drawing))).toEqual(sorted(setOf(dots)));
  });

  test('an older state of the drawing is never offered on a greeting', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(3, 5, 4);
    await openOnDrawing(tab);
    await tab.key('m');
    await tab.drawRow(4, 5, 9);
    await greet(tab);
    const drawing = await openOnDrawing(tab);
    expect(keysOf(drawing())).toEqual(sorted(setOf(HI)));
  });

  test('a selection is what the panel starts from', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(3, 9, 4);
    await tab.select(0, 0, 4, 9);
    await tab.key('m');
    expect(await tab.with(create, ({ drafts }) => keysOf(drafts.getState().drawing))).toEqual(row(0, 1, 0));
  });

  test.each([0.25, 0.5, 2, 3])('at a scale of %d it has a dot wherever a cell falls', async (drawingScale) => {
    const tab = await TestEditor.blank({ columns: 90 });
    await tab.drag([
      [3, 3],
      [80, 9],
      [11, 30],
    ]);
    const cells = cornered(pointsIn(await tab.cells()));
    const drawing = await openOnDrawing(tab, { drawingScale });
    const offsets = soupOf(1, Math.ceil(drawingScale), Math.ceil(drawingScale), 1);
    const expected = cells.flatMap(({ x, y }) =>
      offsets.map((offset) => ({
        x: Math.floor(x * drawingScale) + offset.x,
        y: Math.floor(y * drawingScale) + offset.y,
      })),
    );
    expect(keysOf(drawing())).toEqual(sorted(setOf(expected)));
  });

  test('a huge pattern is only counted, and can be shrunk', async () => {
    const tab = await TestEditor.blank();
    const levels = Array.from({ length: 30 }, (_, i) => `${i + 4} ${i + 1} ${i + 1} ${i + 1} ${i + 1}`);
    await tab.openText(['[M2] (golly 3.3)', '**$**$', ...levels].join('\n'));
    const drawing = await openOnDrawing(tab);
    expect(drawing()).toMatchObject({ dots: null, count: 4 * 4 ** 30 });
    await tab.with(create, ({ drafts }) => drafts.setState({ drawingScale: drawing().scales[0] }));
    expect(drawing().count).toBe(32 * 32);
  });
});
