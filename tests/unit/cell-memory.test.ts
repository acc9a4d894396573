import { expect, test } from 'vitest';
import { CellMemory } from '../../src/analysis/cell-memory.ts';

test('cells grow older as time passes, and younger as it goes back', () => {
  const memory = new CellMemory();
  const view = { x: 0, y: 0, columns: 2, rows: 1, shrink: 0 };
  const agesAt = (generation, ...samples) => [
    ...memory.update({ view, generation, epoch: 0, samples: Uint8Array.from(samples) }, 'age'),
  ];
  expect([agesAt(0n, 255, 0), agesAt(20n, 255, 255), agesAt(17n, 255, 255)]).toEqual([
    [1, 0],
    [21, 1],
    [18, 1],
  ]);
});
