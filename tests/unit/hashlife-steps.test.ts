// HashLife takes any number of generations in one pass, and its cache must tell such steps apart.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HashLifeEngine } from '../../src/life/engines/hashlife/hashlife.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { sameCells } from '../../src/life/pattern/combine.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { translate } from '../../src/life/pattern/pattern.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { soupOfStates, wordsOf } from '../support/family-properties.ts';
import { GLIDER, KERNELS, resourcesFor, sceneOf, soupOf } from '../support/life.ts';
import { naiveFamily, naiveStatesRun } from '../support/naive-families.ts';
import { naiveRun, setOf } from '../support/naive.ts';

const never = () => false;
/** With a clock that stands still, the engine never gives a step size up. */
const engineFor = (scene, kernels = KERNELS[0]) =>
  new HashLifeEngine(scene, { ...resourcesFor(kernels), now: () => 0 });

function stepsTo(engine, generations) {
  const steps = [];
  for (let left = generations; left > 0n; left -= steps.at(-1)) steps.push(engine.advance(left, never));
  return steps;
}

test.each(['B3/S23', 'B026/S1', '345/2/4'])('under %s, each step from the same cells equals the reference', (text) => {
  const naive = naiveFamily(text);
  const counts = fc.array(fc.integer({ min: 1, max: 70 }), { minLength: 2, maxLength: 4 });
  const property = fc.property(fc.constantFrom(...KERNELS), fc.nat(), counts, (kernels, seed, plan) => {
    const soup = soupOfStates(seed, naive.states, 12, 12, 0, 0);
    const engine = engineFor(sceneOf(soup, { rule: parseRule(text) }), kernels);
    stepsTo(engine, 128n);
    for (const count of plan) {
      engine.goBack(0n, 0n);
      expect(stepsTo(engine, BigInt(count))).toEqual([BigInt(count)]);
      expect(wordsOf(cellsOf(engine.snapshot()))).toEqual(wordsOf(naiveStatesRun(soup, naive, '', 0, count)));
    }
  });
  fc.assert(property, { numRuns: 8 });
});

test('a glider lands where it should after steps whose counts agree in most of their bits', () => {
  const phaseAfter = (generations) =>
    patternOf(
      [...naiveRun(setOf(GLIDER), LIFE, PLANE, generations)].map((key) => {
        const [x, y] = key.split(',').map(Number);
        return { x, y };
      }),
    );
  const engine = engineFor(sceneOf(GLIDER));
  stepsTo(engine, 2n ** 72n);
  const flips = fc.array(fc.bigInt(0n, 69n), { minLength: 3, maxLength: 6 });
  const property = fc.property(fc.bigInt(0n, 2n ** 70n - 1n), flips, (base, bits) => {
    for (const count of bits.map((bit) => (base ^ (1n << bit)) + 1n)) {
      engine.load(patternOf(GLIDER), 0n);
      stepsTo(engine, 2n ** 70n);
      engine.goBack(0n, 0n);
      expect(stepsTo(engine, count)).toEqual([count]);
      const expected = translate(phaseAfter(Number(count % 4n)), count / 4n, count / 4n);
      expect(sameCells(engine.snapshot(), expected)).toBe(true);
    }
  });
  fc.assert(property, { numRuns: 40 });
});

test('all but the last generation of a step is redone in one pass', () => {
  const engine = engineFor(sceneOf(soupOf(3, 40, 40)));
  stepsTo(engine, 4096n);
  expect(engine.goBack(4095n, 0n)).toBe(0n);
  expect(stepsTo(engine, 4095n)).toEqual([4095n]);
});

test('ticks of any size come to be taken in one pass each', () => {
  const engine = engineFor(sceneOf(GLIDER));
  stepsTo(engine, 1000n);
  expect(stepsTo(engine, 1000n)).toEqual([1000n]);
});

test('a flickering rule takes long steps on the way to an odd generation', () => {
  const engine = engineFor(sceneOf([{ x: 0, y: 0 }], { rule: parseRule('B01234567/S0123456') }));
  const first = engine.advance(2n ** 20n + 1n, never);
  expect(first).toBe(4096n);
});
