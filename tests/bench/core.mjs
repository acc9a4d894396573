// The headless core against itself and a naive reference, in one warm process.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { advance, census, readPattern, writePattern } from '../../lib/core.js';
import { coldRun, gollyPattern, gollyRules, median, report, scratch, soup, soupFile, time } from './common.mjs';

async function medianMs(work) {
  return median([await time(work), await time(work), await time(work)].map(({ ms }) => ms));
}

/** Cell updates a second, at a byte a cell on a torus. */
function naiveRate(side) {
  let cells = Uint8Array.from({ length: side * side }, () => Math.random() < 0.35);
  let next = new Uint8Array(side * side);
  const startedAt = performance.now();
  for (let generation = 0; generation < 4; generation++, [cells, next] = [next, cells]) {
    for (let y = 0; y < side; y++) {
      const [up, own, down] = [y + side - 1, y, y + 1].map((row) => (row % side) * side);
      for (let x = 0; x < side; x++) {
        const left = x === 0 ? side - 1 : x - 1;
        const right = x === side - 1 ? 0 : x + 1;
        const sum =
          cells[up + left] +
          cells[up + x] +
          cells[up + right] +
          cells[own + left] +
          cells[own + right] +
          cells[down + left] +
          cells[down + x] +
          cells[down + right];
        next[own + x] = Number((sum | cells[own + x]) === 3);
      }
    }
  }
  return (4 * side * side * 1000) / (performance.now() - startedAt);
}

async function stepping() {
  const torus = await readPattern(soup(4096, 'B3/S23:T4096,4096'));
  const rate = (400 * 4096 ** 2 * 1000) / (await medianMs(() => advance(torus, 400)));
  const ratio = rate / naiveRate(4096);
  report(
    'Wrapped 4096² soup',
    `${(rate / 1e9).toFixed(1)} G cells/s, ${ratio.toFixed(0)} × naive`,
    '20 G or 100 ×',
    rate >= 2e10 || ratio >= 100,
  );

  const perCell = [];
  for (const side of [1024, 2048, 4096, 8192]) {
    const scene = await readPattern(soup(side));
    perCell.push((await medianMs(() => advance(scene, 400))) / side ** 2);
  }
  const relative = perCell.map((cost) => cost / perCell[0]);
  report(
    'Time a cell on the plane, 1024² to 8192²',
    relative.map((cost) => cost.toFixed(2)).join(', '),
    'none above 1',
    Math.max(...relative) <= 1,
  );
}

function withoutWasm() {
  for (const [what, path, generations] of [
    ['2048² soup', soupFile(2048), 1000],
    ['twinprimes', gollyPattern('twinprimes.rle'), 2 ** 18],
  ]) {
    const blocked = '--import=data:text/javascript,delete globalThis.WebAssembly';
    const ratios = [0, 1, 2].map(() => coldRun(path, generations, blocked).ms / coldRun(path, generations).ms);
    report(`The TypeScript kernel on ${String(what)}`, `${median(ratios).toFixed(1)} × as long`);
  }
}

async function reading() {
  const idleMb = coldRun(soupFile(8), 0).peakMb;
  for (const side of [2048, 6600]) {
    const path = soupFile(side);
    const megabytes = statSync(path).size / 1e6;
    const { readMs, peakMb } = coldRun(path, 0);
    report(
      `Reading ${megabytes.toFixed(0)} MB of RLE, cold`,
      `${readMs.toFixed(0)} ms, and ${(peakMb - idleMb).toFixed(0)} MB above an idle process`,
    );
  }
  const levels = Array.from({ length: 20 }, (_, i) => `${i + 4} ${i + 1} ${i + 1} ${i + 1} ${i + 1}`);
  const huge = await readPattern(['[M2]', '*$', ...levels].join('\n'));
  const bomb = gzipSync(Buffer.alloc(2 ** 29, 'b'), { level: 1 });
  const refusals = {
    'a gzip bomb': () => readPattern(bomb),
    'a long run': () => readPattern('x = 1, y = 1\n900000000o!'),
    'scattered cells': () => readPattern(`x = 1, y = 1\n${'o64b'.repeat(1e6)}!`),
    'far-flung cells': () => readPattern(`x = 1, y = 1\n${'o1000000000b'.repeat(290_000)}!`),
    'RLE of a huge pattern': async () => writePattern(huge, 'rle'),
  };
  for (const [what, attempt] of Object.entries(refusals)) {
    const { ms, value } = await time(() => attempt().catch((error) => error.name));
    report(`Refusing ${what}`, `${ms.toFixed(0)} ms`, '1,000 ms', ms < 1000 && value === 'PatternError');
  }
}

/** Each of Golly's rule files in a process of its own: load, read, compile and take one step. */
function ruleFiles() {
  const path = join(scratch, 'one-cell.rle');
  const runs = readdirSync(gollyRules())
    .filter((file) => file.endsWith('.rule') && /^@(TABLE|TREE)/m.test(readFileSync(gollyRules() + file, 'utf8')))
    .map((file) => {
      writeFileSync(path, `x = 1, y = 1, rule = ${file.slice(0, -'.rule'.length)}\nA!`);
      return { file, ms: coldRun(path, 1).ms };
    });
  const { file, ms } = runs.reduce((slowest, run) => (run.ms > slowest.ms ? run : slowest));
  report(`The slowest of ${runs.length} rule files (${file}), cold`, `${ms.toFixed(0)} ms`, '2,000 ms', ms < 2000);
}

export async function measureCore() {
  const settled = await advance(await readPattern(soup(512)), 2 ** 15);
  const { ms, value } = await time(() => census(settled));
  report(
    `Census of a settled 512² soup (${value.reduce((sum, { count }) => sum + count, 0)} objects), first call`,
    `${ms.toFixed(0)} ms`,
    '1,000 ms',
    ms < 1000,
  );
  await stepping();
  withoutWasm();
  await reading();
  ruleFiles();
}
