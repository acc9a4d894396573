// `solve` against a plain encoding on the native `cadical` program, and the known results that it should be quick at.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { advance, createScene, population, solve } from '../../lib/core.js';
import { report, scratch, time } from './common.mjs';
import { plainDimacs } from './plain-encoding.mjs';

/** Only problems that take the baseline this long count towards the mean. */
const BASELINE_SECONDS = { least: 1, most: 60 };
const HIGHLIFE = 'B36/S23';
const DAY_AND_NIGHT = 'B3678/S34678';

const LETTERS = {
  D: '11110 10001 10001 10001 10001 10001 11110',
  E: '11111 10000 10000 11110 10000 10000 11111',
  H: '10001 10001 10001 11111 10001 10001 10001',
  I: '01110 00100 00100 00100 00100 00100 01110',
  L: '10000 10000 10000 10000 10000 10000 11111',
  O: '01110 10001 10001 10001 10001 10001 01110',
  R: '11110 10001 10001 11110 10100 10010 10001',
  W: '10001 10001 10001 10101 10101 11011 10001',
};

function word(text) {
  const cells = Array.from(text).flatMap((letter, place) =>
    LETTERS[letter]
      .split(' ')
      .flatMap((row, y) => Array.from(row).flatMap((bit, x) => (bit === '1' ? { x: 6 * place + x, y } : []))),
  );
  return createScene(cells);
}

async function soup(seed, side, density, generations, rule) {
  let state = seed;
  const random = () => (state = (Math.imul(state, 1_103_515_245) + 12_345) >>> 0) / 2 ** 32;
  const all = Array.from({ length: side * side }, (_, i) => ({ x: i % side, y: Math.floor(i / side) }));
  const chosen = all.filter(() => random() < density);
  return advance(await createScene(chosen, { rule }), generations);
}

const parent = async (scene, generations, margin) => ({ kind: 'parent', scene: await scene, generations, margin });
const periodic = (width, height, period, more) => ({ kind: 'periodic', width, height, period, ...more });

const problems = async () => ({
  'HELLO, 3 back': await parent(word('HELLO'), 3, 3),
  'WORLD, 3 back': await parent(word('WORLD'), 3, 4),
  'HI, 4 back': await parent(word('HI'), 4, 4),
  'HELLO WORLD, 2 back': await parent(word('HELLOWORLD'), 2, 2),
  'Soup 36 × 36, 1 back': await parent(soup(1, 36, 0.4, 1), 1, 1),
  'Soup 18 × 18, 2 back': await parent(soup(2, 18, 0.4, 2), 2, 2),
  'Soup 10 × 10, 3 back': await parent(soup(3, 10, 0.4, 3), 3, 2),
  'HighLife soup 16 × 16, 2 back': await parent(soup(4, 16, 0.4, 2, HIGHLIFE), 2, 2),
  'Day & Night soup 22 × 22, 2 back': await parent(soup(5, 22, 0.5, 2, DAY_AND_NIGHT), 2, 2),
  'Noise 12 × 12, 2 back': await parent(soup(6, 12, 0.5, 0), 2, 2),
  'Dense noise 14 × 14, 2 back': await parent(soup(7, 14, 0.6, 0), 2, 2),
  'I, 4 back, margin 1': await parent(word('I'), 4, 1),
  'HI, 3 back, margin 1': await parent(word('HI'), 3, 1),
  'Still life round 120 × 120 specks': { kind: 'still', scene: await soup(8, 120, 0.03, 0), margin: 2 },
  'Period 3 in 8 × 8': periodic(8, 8, 3),
  'Period 4 in 7 × 7': periodic(7, 7, 4),
  'Period 3 in 6 × 6': periodic(6, 6, 3),
  'Period 5 in 5 × 5': periodic(5, 5, 5),
  'c/3 in 16 × 7': periodic(16, 7, 3, { dy: -1 }),
  'c/3 in 9 × 7': periodic(9, 7, 3, { dy: -1 }),
  'c/2 in 14 × 10': periodic(14, 10, 2, { dy: -1 }),
  'HighLife period 3 in 8 × 8': periodic(8, 8, 3, { rule: HIGHLIFE }),
  'HighLife c/4 in 6 × 6': periodic(6, 6, 4, { dy: -1, rule: HIGHLIFE }),
  'Day & Night period 4 in 7 × 7': periodic(7, 7, 4, { rule: DAY_AND_NIGHT }),
});

/** Writing the file is not timed. `isFound` is undefined if the baseline ran out of time. */
async function baselineOn(problem) {
  const file = join(scratch, 'problem.cnf');
  writeFileSync(file, plainDimacs(problem));
  const { ms, value } = await time(() => spawnSync('cadical', ['-q', '-n', '-t', String(BASELINE_SECONDS.most), file]));
  if (value.error) throw new Error('The solve benchmark needs the program cadical.');
  return { ms, isFound: { 10: true, 20: false }[value.status] };
}

const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
const geometricMean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

async function measureKnownResults() {
  const known = [
    ['HELLO, 1 back', await parent(word('HELLO'), 1, 3), 1],
    ['HELLO, 2 back', await parent(word('HELLO'), 2, 3), 5],
    ...[3, 4, 5].map((period) => [`Period ${period} in 8 × 8`, periodic(8, 8, period), 20]),
    ['c/3 in 16 × 7', periodic(16, 7, 3, { dy: -1 }), 20],
  ];
  for (const [name, problem, mostSeconds] of known) {
    const { ms, value } = await time(() => solve(problem));
    report(name, `${seconds(ms)}, ${population(value)} cells`, `${mostSeconds} s`, ms < 1000 * mostSeconds);
  }
}

/** `only` keeps the problems whose names have that text. */
export async function measureSolve(only = '') {
  if (!only) await measureKnownResults();
  const ratios = [];
  for (const [name, problem] of Object.entries(await problems())) {
    if (!name.includes(only)) continue;
    const baseline = await baselineOn(problem);
    const all = await time(() => solve(problem));
    const one = await time(() => solve(problem, { threads: 1 }));
    const verdicts = [baseline.isFound ?? all.value !== null, all.value !== null, one.value !== null];
    if (new Set(verdicts).size > 1) throw new Error(`The answers to "${name}" differ.`);
    const counts = baseline.isFound !== undefined && baseline.ms >= 1000 * BASELINE_SECONDS.least;
    if (counts) ratios.push([baseline.ms / all.ms, baseline.ms / one.ms]);
    const times = `baseline ${seconds(baseline.ms)}, all threads ${seconds(all.ms)}, one ${seconds(one.ms)}`;
    console.log(`${name.padEnd(36)} ${all.value ? 'found' : 'none '}  ${times}${counts ? '' : ' (not counted)'}`);
  }
  const [onAll, onOne] = [0, 1].map((column) => geometricMean(ratios.map((pair) => pair[column])));
  const mean = `${onAll.toFixed(1)} times the baseline's speed, and ${onOne.toFixed(1)} on one thread`;
  report(`Geometric mean of ${ratios.length}`, mean, '2', onAll >= 2);
  const peakMb = process.resourceUsage().maxRSS / 1024;
  report('Peak resident memory', `${Math.round(peakMb)} MB`, '1024 MB', peakMb <= 1024);
}
