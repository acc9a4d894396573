// The frames of videos and GIFs, held to the naive reference. The files themselves are decoded in the browser tests.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_SHOWN_AGE } from '../../src/analysis/cell-memory.ts';
import { MAX_SPEED } from '../../src/editor/state/settings.ts';
import { openGreeting } from '../../src/features/create/model/open-greeting.ts';
import { describeAnimation, gifDelayMs } from '../../src/features/export/model/animation.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import {
  cellsIn,
  filmOf,
  generationsOf,
  planOf,
  referenceRun,
  rleOf,
  seenBy,
  valuesIn,
  within,
} from '../support/exports.ts';
import { BLOCK_SHAPE, lettered, objectsIn } from '../support/greetings.ts';
import { GLIDER, named, picture, R_PENTOMINO, soupOf } from '../support/life.ts';
import { key, naiveRun, pointsIn, sorted } from '../support/naive.ts';
import { closeAllTabs, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const upTo = (last, first = 0) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

async function opened(points, { rule = 'B3/S23', script = '', columns = 30, rows = 20 } = {}) {
  const tab = await TestEditor.blank({ columns, rows });
  await tab.openText(rleOf(points, rule, script && `#C [[ ${script} ]]`));
  return tab;
}

async function drawnRow(length) {
  const tab = await TestEditor.blank({ columns: 20, rows: 16 });
  await tab.drawRow(6, 5 + length, 8);
  return tab;
}

/** What a frame shows, with each cell and its colour at its place in the picture. */
function looksOf({ frames, pictures, framing }, index, highestValue) {
  const { camera } = frames.at(index);
  const values = valuesIn(pictures.at(index));
  const pixelOf = (offset) => Math.round(offset * camera.scale * framing.ratio);
  const cells = pointsIn(within(Object.keys(values), seenBy(camera, framing.boardSize)));
  return sorted(
    cells.map(
      ({ x, y }) => `${pixelOf(x - camera.x)},${pixelOf(y - camera.y)}=${Math.min(highestValue, values[key(x, y)])}`,
    ),
  );
}

test('whatever is chosen, every frame has the cells of its generation, and the summary is true', async () => {
  const anyChoice = fc.record({
    seed: fc.nat(999),
    rule: fc.constantFrom('B3/S23', 'B36/S23', 'B3/S23:T14,12', 'B2/S34H'),
    kind: fc.constantFrom('video', 'gif'),
    shape: fc.constantFrom('own', '16:9', '1:1', '9:16'),
    area: fc.constantFrom('view', 'pattern'),
    direction: fc.constantFrom('forwards', 'backwards', 'both'),
    from: fc.nat(9),
    span: fc.integer({ min: 1, max: 40 }),
    length: fc.constantFrom(1, 1.5, 2),
    hold: fc.constantFrom(0.2, 0.3),
  });
  await fc.assert(
    fc.asyncProperty(anyChoice, async ({ seed, rule, from, span, length, hold, ...options }) => {
      closeAllTabs();
      const tab = await opened(soupOf(seed, 12, 10, 0.45), { rule });
      const cellsAt = await referenceRun(tab);
      fc.pre(cellsAt(from).size > 0);
      const film = await filmOf(tab, {
        ...options,
        from: String(from),
        to: `+${span}`,
        length: `${length} s`,
        hold: String(hold),
      });
      const { frames, pictures, framing } = film;
      for (const [i, { generation, view }] of frames.entries()) {
        const sampled = { ...view, width: view.columns, height: view.rows };
        const expected =
          options.area === 'pattern' ? sorted(cellsAt(generation)) : within(cellsAt(generation), sampled);
        expect(cellsIn(pictures[i])).toEqual(expected);
      }

      const shown = generationsOf(film);
      const [, first, last, back, seconds, width, height] =
        /^Generations (\d+) to (\d+)( and back)?\. ([\d.]+) s, (\d+) × (\d+)\.$/.exec(describeAnimation(film));
      expect([first, last].map(Number)).toEqual(
        options.direction === 'backwards' ? [from + span, from] : [from, from + span],
      );
      expect([shown[0], shown.at(-1), Math.min(...shown), Math.max(...shown)]).toEqual([
        Number(first),
        Number(back ? first : last),
        from,
        from + span,
      ]);
      const turns = shown.slice(2).filter((each, i) => each > shown[i + 1] !== shown[i + 1] > shown[i]);
      expect([turns.length, Boolean(back)]).toEqual(options.direction === 'both' ? [1, true] : [0, false]);
      expect(Math.abs(Number(seconds) - length)).toBeLessThan(0.04);
      expect(frames.at(-1).endSeconds - frames.at(-1).startSeconds).toBeGreaterThan(hold - 0.02);
      expect([width, height].map(Number)).toEqual([framing.pixels.width, framing.pixels.height]);
      expect([width % 2, height % 2]).toEqual([0, 0]);
      const cellPixels = frames[0].camera.scale * framing.ratio;
      expect(cellPixels).toBeCloseTo(Math.round(cellPixels), 6);
    }),
    { numRuns: 30 },
  );
});

test.each([
  ['16:9', 1080, [1920, 1080]],
  ['9:16', 1080, [1080, 1920]],
  ['1:1', 720, [720, 720]],
  ['16:9', 2160, [3840, 2160]],
])(
  'a %s video at %i has %j pixels, and all of the view unless it is cropped to fill them',
  async (shape, videoSize, size) => {
    const tab = await drawnRow(5);
    const whole = await planOf(tab, { shape, videoSize });
    const cropped = await planOf(tab, { shape, videoSize, fills: true });
    const seenIn = ({ frames, framing }) => seenBy(frames[0].camera, framing.boardSize);
    const covers = (a, b) =>
      a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;
    const board = { x: 0, y: 0, width: 20, height: 16 };
    expect([whole.framing.pixels.width, whole.framing.pixels.height]).toEqual(size);
    expect([covers(seenIn(whole), board), covers(board, seenIn(cropped))]).toEqual([true, true]);
  },
);

describe('loops', () => {
  const LWSS = named('Lightweight spaceship');
  const selectAll = (tab) => tab.do(async ({ ui, board }) => ui.patch({ selection: await board.ask('bounds') }));
  const follow = (tab) => tab.do(({ ui }) => ui.patch({ follow: true }));
  const SUBJECTS = [
    ['two oscillators in view', [...named('Pulsar'), ...named('Blinker', 17, 6)], {}, () => {}, 6],
    ['a selected blinker', picture('OOO'), {}, selectAll, 2],
    ['a selected glider', GLIDER, {}, selectAll, 4],
    ['a selected glider that crosses the edges of a torus', GLIDER, { rule: 'B3/S23:T8,7' }, selectAll, 4],
    ['a followed ship', LWSS, {}, follow, 4],
    ['a tracked ship', GLIDER, { script: 'TRACK 0.25 0.25 ZOOM 12' }, () => {}, 4],
  ];
  const cases = SUBJECTS.flatMap((subject) => [
    [...subject, 'video', 'trails', 'forwards'],
    [...subject, 'gif', 'age', 'backwards'],
  ]);

  test.each(cases)(
    '%s: the last frame leads into the first, colours and all (case %#)',
    async (_, points, board, prepare, period, kind, colourMode, direction) => {
      const tab = await opened(points, board);
      tab.editor.settings.setState({ colourMode, speed: 30 });
      await prepare(tab);
      const usual = await planOf(tab, { kind, direction });
      expect(describeAnimation(usual)).toMatch(`An exact loop of ${Number(period)} generations`);
      expect([(usual.to - usual.from) % BigInt(period), usual.holdSeconds]).toEqual([0n, 0]);

      // Two laps show what follows the end of one. The second must look like the first, frame for frame.
      const film = await filmOf(tab, { kind, direction, to: `+${2 * period}` });
      const half = film.frames.length / 2;
      const laps = [0, half].map((start) =>
        upTo(half - 1).map((i) => looksOf(film, start + i, colourMode === 'age' ? MAX_SHOWN_AGE : 255)),
      );
      expect(laps[1]).toEqual(laps[0]);
      expect(new Set(laps[0].map(String)).size).toBeGreaterThanOrEqual(period);
      const shown = generationsOf(film).map((generation) => generation % period);
      const step = direction === 'forwards' ? 1 : period - 1;
      expect(shown.every((phase, i) => phase === (i * step) % period)).toBe(true);
      const cellsAt = await referenceRun(tab);
      expect(film.pictures.map((each) => cellsIn(each).length)).toEqual(
        film.frames.map(({ generation }) => cellsAt(generation).size),
      );
    },
  );

  test('at every speed, the shortest GIF plays at the pace of the board, as far as a GIF can', async () => {
    const tab = await drawnRow(3);
    for (let speed = 1; speed <= MAX_SPEED; speed++) {
      tab.editor.settings.setState({ speed });
      const delays = (await planOf(tab, { kind: 'gif' })).frames.map(gifDelayMs);
      const framesASecond = (1000 * delays.length) / delays.reduce((sum, delay) => sum + delay);
      expect([Math.round(framesASecond), delays.length % 2]).toEqual([Math.min(speed, 50), 0]);
      expect(Math.min(...delays)).toBeGreaterThanOrEqual(20);
    }
  });

  test.each([
    ['chaos', R_PENTOMINO, {}, {}],
    ['a glider that flies through the view', GLIDER, {}, {}],
    ['a stretch that ends in another phase', named('Pulsar'), {}, { to: '100' }],
    ['an oscillator with a hold', named('Pulsar'), {}, { hold: '1' }],
    ['a ship that leaves a mark behind', GLIDER, { script: 'TRACK 0.25 0.25 ARROW 0 0 5 5 12' }, {}],
    ['an oscillator under a label that counts', named('Pulsar'), { script: 'LABEL 0 0 12 "#G"' }, {}],
    ['a blinker that a glider hits late', [...GLIDER, ...named('Blinker', 27, 28)], {}, { area: 'selection' }],
  ])('%s is not called a loop', async (_, points, board, options) => {
    const tab = await opened(points, board);
    const corner = await tab.do((editor) => editor.board.ask('bounds'));
    if (options.area) tab.editor.ui.patch({ selection: { x: corner.x + 26, y: corner.y + 26, width: 5, height: 5 } });
    expect(describeAnimation(await planOf(tab, options))).toMatch(/^Generations 0 to/);
  });

  test('a still life is said not to change', async () => {
    expect(describeAnimation(await planOf(await opened(named('Block'))))).toMatch(/^Nothing here changes/);
  });
});

describe('with no settings touched', () => {
  test('a short run is shown from its drawing, and a long one from the present', async () => {
    const tab = await opened(R_PENTOMINO, { columns: 200, rows: 150 });
    await tab.do(({ playback }) => playback.driveTo(300n));
    expect(await planOf(tab)).toMatchObject({ from: 0n, to: 300n });
    await tab.do(({ playback }) => playback.driveTo(700n));
    expect(await planOf(tab)).toMatchObject({ from: 700n, to: 820n, seconds: expect.closeTo(11) });
  });

  test('a drawing that has become an oscillator loops, unless that only blinks', async () => {
    const periodAfter = async (length) => {
      const tab = await opened(picture('O'.repeat(length)));
      await tab.do(({ playback }) => playback.driveTo(40n));
      const { from, period } = await planOf(tab);
      return [from, period];
    };
    expect([await periodAfter(10), await periodAfter(5)]).toEqual([
      [40n, 15n],
      [0n, null],
    ]);
  });

  test('a long run that has left only ash is shown from its drawing', async () => {
    const tab = await opened(R_PENTOMINO);
    await tab.do(({ playback }) => playback.driveTo(2000n));
    expect(await planOf(tab)).toMatchObject({ from: 0n, period: null });
  });

  test('a run whose start is out of view is shown from the present', async () => {
    const tab = await opened(GLIDER);
    await tab.do(({ playback }) => playback.driveTo(400n));
    await tab.key('f');
    expect((await planOf(tab)).from).toBe(400n);
  });

  test('typing an end or a hold does not move the start', async () => {
    const tab = await opened(picture('O'.repeat(10)));
    await tab.do(({ playback }) => playback.driveTo(40n));
    expect([(await planOf(tab, { to: '90' })).from, (await planOf(tab, { hold: '1' })).from]).toEqual([40n, 40n]);
  });

  test('an oscillator moves even if the step is a multiple of its period', async () => {
    const tab = await drawnRow(3);
    await tab.key(']');
    expect(generationsOf(await planOf(tab)).slice(0, 3)).toEqual([0, 1, 2]);
  });

  test.each([
    ['all of a growing pattern', R_PENTOMINO, [3, 3], false],
    ['part of a soup', soupOf(3, 20, 20, 0.4), [6, 6], false],
    [
      'a blinker that is about to be hit',
      [...picture('OOO'), ...named('Glider', 0, 0).map(({ x, y }) => ({ x: 8 - x, y: 8 - y }))],
      [3, 1],
      false,
    ],
    ['a gun', named('Gosper glider gun'), [36, 9], true],
  ])('a selection of %s has every cell that is in the picture', async (_, points, [width, height], loops) => {
    const tab = await opened(points);
    const { x, y } = await tab.do(({ board }) => board.ask('bounds'));
    tab.editor.ui.patch({ selection: { x, y, width, height } });
    const cellsAt = await referenceRun(tab);
    const { frames, pictures, framing, period } = await filmOf(tab, { kind: 'gif' });
    const seen = seenBy(frames[0].camera, framing.boardSize);
    expect(pictures.map((each) => within(cellsIn(each), seen))).toEqual(
      frames.map(({ generation }) => within(cellsAt(generation), seen)),
    );
    expect(period).toBe(loops ? 30n : null);
  });

  test('a drawing that comes to rest ends there, and is slowed so that it can be seen', async () => {
    const plan = await planOf(await drawnRow(4));
    expect([generationsOf(plan), plan.frames[0].endSeconds > 0.5]).toEqual([[0, 1, 2], true]);
  });

  test('the step size is kept, but not by a selected oscillator', async () => {
    const tab = await drawnRow(9);
    await tab.key(']', ']');
    expect(generationsOf(await planOf(tab)).slice(0, 3)).toEqual([0, 4, 8]);
    await tab.key('c');
    await tab.drawRow(3, 5, 3);
    await tab.select(3, 3, 5, 3);
    expect(generationsOf(await planOf(tab)).slice(0, 3)).toEqual([0, 1, 2]);
  });

  test('a selection shows none of the cells around it', async () => {
    const tab = await drawnRow(3);
    await tab.drawRow(12, 14, 8);
    await tab.select(6, 8, 8, 8);
    const { pictures } = await filmOf(tab, { kind: 'gif', shape: '16:9' });
    expect(pictures.map(cellsIn)).toEqual([
      ['6,8', '7,8', '8,8'],
      ['7,7', '7,8', '7,9'],
    ]);
  });

  test.each([
    ['STOP 5', [0, 1, 2, 3, 4, 5]],
    ['STOP 5 STEP 2', [0, 2, 4, 5]],
    ['STOP 5 LOOP 6 STEP 2', [0, 2, 4, 5]],
    ['STOP 4 LOOP 4', [0, 1, 2, 3]],
    ['LOOP 4', [0, 1, 2, 3]],
  ])('a run with %s shows the generations %j, from its start', async (script, generations) => {
    const tab = await opened(picture('OOOOO'), { script });
    await tab.key('s');
    expect(generationsOf(await planOf(tab, { kind: 'gif' }))).toEqual(generations);
  });

  test('waypoints move the camera and pause the run as they do on screen', async () => {
    const script = 'X 0 Y 0 ZOOM 16 GPS 10 T 10 X 6 ZOOM 8 PAUSE 2 Y 4 T 20 X 0 STOP 20';
    const tab = await opened(R_PENTOMINO, { script });
    const { frames, framing, seconds } = await planOf(tab, { hold: '0.5' });
    expect(seconds).toBeCloseTo(4.5);
    const viewAt = (time) => {
      const { camera, generation } = frames.find(({ endSeconds }) => endSeconds > time + 0.001);
      const { width, height } = framing.boardSize;
      const view = [
        camera.x + width / 2 / camera.scale - 0.5,
        camera.y + height / 2 / camera.scale - 0.5,
        (camera.scale * 360) / width,
      ];
      return [Number(generation), ...view.map((value) => expect.closeTo(value, 0))];
    };
    expect([0, ...tab.view]).toEqual(viewAt(0));
    await tab.key(' ');
    await tab.wait(2000, 50);
    expect([10, ...tab.view]).toEqual(viewAt(2.1));
    await tab.wait(3000, 50);
    expect([20, ...tab.view]).toEqual(viewAt(4.4));
  });

  test.each(['Follow', 'a waypoint'])('%s keeps a growing pattern in view', async (how) => {
    const tab = await opened(R_PENTOMINO, { script: how === 'Follow' ? '' : 'ZOOM 16 T 200 AUTOFIT STOP 200' });
    if (how === 'Follow') tab.editor.ui.patch({ follow: true });
    const cellsAt = await referenceRun(tab);
    const { frames, framing } = await planOf(tab, { to: '200', length: '3' });
    for (const { camera, generation } of frames)
      expect(within(cellsAt(generation), seenBy(camera, framing.boardSize))).toEqual(sorted(cellsAt(generation)));
    expect(frames.at(-1).camera.scale).toBeLessThan(frames[0].camera.scale / 2);
  });

  test.each(['own', '9:16'])(
    'a greeting takes its time and rests on all of its word, in the shape %s',
    async (shape) => {
      const tab = await TestEditor.blank();
      const dots = lettered('HI');
      await tab.do((editor) => openGreeting(editor, { dots, method: 'gliders', seconds: 5 }));
      await tab.wait(1000);
      await tab.key(' ');
      const { frames, pictures, framing, seconds, holdSeconds } = await filmOf(tab, { kind: 'gif', shape });
      const last = frames.at(-1);
      const objects = objectsIn(within(cellsIn(pictures.at(-1)), seenBy(last.camera, framing.boardSize)));
      expect(objects.map((object) => object.shape)).toEqual(dots.map(() => BLOCK_SHAPE));
      expect([frames[0].generation, holdSeconds, framing.caption.height]).toEqual([0n, 2.5, 0]);
      expect(Math.abs(seconds - holdSeconds - 5)).toBeLessThan(0.6);
    },
  );
});

describe('the past of the run', () => {
  test.each(['forwards', 'backwards'])(
    'cells that were painted on the way appear when they were, going %s',
    async (direction) => {
      const tab = await drawnRow(5);
      const before = await referenceRun(tab);
      await tab.key('s', 's', 's');
      await tab.drawRow(1, 4, 1);
      const after = await referenceRun(tab);
      await tab.key('s', 's');
      const { frames, pictures } = await filmOf(tab, { kind: 'gif', from: '0', to: '9', direction });
      expect(frames).toHaveLength(10);
      expect(pictures.map(cellsIn)).toEqual(
        frames.map(({ generation }) => sorted((generation < 3n ? before : after)(generation))),
      );
    },
  );

  test('edits that lie ahead are left out, as Play would leave them', async () => {
    const tab = await drawnRow(5);
    const cellsAt = await referenceRun(tab);
    await tab.key('s', 's');
    await tab.drawRow(1, 4, 1);
    await tab.do(({ playback }) => playback.driveTo(1n));
    const { pictures } = await filmOf(tab, { kind: 'gif', from: '0', to: '4' });
    expect(pictures.map(cellsIn)).toEqual(upTo(4).map((generation) => sorted(cellsAt(generation))));
  });

  test('the first frame has the ages that its cells have reached', async () => {
    const tab = await opened(R_PENTOMINO);
    tab.editor.settings.setState({ colourMode: 'age' });
    const cellsAt = await referenceRun(tab);
    await tab.do(({ playback }) => playback.driveTo(12n));
    const ageOf = (cell) =>
      12 - upTo(12, -1).findLast((generation) => generation < 0 || !cellsAt(generation).has(cell));
    const { pictures } = await filmOf(tab, { kind: 'gif', from: '12', to: '13' });
    expect(valuesIn(pictures[0])).toEqual(Object.fromEntries([...cellsAt(12)].map((cell) => [cell, ageOf(cell)])));
  });

  test('a stretch of a billion generations is planned and run in steps', async () => {
    const tab = await opened([...named('Pulsar'), ...GLIDER.map(({ x, y }) => ({ x: x + 20, y: y + 20 }))]);
    const { rule, board } = tab.ui.info;
    const { frames, pictures } = await filmOf(tab, {
      kind: 'gif',
      to: '1e9',
      length: '1',
      hold: '0.2',
      direction: 'backwards',
    });
    const pulsar = within(await tab.cells(), {
      ...(await tab.do((editor) => editor.board.ask('bounds'))),
      width: 14,
      height: 14,
    });
    expect([frames[0].generation, frames.at(-1).generation]).toEqual([10n ** 9n, 0n]);
    for (const [i, { generation }] of frames.slice(0, -1).entries())
      expect(cellsIn(pictures[i])).toEqual(sorted(naiveRun(new Set(pulsar), rule, board, Number(generation % 3n))));
  });
});

test.each([
  [{ length: '121' }, 'A video can be at most 120 seconds long.'],
  [{ kind: 'gif', length: '61' }, 'A GIF can be at most 60 seconds long.'],
  [{ hold: '500' }, 'A video can be at most 120 seconds long.'],
  [
    { kind: 'gif', gifSize: 1080, shape: '16:9', to: '1000', length: '40' },
    '1,000 frames of this size are too much for a GIF.',
  ],
  [{ length: '2', hold: '2' }, 'The hold takes up all of the length.'],
  [{ length: '0' }, 'Length: that is too short'],
  [{ length: 'long' }, 'Length: type a number of seconds'],
  [{ from: '9', to: '9' }, 'To: type a generation after 9.'],
  [{ from: '-1' }, 'From: this run can be exported from generation 0 on.'],
  [{ to: 'the end' }, 'To: Type a whole number'],
])('%j is refused before anything is drawn', async (options, message) => {
  await expect(planOf(await drawnRow(5), options)).rejects.toThrow(message);
});

test('an empty view is refused, and so is a past under another rule', async () => {
  await expect(planOf(await TestEditor.blank())).rejects.toThrow('Nothing is alive there');
  const tab = await drawnRow(5);
  await tab.key('s', 's');
  await tab.do(async ({ board }) => board.edit({ kind: 'rule', rule: parseRule('B36/S23') }));
  await expect(planOf(tab, { from: '1' })).rejects.toThrow('from generation 2 on');
});
