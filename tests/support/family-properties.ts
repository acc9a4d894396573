// Every family on every grid, against the reference. `npm test` tries some dozens, and `npm run fuzz` many more.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseGrid } from '../../src/formats/grid.ts';
import { seededRandom } from '../../src/life/bits.ts';
import { lookupProgram, walkingProgram } from '../../src/life/kernel/circuits/program.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { readRuleFile } from '../../src/life/rules/tables/read-rule-file.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { Universe } from '../../src/life/universe.ts';
import { anyRuleText, FAMILIES, finish, KERNELS, resourcesFor, sceneOf, soupOf } from './life.ts';
import { naiveFamily, naiveGrid, naiveStatesRun } from './naive-families.ts';
import { anyRuleFile, naiveRuleFile } from './naive-table.ts';

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const anySeed = fc.noShrink(between(0, 2 ** 31 - 1));

/** `first` is the bit for a dead cell with no neighbours. */
const mapText = (first) =>
  fc.tuple(fc.constantFrom(64, 16, 4), anySeed).map(([length, seed]) => {
    const random = seededRandom(seed);
    const bytes = Array.from({ length }, () => (random() * 256) & (random() * 256));
    return `MAP${btoa(String.fromCharCode((bytes[0] & 127) | (first * 128), ...bytes.slice(1))).replace(/=/g, '')}`;
  });
const anyStates = fc.constantFrom(2, 3, 4, 5, 6, 9, 17, 33, 130, 256);
const twoStates = fc.oneof({ weight: 3, arbitrary: anyRuleText }, { weight: 1, arbitrary: mapText(0) });
const ofText = (texts) =>
  texts.map((typed) => {
    const rule = parseRule(typed);
    return { rule, naive: naiveFamily(rule.text), toString: () => typed };
  });

export const ANY_OF_FAMILY = {
  Generations: ofText(fc.tuple(twoStates, anyStates).map(([text, states]) => `${text}/${states}`)),
  B0: ofText(
    fc.oneof(
      anyRuleText.map((text) => text.replace('B', 'B0')),
      mapText(1),
    ),
  ),
  'MAP and Wolfram': ofText(
    fc.oneof(
      mapText(0),
      between(0, 127).map((half) => `W${half * 2}`),
    ),
  ),
  History: ofText(twoStates.map((text) => `${text}History`)),
  Super: ofText(twoStates.map((text) => `${text}Super`)),
  'rule files': anyRuleFile.map((text) => ({
    rule: readRuleFile(text),
    naive: naiveRuleFile(text),
    toString: () => text,
  })),
};

/** Sides from one cell to more than a tile. */
const side = fc.oneof(between(1, 12), between(50, 70));
export const anyGrid = fc
  .tuple(side, side, between(-70, 70), between(0, 14))
  .map(([w, h, shift, kind]) => [w, h, shift < 0 ? shift : `+${shift}`, kind])
  .map(
    ([w, h, by, kind]) =>
      `P${w},${h} T${w},${h} T${w}${by},${h} T${w},${h}${by} K${w}*,${h} K${w},${h}* K${w}*+1,${h} K${w},${h}*+1 C${w},${h} S${w} T0,${h} T${w},0 P0,${h} P${w},0 K${w},${h}`.split(
        ' ',
      )[kind],
  );

/** Some of a rule's states, so that the rarer meetings of a few happen often. */
export function soupOfStates(seed, states, width, height, left = 0, top = 0) {
  const random = seededRandom(seed + 1);
  const anyState = () => 1 + Math.floor(random() * (states - 1));
  const some = [anyState(), anyState(), anyState(), anyState(), anyState() | (states % 2 ? 0 : 1), states - 1, 1];
  return soupOf(seed, width, height, 0.45, left, top).map((cell) => ({
    ...cell,
    state: some[Math.floor(random() * (some.length - (seed % 3)))],
  }));
}

export const wordsOf = (cells) => cells.map(({ x, y, state = 1 }) => `${x},${y}:${state}`).sort();

const WALKING = { ...FAMILIES, programOf: walkingProgram };
const LOOKING_UP = { ...FAMILIES, programOf: (rule) => lookupProgram(rule, 0.03) };

/** The usual code for a rule, and the code that only the largest rules of its kind would get. */
function familiesFor(rule, kernels) {
  if (rule.family === 'table') return [FAMILIES, WALKING];
  return rule.states === 2 && kernels.name === 'wasm' ? [FAMILIES, LOOKING_UP] : [FAMILIES];
}

/** A run in legs, so that strides change and B0 is taken up at either parity. */
export const familyRuns = (anyOfFamily, grids) =>
  fc.property(
    anyOfFamily,
    grids,
    anySeed,
    fc.tuple(between(40, 64), between(48, 70), between(0, 1)),
    fc.array(fc.oneof(between(1, 3), between(16, 19)), { minLength: 1, maxLength: 2 }),
    ({ rule, naive }, suffix, seed, [left, top, from], legs) => {
      const [width, height] = naiveGrid(suffix).size;
      const onGrid = ({ x, y, state }) => ({ x: width ? x % width : x, y: height ? y % height : y, state });
      const start = soupOfStates(seed, naive.states, Math.min(12, width || 12), Math.min(12, height || 12), left, top);
      const points = start.map(onGrid);
      const scene = sceneOf(points, { rule, board: suffix ? parseGrid(suffix) : PLANE, generation: BigInt(from) });
      const total = legs.reduce((sum, leg) => sum + leg);
      const expected = naiveStatesRun(points, naive, suffix, from, total);
      const living = expected.filter(({ state }) => !/History$|Super$/.test(rule.text) || state % 2).length;
      for (const kernels of KERNELS) {
        for (const families of familiesFor(rule, kernels)) {
          for (const algorithm of suffix ? (['auto'] as const) : (['tiles', 'hashlife'] as const)) {
            const universe = new Universe(
              scene,
              { ...resourcesFor(kernels, 2 ** 22), families: () => families },
              algorithm,
            );
            for (const leg of legs) finish(universe.advanceTo(universe.generation + BigInt(leg)));
            const got = [universe.population(), wordsOf(cellsOf(universe.scene.cells))];
            assert.deepEqual(got, [BigInt(living), wordsOf(expected)], `${algorithm}, ${kernels.name}`);
          }
        }
      }
    },
  );
