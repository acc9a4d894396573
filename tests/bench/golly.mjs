// lifecanvas/core against bgolly. Every run is a fresh process that reads, runs and counts.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { gollyPattern, gollyRules, median, report, RUN_CORE, soupFile } from './common.mjs';

const GNU_TIME = '/usr/bin/time';

/** Each cell takes the state of most in its square. From an even soup it stays half full, at any range. */
function majoritySoup(range) {
  const all = (2 * range + 1) ** 2;
  const most = `${(all + 1) / 2}..${all}`;
  return soupFile(2048, `R${range},C0,M1,S${most},B${most},NM:T2048,2048`, 0.5);
}

const WORKLOADS = [
  { name: '2048² soup', file: () => soupFile(2048), generations: 1000, target: 3 },
  { name: '1024² soup to ash', file: () => soupFile(1024), generations: 10_000, target: 1.2 },
  { name: '1024² HighLife', file: () => soupFile(1024, 'B36/S23'), generations: 2000, target: 2 },
  { name: '1024² Day & Night', file: () => soupFile(1024, 'B3678/S34678'), generations: 2000, target: 2 },
  ...[
    ['Turing-Machine-3-state.rle', 30],
    ['lidka-predecessor.rle', 30],
    ['twinprimes.rle', 18],
    ['broken-lines.mc', 22],
    ['metapixel-galaxy.mc.gz', 30],
  ].map(([name, power]) => ({
    name,
    file: () => gollyPattern(name),
    generations: 2 ** power,
    target: 0.8,
    regular: true,
  })),
  ...[
    ["1024² Brian's Brain", () => soupFile(1024, '/2/3'), 1000, 'Generations', 20],
    ['1024² Star Wars', () => soupFile(1024, '345/2/4'), 1000, 'Generations', 20],
    ['1024² Bugs', () => soupFile(1024, 'R5,C0,M1,S34..58,B34..45,NM:T1024,1024'), 1000, 'Larger than Life', 2],
    ['2048² majority, range 5', () => majoritySoup(5), 200, 'Larger than Life', 2],
    ['2048² majority, range 50', () => majoritySoup(50), 200, 'Larger than Life', 2],
    ['WireWorld primes', () => gollyPattern('primes.mc'), 2 ** 24, 'RuleLoader', 1],
    ["Langton's loops", () => gollyPattern('Langtons-Loops.rle'), 2 ** 20, 'RuleLoader', 1],
    ["Langton's loops, far", () => gollyPattern('Langtons-Loops.rle'), 2 ** 30, 'RuleLoader', 1],
  ].map(([name, file, generations, algorithm, target]) => ({
    name: String(name),
    file,
    generations,
    algorithm,
    target,
  })),
];

/** Wall time and peak memory of a process; null if it fails or passes `limitMs`. */
function timed(command, limitMs = 120_000) {
  const limited = ['timeout', String(limitMs / 1000), ...command];
  const [program, ...args] = existsSync(GNU_TIME) ? [GNU_TIME, '-f', 'peak %M', ...limited] : limited;
  const startedAt = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  const wallMs = performance.now() - startedAt;
  return status === 0 ? { wallMs, stdout, peakMb: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024 } : null;
}

function golly(path, generations, algorithm, limitMs) {
  const steps = ['-m', String(generations), '-i', String(generations)];
  const run = timed(['bgolly', '-a', algorithm, '-s', gollyRules(), '-M', '2000', ...steps, path], limitMs);
  return (
    run && {
      ...run,
      ms: run.wallMs,
      population: [...run.stdout.replaceAll(',', '').matchAll(/^\d+: (\d+)/gm)].at(-1)[1],
    }
  );
}

function ours(path, generations, algorithm, limitMs) {
  const run = timed([process.execPath, RUN_CORE, path, String(generations), algorithm, gollyRules()], limitMs);
  return run && { ...run, ...JSON.parse(run.stdout) };
}

function medianOfThree(run) {
  const runs = [run(), run(), run()];
  const middle = median(runs.map(({ ms }) => ms));
  return runs.find(({ ms }) => ms === middle);
}

/** The faster of two algorithms. The unlikely one runs only until it has lost. */
function better(run, [likely, unlikely]) {
  const first = medianOfThree(() => run(likely));
  const challenger = unlikely && run(unlikely, first.wallMs * 1.2);
  return challenger && challenger.ms < first.ms
    ? { ...medianOfThree(() => run(unlikely)), algorithm: unlikely }
    : { ...first, algorithm: likely };
}

export function compareWithGolly(only = '') {
  const rows = {};
  const regularRatios = [];
  for (const { name, file, generations, target, regular, algorithm } of WORKLOADS.filter((row) =>
    row.name.includes(only),
  )) {
    const path = file();
    const theirs = better(
      (...args) => golly(path, generations, ...args),
      algorithm ? [algorithm] : regular ? ['HashLife', 'QuickLife'] : ['QuickLife', 'HashLife'],
    );
    const auto = medianOfThree(() => ours(path, generations, 'auto'));
    const forced = better(
      (...args) => ours(path, generations, ...args),
      regular || algorithm === 'RuleLoader' ? ['hashlife', 'tiles'] : ['tiles', 'hashlife'],
    );
    if (auto.population !== theirs.population || forced.population !== theirs.population) {
      throw new Error(
        `${name}: Golly counts ${theirs.population}, auto ${auto.population}, forced ${forced.population}`,
      );
    }
    const ratio = theirs.ms / auto.ms;
    if (regular) regularRatios.push(ratio);
    rows[name] = {
      'Golly ms': Math.round(theirs.ms),
      'ours ms': Math.round(auto.ms),
      'read ms': Math.round(auto.readMs),
      speed: Number(ratio.toFixed(2)),
      'with Node start': Number((theirs.ms / auto.wallMs).toFixed(2)),
      target,
      'auto / forced': Number((auto.ms / forced.ms).toFixed(2)),
      'Golly MB': Math.round(theirs.peakMb),
      'ours MB': Math.round(auto.peakMb),
      misses: [
        ratio < target && 'speed',
        auto.ms > forced.ms * 1.3 && 'auto',
        auto.peakMb > theirs.peakMb * 1.5 + 100 && 'memory',
      ]
        .filter(Boolean)
        .join(' '),
    };
  }
  console.table(rows);
  if (regularRatios.length === 0) return;
  const mean = regularRatios.reduce((product, ratio) => product * ratio) ** (1 / regularRatios.length);
  report('Geometric mean of the HashLife rows', mean.toFixed(2), '1.5', mean >= 1.5);
}
