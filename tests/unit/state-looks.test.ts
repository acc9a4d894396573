import { describe, expect, test } from 'vitest';
import { tintOf } from '../../src/canvas/cells/oklch.ts';
import { stateColours } from '../../src/canvas/cells/state-colours.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { stateName } from '../../src/life/rules/state-names.ts';
import { readRuleFile } from '../../src/life/rules/tables/read-rule-file.ts';
import { thumbnailOf } from '../../src/simulation/run/pictures.ts';

const fileWith = (states, looks = '') =>
  readRuleFile(
    `@RULE Mine\n@TABLE\nn_states:${states}\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,0\n${looks}`,
  );
const distance = (a, b) => Math.hypot(...[0, 1, 2].map((i) => a[i] - b[i]));
const rgb = (hex) => [hex >> 16, (hex >> 8) & 255, hex & 255, 255];
const themesOn = (background, ...cells) => cells.map((cell) => ({ background: rgb(background), cell: rgb(cell) }));
const DARK = themesOn(0x0a0c10, 0x34e6b0, 0x5cc8ff, 0xffc857, 0xff6ec7, 0xf5f7fb);
const LIGHT = themesOn(0xf5f7fa, 0x03785a, 0x0a6fb8, 0xa65c00, 0xc21f80, 0x1b2330);

describe.each([...DARK, ...LIGHT])('with cells of $cell', (theme) => {
  test('every state stands apart from every other, and from the background', () => {
    for (const rule of [...['/2/3', '345/2/6', 'LifeSuper', 'WireWorld'].map((text) => parseRule(text)), fileWith(9)]) {
      const colours = stateColours(rule, theme);
      const close = colours.flatMap((a, i) =>
        colours.slice(0, i).flatMap((b, j) => (distance(a, b) < 24 ? `${j} ${i}` : [])),
      );
      expect([rule.text, colours.length, close]).toEqual([rule.text, rule.states, []]);
    }
  });

  test('live cells have the accent, and dying ones fade steadily but never away', () => {
    const [ground, live, ...dying] = stateColours(parseRule('2/23/256'), theme);
    const gaps = dying
      .filter((_, i) => i % 11 === 0)
      .map((colour) => Math.abs(tintOf(colour).lightness - tintOf(ground).lightness));
    expect([ground, live, gaps]).toEqual([theme.background, theme.cell, gaps.toSorted((a, b) => b - a)]);
    expect(gaps.at(-1)).toBeGreaterThan(0.09);
    expect(distance(live, dying[0])).toBeGreaterThan(24);
  });
});

test("a file's colours are kept unless they would vanish", () => {
  const rule = fileWith(4, '@COLORS\n0 48 48 48\n1 255 255 255\n2 0 0 0\n3 200 10 10');
  const [dark, light] = [DARK[0], LIGHT[0]].map((theme) => stateColours(rule, theme));
  expect(dark).toEqual([DARK[0].background, rgb(0xffffff), expect.anything(), rgb(0xc80a0a)]);
  expect(light).toEqual([LIGHT[0].background, expect.anything(), rgb(0), rgb(0xc80a0a)]);
  expect(
    Math.min(distance(dark[2], dark[0]), distance(light[1], light[0]), distance(light[1], light[2])),
  ).toBeGreaterThan(50);
});

test.each([
  [parseRule('Life'), ['dead', 'alive']],
  [parseRule('/2/3'), ['dead', 'alive', 'dying']],
  [parseRule('345/2/4'), ['dead', 'alive', 'dying 1 of 2', 'dying 2 of 2']],
  [fileWith(3, '@NAMES\n2 sheath'), ['empty', 'state 1', 'sheath']],
])('states have names: %#', (rule, names) => {
  expect(names.map((_, state) => stateName(rule, state))).toEqual(names);
});

test.each([0, 300])('a thumbnail shows live cells bright and their trail dim, %i cells apart', (apart) => {
  const cells = patternOf([1, 2].map((state) => ({ x: state * (1 + apart), y: 0, state })));
  for (const rule of ['LifeHistory', '/2/3']) {
    const [, live, trail] = new Set(thumbnailOf(cells, parseRule(rule)));
    expect([live, trail > 40 && trail < 140]).toEqual([255, true]);
  }
});
