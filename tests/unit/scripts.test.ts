import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, cells, readPattern, writePattern } from '../../src/core.ts';
import { filledText, showsDuring } from '../../src/features/annotations/model/mark-layout.ts';
import { nextHalt, poseAt } from '../../src/features/annotations/model/waypoints.ts';
import { findPatterns } from '../../src/formats/read.ts';
import { noteOf } from '../../src/formats/script/notes.ts';
import { annotationsSurvive, garbledScriptsOpen } from '../support/script-properties.ts';

/** Its header is larger than its cells, so its middle is (3, 2). */
const SHIP = 'x = 7, y = 5, rule = B3/S23\nbo2bo$o$o3bo$4o!';
const withScript = (script, pattern = SHIP) => readPattern(`#C [[ ${script} ]]\n${pattern}`);
const said = async (script, pattern?) => (await withScript(script, pattern)).annotations;
const label = (text, rest = {}) => ({ kind: 'label', x: 1, y: 2, zoom: 8, text, ...rest });

test.each([
  ['ZOOM 12', { x: 3, y: 2, zoom: 12 }],
  ['Z -4 X 2 Y -1.5', { x: 5, y: 0.5, zoom: 0.25 }],
  ['GPS 8 STEP 3', { speed: 60, step: 3 }],
  ['GPS 8 STEP 1', { speed: 8, step: 1 }],
  ['GPS 240', { speed: 60, step: 4 }],
  ['GPS 90', { speed: 45, step: 2 }],
  [
    'GPS 8 T 5 STEP 2 T 9 STEP 1',
    {
      speed: 8,
      waypoints: [
        { generation: 5, speed: 60, step: 2 },
        { generation: 9, speed: 8, step: 1 },
      ],
    },
  ],
  ['T 5 AUTOFIT T 9', { x: 3, y: 2, waypoints: [{ generation: 5, follow: true }, { generation: 9 }] }],
  ['POI AUTOFIT', {}],
  ['LABEL 1 2 8 "the "eater"s"', { marks: [label('the "eater"s')] }],
  ['LABEL 1 2 8 "a\\" LOOP 3 "b"', { loop: 3, marks: [label('a\\')] }],
  ['LABEL 1 2 8 "##1   of {two}"', { marks: [label('#1 of two')] }],
  ['LABEL 1 2 8 "##G at #G"', { marks: [label('##G at #G', { hasVariables: true })] }],
  [
    'LABELT 5 9 2 LABEL 1 2 8 "a" LABELT ALL LABEL 1 2 8 "b"',
    { marks: [label('a', { during: { from: 5, to: 9, fade: 2 } }), label('b')] },
  ],
  ['AUTOSTART AUTOFIT OFF GRID', { autoplay: true, follow: false, grid: true }],
  ['LOOP 90 STOP 40 STARTFROM 7', { loop: 90, stop: 40, start: 7 }],
  ['LOOP 90 LOOP OFF', {}],
  ['TRACK -1/4 0.5', { x: 3, y: 2, track: { dx: -0.25, dy: 0.5, from: 0 } }],
  ['TRACKLOOP 4 -1/2 0', { x: 3, y: 2, loop: 4, track: { dx: -0.5, dy: 0, from: 0 } }],
  ['autostart\tgps  8', { autoplay: true, speed: 8 }],
  [
    'GPS 5 T 30 X 4 ZOOM 2 PAUSE 1.5 Y 1 T 60 GPS 9',
    {
      x: 3,
      y: 2,
      speed: 5,
      waypoints: [
        { generation: 30, x: 7, zoom: 2 },
        { generation: 30, seconds: 1.5, y: 3 },
        { generation: 60, speed: 9 },
      ],
    },
  ],
  ['LABEL 1 2 8 "two\\nlines, LOOP 3"', { marks: [label('two\nlines, LOOP 3')] }],
  ['LABEL 1 2 8 FIXED "over\n#C two lines"', { marks: [label('over two lines', { fixed: true })] }],
  ['ARROW 0 0 4 -1 -2', { marks: [{ kind: 'arrow', from: { x: 0, y: 0 }, to: { x: 4, y: -1 }, zoom: 0.5 }] }],
  [
    'POLYLINE 0 0 1 1 2 0 8',
    {
      marks: [
        {
          kind: 'line',
          points: [
            { x: 0, y: 0 },
            { x: 1, y: 1 },
            { x: 2, y: 0 },
          ],
          zoom: 8,
        },
      ],
    },
  ],
  [
    'LABEL 1 2 8 "a" COLOR LABEL 255 128 0 LABEL 1 2 8 "b" COLOUR ARROW Red COLOR LABEL #00FF00 LABEL 1 2 8 "c"',
    { marks: [label('a'), label('b', { colour: '#ff8000' }), label('c', { colour: '#00ff00' })] },
  ],
  ['THEME 6 THUMBNAIL WIDTH 480 COLOR GRID 9 9 9 GRIDMAJOR 5 LABELSIZE 20 ANGLE 30 SUPPRESS', {}],
  ['ZOOM 4 POI X 50 ZOOM 1 "far off" POI Y 9', { x: 3, y: 2, zoom: 4 }],
  ['ZOOM big LOOP 12 TRACK 1/0 2 LABEL 1 2 "no zoom"', { loop: 12 }],
])('%s', async (script, expected) => {
  const { annotations, notices } = await withScript(script);
  expect([annotations, notices]).toEqual([expected, []]);
});

test('a position moves the cells and not the script, and times count from the generation', async () => {
  const placed = `#CXRLE Pos=-10,20 Gen=100\n${SHIP}`;
  expect(await said('X 1 Y 1 STOP 5 LOOP 9 LABELT 1 2 0 LABEL 1 2 8 "a"', placed)).toEqual({
    x: 4,
    y: 3,
    stop: 105,
    loop: 9,
    marks: [label('a', { during: { from: 101, to: 102, fade: 0 } })],
  });
  expect(await said('ZOOM 4', placed)).toEqual({ x: -7, y: 22, zoom: 4 });
  expect(await said('X 1 Y 1 LABEL 1 2 8 "a"', placed.replace('S23', 'S23:T40,60'))).toEqual({
    x: 21,
    y: 31,
    marks: [label('a', { x: 21, y: 32 })],
  });
});

test('a label shows the generation for #G, and only between the generations of its LABELT', async () => {
  const [mark] = (await said('LABELT 5 7 0 LABEL 1 2 8 "##G is #G"')).marks;
  expect(filledText(mark, '6')).toBe('#G is 6');
  expect([4, 5, 7, 8].map((generation) => showsDuring(mark, generation))).toEqual([false, true, true, false]);
});

test('#N in a label is the name, and a script that is never closed is followed', async () => {
  const { annotations, comments } = await readPattern(`#N Ship #2\n#C Hello [[ LABEL 1 2 8 "A #N"\n${SHIP}`);
  expect([annotations.marks, noteOf(comments)]).toEqual([[label('A Ship #2')], 'Hello']);
});

test('on a bounded grid, marks count from the middle too', async () => {
  expect(await said('X 1 LABEL 1 2 8 "a"', SHIP.replace('S23', 'S23:T20,11'))).toEqual({
    x: 11,
    y: 5,
    marks: [label('a', { x: 11, y: 7 })],
  });
});

test.each(['PASTE 3o! 5 5', 'PASTET 10', 'KILLGLIDERS', 'RANDOMIZE', 'RANDOMIZE2'])('%s is told of', async (script) => {
  expect((await withScript(script)).notices).toEqual([expect.stringContaining('will not behave as its author meant')]);
});

test('marks past the limit are told of, and their text is kept', async () => {
  const script = Array.from({ length: 1002 }, (_, i) => `LABEL 1 2 8 "n${i}"`).join('\n#C ');
  const scene = await withScript(script);
  expect([scene.annotations.marks.length, scene.notices]).toEqual([1000, [expect.stringContaining('first 1,000')]]);
  expect(writePattern(await advance(scene, 4), 'rle')).toContain('"n1001"');
});

test.each(['See [[Glider]] and [[LOOP 5', 'LOOP 5 ]]'])('"%s" is only a comment', async (comment) => {
  const scene = await readPattern(`#C ${comment}\n${SHIP}`);
  expect(['annotations' in scene, noteOf(scene.comments)]).toEqual([false, comment]);
});

test.each(['#C Wow! @RULE Mine\n3o!', '#N > @RULE Mine\n3o!', '! @RULE Mine\nOOO'])(
  '%j has no rule file',
  async (text) => {
    expect([...cells(await readPattern(text))]).toHaveLength(3);
  },
);

describe('a script after the cells', () => {
  const loopsIn = async (text) => (await findPatterns(text)).map((found) => found.read().annotations?.loop);
  test.each([
    [`${SHIP}\n#C [[ LOOP 4 ]]`, [4]],
    [`${SHIP} [[ LOOP 4 ]]`, [4]],
    [`${SHIP}\n#C [[ GPS 2\n#C LOOP 4\nThanks`, [4]],
    [`[code]${SHIP}\n#C [[ LOOP 4 ]][/code] Or not.`, [4]],
    [`[code]${SHIP}\n\n[[ GPS 2\nLOOP 4 ]][/code] Nice, is it not?`, [4]],
    [`${SHIP}\n#C [[ LOOP 4 ]]\n\n#C [[ LOOP 8 ]]\n${SHIP}`, [4, 8]],
    [`${SHIP}\n#C [[ LOOP 4 ]]\nAnd another:\n${SHIP}`, [4, undefined]],
    [`${SHIP}\n#C [[ LOOP 8 ]]\n${SHIP}`, [undefined, 8]],
    [`${SHIP}\n#N Next\n#C [[ LOOP 8 ]]\n${SHIP}`, [undefined, 8]],
  ])('%j', async (text, loops) => expect(await loopsIn(text)).toEqual(loops));
});

describe('saving', () => {
  const SCRIPT = 'THEME 6 ZOOM   12 what? LABEL 1 2 8 "here" LABEL 0 0 8 FIXED "along" TRACK -1/2 0 STOP 50';
  const TIGHT = SHIP.replace('7, y = 5', '5, y = 4');

  test('leaves a script that still holds as it was written', async () => {
    expect(writePattern(await withScript(SCRIPT, TIGHT), 'rle')).toContain(`\n#C [[ ${SCRIPT} ]]\nx = 5`);
  });

  test('keeps marks on their cells when the pattern has moved, and keeps what is not followed', async () => {
    const text = writePattern(await advance(await withScript(SCRIPT, TIGHT), 8), 'rle');
    expect(text).toContain('#C [[ THEME 6 ]]\n#C [[ what? ]]\n#C [[ LABEL 1 2 8 "here" ]]');
    expect((await readPattern(text)).annotations).toEqual({
      x: -2,
      y: 2,
      zoom: 12,
      stop: 50,
      track: { dx: -0.5, dy: 0, from: 8 },
      marks: [label('here'), label('along', { x: -4, y: 0, fixed: true })],
    });
  });

  test.each(['cells', 'life106'])('as %s keeps a label by its cell', async (format) => {
    const scene = await readPattern(
      writePattern(await withScript('LABEL -1 -2 8 "a"', TIGHT.replace('S23', 'S23:T20,11')), format),
    );
    const [{ x, y }] = scene.annotations.marks;
    expect([...cells(scene)]).toContainEqual({ x: BigInt(x), y: BigInt(y), state: 1 });
  });
});

test('annotations and the note survive a link, RLE and macrocell unchanged', () => fc.assert(annotationsSurvive));

test('no script, however garbled, stops the cells from opening, and saving keeps its text', () =>
  fc.assert(garbledScriptsOpen, { numRuns: 300 }));

test('waypoints are eased, carry over what they leave unset, and hold for their pauses', () => {
  const plan = {
    stop: 25,
    waypoints: [
      { generation: 10, x: 8, zoom: 16 },
      { generation: 10, seconds: 2, y: 4 },
      { generation: 20, speed: 30 },
    ],
  };
  const at = (generation, pausedSeconds = 0) => {
    const { x, y, zoom, speed, isPausing } = poseAt(plan, { x: 0, y: 0, zoom: 4, speed: 10, step: 1 }, 0, {
      generation,
      pausedSeconds,
    });
    return [x, y, zoom, speed, isPausing];
  };
  expect([at(0), at(5), at(10), at(10, 1), at(10, 2), at(15), at(99)]).toEqual([
    [0, 0, 4, 10, false],
    [4, 0, 8, 10, false],
    [8, 0, 16, 10, true],
    [8, 2, 16, 10, true],
    [8, 4, 16, 10, false],
    [8, 4, 16, 20, false],
    [8, 4, 16, 30, false],
  ]);
  expect(at(1)[0]).toBeLessThan(0.4);
  expect([0, 10, 25].map((generation) => nextHalt(plan, generation))).toEqual([10, 25, undefined]);
});
