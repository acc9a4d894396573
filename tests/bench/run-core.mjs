// One cold run of lifecanvas/core: load, read, advance and count.
import { readFileSync } from 'node:fs';

const [path, generations, algorithm] = process.argv.slice(2);
const startedAt = performance.now();
const { advance, population, readPattern } = await import('../../lib/core.js');
const scene = await readPattern(readFileSync(path));
const readAt = performance.now();
const count = population(await advance(scene, BigInt(generations), { algorithm }));
console.log(
  JSON.stringify({ population: String(count), readMs: readAt - startedAt, ms: performance.now() - startedAt }),
);
