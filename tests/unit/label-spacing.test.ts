import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeLabels } from '../../src/features/annotations/model/label-spacing.ts';
import { layOut } from '../../src/features/annotations/model/mark-layout.ts';

const measure = (text: string, fontPx: number) => text.length * fontPx * 0.55;
const BOARD = { width: 78, height: 55 };
const DESKTOP = { width: 940, height: 660 };
/** The canvases of a figure on a phone of 390 by 844, one of 320 by 568, and the first on its side. */
const PHONES = [
  { width: 390, height: 700 },
  { width: 320, height: 410 },
  { width: 844, height: 260 },
];

function wholeBoardOn({ width, height }) {
  const scale = Math.min(width / BOARD.width, height / BOARD.height);
  return { x: (BOARD.width - width / scale) / 2, y: (BOARD.height - height / scale) / 2, scale };
}

const placedOn = (stage, labels) => placeLabels(labels, wholeBoardOn(stage), stage, measure);
const cover = (a, b) =>
  Math.max(a.x, b.x) < Math.min(a.x + a.width, b.x + b.width) &&
  Math.max(a.y, b.y) < Math.min(a.y + a.height, b.y + b.height);
const anyCover = (rects) => rects.some((rect, i) => rects.slice(0, i).some((other) => cover(rect, other)));

/** As many of some labels as an author can place on a desktop with none over another. */
function apartOnDesktop(labels) {
  const rectOf = (label) => layOut(label, wholeBoardOn(DESKTOP), DESKTOP, measure).rect;
  const kept = [];
  for (const label of labels) if (!anyCover([...kept, label].map(rectOf))) kept.push(label);
  return kept;
}

const someLabels = (count: number) =>
  fc
    .array(
      fc.record({
        kind: fc.constant('label'),
        x: fc.integer({ min: 0, max: BOARD.width - 1 }),
        y: fc.integer({ min: 0, max: BOARD.height - 1 }),
        text: fc.integer({ min: 1, max: 12 }).map((words) => Array(words).fill('word').join(' ')),
        zoom: fc.constantFrom(undefined, undefined, 12),
      }),
      { minLength: count, maxLength: count },
    )
    .map(apartOnDesktop);

test('labels that are apart on a desktop stay where they are there, and are all whole and apart on a phone', () => {
  fc.assert(
    fc.property(someLabels(12), fc.constantFrom(...PHONES), (labels, phone) => {
      expect(placedOn(DESKTOP, labels).filter(({ fit }) => fit !== 'in place')).toEqual([]);
      const placed = placedOn(phone, labels);
      const isWhole = ({ x, y, width, height }) =>
        x >= 0 && y >= 0 && x + width <= phone.width && y + height <= phone.height;
      expect(placed.filter(({ fit, rect }) => fit === 'crowded out' || !isWhole(rect))).toEqual([]);
      expect(anyCover(placed.map(({ rect }) => rect))).toBe(false);
    }),
  );
});

test('of more labels than a phone can hold, those that are drawn are apart', () => {
  fc.assert(
    fc.property(someLabels(150), (labels) => {
      const drawn = placedOn(PHONES[1], labels).filter(({ fit }) => fit !== 'crowded out');
      expect([drawn.length > 12, anyCover(drawn.map(({ rect }) => rect))]).toEqual([true, false]);
    }),
    { numRuns: 10 },
  );
});

test('labels that a script stacks stay stacked', () => {
  const shadow = { kind: 'label', x: 30, y: 30, text: 'Title', zoom: 12 };
  const placed = placedOn(PHONES[0], [shadow, { ...shadow, x: 30.2, y: 30.2 }]);
  expect(placed.map(({ fit }) => fit)).toEqual(['in place', 'in place']);
});
