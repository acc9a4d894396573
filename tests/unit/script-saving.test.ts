// The scripts that we write, as LifeViewer reads them and as we read them again.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, readPattern, writePattern } from '../../src/core.ts';
import { writePattern as write } from '../../src/formats/write.ts';
import { cornerOf, naiveViewer, scriptWordsIn } from '../support/naive-viewer.ts';
import { viewerAgrees } from '../support/script-properties.ts';

const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!';
const withScript = (script, above = '') => readPattern(`${above}#C [[ ${script} ]]\n${GLIDER}`);
const savedWords = (scene) => scriptWordsIn(writePattern(scene, 'rle')).join(' ');

test('LifeViewer finds each label and the view by the same cells as we do, and no error', () =>
  fc.assert(viewerAgrees));

test.each([
  'ZOOM -64 X 5999 STEP 128',
  'TRACK 1/4 1/4 T 10 GPS 5 "slower" PAUSE 2',
  'TRACK 5 0 STARTFROM 2000000',
  'LABEL 9000 0 8 "far" LABEL 0 0 -100 "small"',
])('%s is written with no error for LifeViewer, and comes back whole', async (script) => {
  const scene = await withScript(script);
  const saved = writePattern(scene, 'rle');
  expect([naiveViewer(saved).errors, naiveViewer(saved).labels]).toEqual([[], []]);
  expect(scriptWordsIn(saved).join(' ')).not.toMatch(/TRACK 5|STARTFROM|slower/);
  expect((await readPattern(saved)).annotations).toEqual(scene.annotations);
});

test.each([
  [{ speed: 8, step: 3 }, 'GPS 24'],
  [{ speed: 60, step: 4 }, 'STEP 4'],
  [{ speed: 30, step: 20 }, 'STEP 10'],
  [{ speed: 60, step: 4, waypoints: [{ generation: 9, speed: 5, step: 1 }] }, 'STEP 4 T 9 GPS 5 STEP 1'],
])('the pace %j is written as %s', async (annotations, words) => {
  expect(savedWords({ ...(await readPattern(GLIDER)), annotations })).toBe(words);
});

test('waypoints and labels whose time has passed make no error', async () => {
  const scene = await withScript(
    'T 2 GPS 5 T 4 GPS 6 T 20 GPS 7 LABELT 0 3 0 LABEL 0 0 8 "a" LABELT 5 12 2 LABEL 0 0 8 "b"',
  );
  expect(savedWords(await advance(scene, 8))).toBe(
    'PAUSE 0 GPS 5 PAUSE 0 GPS 6 T 12 GPS 7 LABELT 0 4 2 LABEL 0 0 8 "b"',
  );
});

describe('the words that we do not follow stay where they stood', () => {
  const SCRIPT =
    'THEME 6 LABEL 0 0 8 "a" LABELSIZE 20 LABEL 1 1 8 "b" LABELALPHA 0.5 LABEL 2 2 8 "c" T 5 GPS 9 "five" T 9 "nine" ANGLE 30';
  const edited = async (change) => {
    const scene = await withScript(SCRIPT);
    return savedWords({ ...scene, annotations: { ...scene.annotations, ...change(scene.annotations.marks) } });
  };

  test.each([
    ['changed', (marks) => ({ marks: marks.with(1, { ...marks[1], text: 'B' }) }), SCRIPT.replace('"b"', '"B"')],
    ['removed', (marks) => ({ marks: marks.toSpliced(1, 1) }), SCRIPT.replace('LABEL 1 1 8 "b" ', '')],
    ['added', (marks) => ({ marks: [...marks, marks[0]], loop: 7 }), `LOOP 7 ${SCRIPT} LABEL 0 0 8 "a"`],
  ])('when a mark is %s', async (_, change, expected) => expect(await edited(change)).toBe(expected));

  test('when a mark or a waypoint is put in above the others', async () => {
    const scene = await withScript(SCRIPT);
    const { marks, waypoints } = scene.annotations;
    const annotations = {
      marks: [{ ...marks[0], text: 'new' }, ...marks],
      waypoints: [{ generation: 2 }, ...waypoints],
    };
    expect(savedWords({ ...scene, annotations })).toBe(
      SCRIPT.replace('LABEL 0', 'LABEL 0 0 8 "new" LABEL 0').replace('T 5', 'T 2 T 5'),
    );
  });

  test('and a filled outline keeps its colour', async () => {
    const scene = await withScript('COLOR POLY Red POLYFILL 0 0 1 1 0 1 8');
    expect(savedWords({ ...scene, annotations: { loop: 3 } })).toBe('LOOP 3 COLOR POLY Red POLYFILL 0 0 1 1 0 1 8');
  });
});

test.each([
  ['on the plane', '#CXRLE Pos=7,-9\n', GLIDER, undefined],
  ['with a generation', '#CXRLE Pos=7,-9 Gen=3\n', GLIDER, '#CXRLE Gen=3'],
  ['in the middle of a grid', '', GLIDER.replace('S23', 'S23:P20,20'), undefined],
  ['elsewhere on a grid', '#CXRLE Pos=7,-9\n', GLIDER.replace('S23', 'S23:P20,20'), '#CXRLE Pos=7,-9'],
  ['with places that we cannot move', '#CXRLE Pos=7,-9\n#C [[ PASTE 3o! 5 5 ]]\n', GLIDER, '#CXRLE Pos=7,-9'],
])('a copied pattern %s gives its position only as needed', async (_, above, pattern, line) => {
  expect(/^#CXRLE.*/.exec(write(await readPattern(above + pattern), 'rle', 'if needed'))?.[0]).toBe(line);
});

describe('a file with a script of version 1', () => {
  const fixture = (name) => readPattern(readFileSync(`tests/fixtures/stored/${name}`));
  const MARKS = [
    { kind: 'label', x: 11, y: 4, text: 'A "glider" #1 \\ {x}' },
    { kind: 'arrow', from: { x: 5, y: 5 }, to: { x: 10, y: 7 } },
  ];

  test.each(['script-v1-plane.rle', 'script-v1-torus.rle', 'script-v1-torus.mc'])(
    '%s keeps its marks in place, and is saved anew for LifeViewer',
    async (name) => {
      const scene = await fixture(name);
      expect(scene.annotations).toEqual({ x: 12, y: 9, zoom: 10, speed: 8, step: 3, marks: MARKS });
      const saved = writePattern(scene, 'rle');
      const [{ x, y }] = naiveViewer(saved).labels;
      // The glider's corner is at (10, 7).
      expect([x - cornerOf(saved).x, y - cornerOf(saved).y]).toEqual([1, -3]);
      expect((await readPattern(saved)).annotations.marks).toEqual(MARKS);
    },
  );

  test('differs from one of version 2, which still opens too', async () => {
    expect((await fixture('script-v2.rle')).annotations).toEqual({
      x: 12,
      y: 9,
      zoom: 1 / 100,
      marks: [...MARKS, { kind: 'label', x: 9000, y: 0, text: 'Far' }],
    });
  });
});
