import fc from 'fast-check';
import { expect } from 'vitest';
import { readPattern, writePattern } from '../../src/core.ts';
import { EMPTY_SCRIPT_CONTEXT } from '../../src/formats/script/anchors.ts';
import { escapeBrackets, noteOf } from '../../src/formats/script/notes.ts';
import { readScript } from '../../src/formats/script/read-script.ts';
import { decodeLink, encodeLink } from '../../src/formats/stored/link.ts';
import { encodeBoard } from '../../src/formats/stored/saved-board.ts';
import { writePattern as write } from '../../src/formats/write.ts';
import { boundsOf } from '../../src/life/pattern/measure.ts';
import { sanitiseText } from '../../src/features/annotations/model/update-annotations.ts';
import { bounded, decodeBoard, GLIDER, listOf, sceneOf } from './life.ts';
import { cornerOf, naiveViewer } from './naive-viewer.ts';

const AWKWARD = [
  '"',
  '\\',
  '\\n',
  '\n',
  ' ',
  '  ',
  '[[',
  ']]',
  ' [[ LOOP 5 ]] ',
  '!',
  '[code]',
  '`',
  '#N',
  'x = 1, y = 1',
  '@RULE a',
  '<b>',
  '#',
  '#G',
  '{',
  '}',
  '｛',
  '" ',
  ' [LifeCanvas[ loop 5 ]LifeCanvas] ',
  'LABEL 1 2 3.0000 ',
];
const anyText = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'grapheme', maxLength: 4 })), { maxLength: 8 })
  .map((pieces) => sanitiseText(pieces.join('')));
const place = fc.integer({ min: -90_000, max: 90_000 }).map((thousandths) => thousandths / 1000);
const point = fc.record({ x: place, y: place }, { noNullPrototype: true });
const whole = (min, max) => fc.integer({ min, max });
const zoom = fc.constantFrom(1 / 64, 1 / 3, 0.3, 1, 7.25, 12, 32);
const some = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const LOOK = {
  colour: fc.constantFrom('#e83e8c', 'Red'),
  zoom,
  fixed: fc.constant(true),
  during: fc.constant({ from: 40, to: 90, fade: 3 }),
};
const markOf = (kind, fields) =>
  some({ kind: fc.constant(kind), ...fields, ...LOOK }, ['kind', ...Object.keys(fields)]);
const anyMark = fc.oneof(
  markOf('label', { x: place, y: place, text: anyText }),
  markOf('arrow', { from: point, to: point }),
  markOf('box', { x: whole(-50, 50), y: whole(-50, 50), width: whole(1, 30), height: whole(1, 30) }),
  markOf('line', { points: fc.array(point, { minLength: 2, maxLength: 30 }) }),
);
/** Those that a script can say exactly. */
const anyPace = fc.oneof(
  fc.constant({}),
  whole(1, 60).map((speed) => ({ speed, step: 1 })),
  whole(2, 200).map((step) => ({ speed: 60, step })),
);
const withPace = (poses) => fc.tuple(poses, anyPace).map(([pose, pace]) => ({ ...pose, ...pace }));
const speed = fc.tuple(whole(-9, 9), whole(1, 137)).map(([cells, period]) => cells / period);

const annotationsFrom = (now) =>
  fc
    .tuple(
      some({
        marks: fc.array(anyMark, { minLength: 1, maxLength: 6 }),
        autoplay: fc.boolean(),
        follow: fc.boolean(),
        grid: fc.boolean(),
        greeting: fc.constant(true),
        canvas: fc.record({ width: whole(1, 999), height: whole(1, 999) }, { noNullPrototype: true }),
        loop: whole(1, 999),
        start: whole(now + 1, now + 99),
        stop: whole(now + 1, now + 999),
        track: some({ dx: speed, dy: speed, from: fc.constant(now) }, ['dx', 'dy', 'from']),
      }),
      fc.option(some({ x: place, y: place, zoom }, ['x', 'y']), { nil: undefined }),
      fc.array(
        fc.tuple(withPace(some({ x: place, y: place, zoom, follow: fc.constant(true) })), whole(0, 50), fc.boolean()),
        { maxLength: 4 },
      ),
    )
    .map(([rest, view, legs]) => {
      let generation = now;
      const waypoints = legs.map(([pose, length, holds]) =>
        holds ? { ...pose, generation, seconds: length / 4 + 0.25 } : { ...pose, generation: (generation += length) },
      );
      return {
        ...rest,
        ...(view ?? ((rest.track || legs.length > 0) && { x: 1, y: 2 })),
        ...(legs.length > 0 && { waypoints }),
      };
    });

const anyScene = fc
  .tuple(fc.constantFrom(0, 37), whole(0, 17), fc.constantFrom(undefined, bounded(31, 24, true)), anyText)
  .chain(([now, shift, board, note]) =>
    withPace(annotationsFrom(now)).map((annotations) =>
      sceneOf(
        GLIDER.map(({ x, y }) => ({ x: x + shift, y: y + 3 })),
        {
          ...(board && { board }),
          generation: BigInt(now),
          annotations,
          comments: escapeBrackets(note.trim())
            .split('\n')
            .map((line) => line.trim()),
        },
      ),
    ),
  );

const stored = (scene) =>
  encodeBoard({
    scene,
    layout: { kind: scene.board.kind === 'plane' ? 'infinite' : 'custom', cellPx: 12 },
    viewpoint: null,
  });

export const annotationsSurvive = fc.asyncProperty(anyScene, async (scene) => {
  const linked = decodeBoard(await decodeLink(await encodeLink(stored(scene)))).scene;
  for (const back of [
    linked,
    await readPattern(writePattern(linked, 'rle')),
    await readPattern(writePattern(scene, 'mc')),
  ]) {
    expect(back.annotations).toEqual(scene.annotations);
    expect([noteOf(back.comments), listOf(back.cells)]).toEqual([noteOf(scene.comments), listOf(scene.cells)]);
  }
});

/** As it looks on a screen. */
const visible = (text) => text.replaceAll('\u2060｛', '{').replaceAll('\u2060｝', '}').replaceAll('\u2060', '');

export const viewerAgrees = fc.property(anyScene, fc.constantFrom('always', 'if needed'), (scene, position) => {
  const rle = write(scene, 'rle', position);
  const { labels, view, errors } = naiveViewer(rle);
  const [ours, theirs] = [boundsOf(scene.cells), cornerOf(rle)];
  const near = (axis, value) => expect.closeTo(value - Number(ours[axis]) + theirs[axis], 6);
  const { x, y, marks = [] } = scene.annotations;
  const shown = marks.filter((mark) => mark.kind === 'label' && mark.zoom !== 1 / 64);
  expect([errors, view, labels.map((label) => ({ ...label, text: visible(label.text) }))], rle).toEqual([
    [],
    x === undefined ? {} : { x: near('x', x), y: near('y', y) },
    shown.map((label) => ({ x: near('x', label.x), y: near('y', label.y), text: label.text })),
  ]);
});

const WORDS =
  `[[ ]] ZOOM Z X Y GPS STEP AUTOSTART AUTOFIT GRID OFF LOOP STOP STARTFROM TRACK TRACKLOOP T PAUSE LABEL ARROW
  POLYLINE LABELT ALL FIXED COLOR POLY POI PASTE THEME " "a b" "a" \\ #ff0000 0 -0 1 -3 2.5 1/4 1/0 0/0 1e-14 1e-99 1e15 1e999 999999999999999 NaN
  constructor __proto__ ! 3o$o! x=3`.split(/\s+/);
const garble = fc.array(
  fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...WORDS) }, whole(-9, 9).map(String), fc.string()),
  { maxLength: 60, size: 'max' },
);

/** A glider under a script of commands, numbers and rubbish in any order: above it, below it or both. */
export const anyGarbled = fc.tuple(garble, garble, fc.boolean()).map(([above, below, closes]) => {
  const comment = (words) =>
    `#C [[ ${words.map((word, i) => (i % 11 === 10 ? `\n#C ${word}` : word)).join(' ')}${closes ? ' ]]' : ''}`;
  return `${comment(above)}\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n${comment(below)}\n`;
});

const unfollowedIn = ({ comments }) =>
  readScript(comments, EMPTY_SCRIPT_CONTEXT)
    .parts.flatMap((piece) => piece.words ?? [])
    .join(' ');

export const garbledScriptsOpen = fc.asyncProperty(anyGarbled, async (text) => {
  const scene = await readPattern(text);
  const kept = decodeBoard(stored(scene)).scene;
  const saved = await readPattern(writePattern(kept, 'rle'));
  for (const each of [scene, kept, saved]) expect(listOf(each.cells)).toEqual(listOf(sceneOf(GLIDER).cells));
  expect(kept.annotations).toEqual(scene.annotations);
  // A script is written anew only if LifeViewer would find an error in it.
  const isRewritten = saved.comments.some((line) => line.startsWith('[LifeCanvas['));
  if (isRewritten) expect(unfollowedIn(saved)).toEqual(unfollowedIn(scene));
  else expect(saved.comments).toEqual(scene.comments);
});
