import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { PatternError, population, readPattern } from '../../src/core.ts';
import { fileOrigin, formatGrid } from '../../src/formats/grid.ts';
import { boundsOf, cellsOf } from '../../src/life/pattern/measure.ts';
import { translate } from '../../src/life/pattern/pattern.ts';
import { sorted } from './naive.ts';

const INPUTS = new URL('../fixtures/inputs/', import.meta.url);
export const bytesOf = (file) => new Uint8Array(readFileSync(new URL(file, INPUTS)));
export const samples = JSON.parse(readFileSync(new URL('expected.json', INPUTS), 'utf8'));
export const BODY = 'bo$2bo$3o!';
export const HEADER = 'x = 3, y = 3, rule = B3/S23\n';

export function describeScene(scene) {
  const box = boundsOf(scene.cells) ?? { x: 0n, y: 0n };
  const origin = fileOrigin(scene.board);
  return {
    rule: scene.rule.text + formatGrid(scene.board),
    name: scene.name,
    generation: Number(scene.generation),
    population: Number(population(scene)),
    position: [Number(box.x - origin.x), Number(box.y - origin.y)],
    cells: sorted(cellsOf(translate(scene.cells, -box.x, -box.y)).map((cell) => Object.values(cell).join())),
  };
}

export async function expectRefusal(input, cause) {
  const error = await readPattern(input).then(
    () => null,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(PatternError);
  expect(error.message).toMatch(cause);
}
