// One cold run of lifecanvas/core: load, read, advance and count.
import { existsSync, readFileSync } from 'node:fs';

const [path, generations, rules] = process.argv.slice(2);
const startedAt = performance.now();
const { advance, population, readPattern } = await import('../../lib/core.js');
const scene = await readPattern(readFileSync(path), {
  findRule: (name) => readFileSync(`${rules}${name}.rule`, 'utf8'),
});
const readAt = performance.now();
const count = population(await advance(scene, BigInt(generations)));
const ms = performance.now() - startedAt;
// The high-water mark of this program alone, on Linux. `maxRSS` would include the parent that it was forked from.
const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
const peakMb = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS) / 1024;
console.log(JSON.stringify({ population: String(count), readMs: readAt - startedAt, ms, peakMb }));
