// lifecanvas/core against bgolly. Both read, run and count, and they take turns, so that noise falls on both alike.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { advance, cells, population, readPattern } from '../../lib/core.js';
import { coldRun, gollyRules, median, report, time } from './common.mjs';
import { WORKLOADS } from './workloads.mjs';

const GNU_TIME = '/usr/bin/time';
const GOLLY_LIMIT_MS = 300_000;
/** A workload that takes Golly longer than this gets three rounds instead of five. */
const LONG_MS = 3000;
/** An algorithm that is not expected to win is stopped at this multiple of the other's time. */
const LOST = 1.2;

/** A process of bgolly, timed whole; null if it passes `limitMs`. */
function gollyRun({ path, generations }, algorithm, limitMs = GOLLY_LIMIT_MS) {
  const steps = ['-m', String(generations), '-i', String(generations)];
  const golly = ['bgolly', '-a', algorithm, '-s', gollyRules(), '-M', '2000', ...steps, path];
  const limited = ['timeout', String(limitMs / 1000), ...golly];
  const [program, ...args] = existsSync(GNU_TIME) ? [GNU_TIME, '-f', 'peak %M', ...limited] : limited;
  const startedAt = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  const ms = performance.now() - startedAt;
  if (status !== 0) return null;
  const [, count] = [...stdout.replaceAll(',', '').matchAll(/^\d+: (\d+)/gm)].at(-1);
  return { ms, population: count, peakMb: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024 };
}

const findRule = (name) => readFileSync(`${gollyRules()}${name}.rule`, 'utf8');

/** A run in this process, whose code is compiled by now; null if it passes `limitMs`. No cells or nodes carry over. */
async function warmRun({ path, generations, hasMarks }, algorithm, limitMs, threads) {
  const signal = limitMs && AbortSignal.timeout(Math.ceil(limitMs));
  try {
    const { ms, value } = await time(async () => {
      const scene = await readPattern(readFileSync(path), { findRule });
      const end = await advance(scene, generations, { algorithm, signal, threads });
      return { end, count: population(end) };
    });
    // Golly counts the marks of a History rule too.
    const gollyCount = hasMarks ? [...cells(value.end)].length : value.count;
    return { ms, population: String(value.count), gollyCount: String(gollyCount) };
  } catch (error) {
    if (error.name === 'TimeoutError' || error.name === 'RunLimitError') return null;
    throw error;
  }
}

/** The faster of two algorithms, and its time. */
async function better(run, [likely, unlikely]) {
  const { ms } = await run(likely);
  const challenger = unlikely && (await run(unlikely, ms * LOST));
  return challenger && challenger.ms < ms ? { algorithm: unlikely, ms: challenger.ms } : { algorithm: likely, ms };
}

async function measure({ name, file, generations, algorithms, hasMarks }) {
  const job = { path: file(), generations, hasMarks };
  const engines = ['HashLife', 'RuleLoader'].includes(algorithms[0]) ? ['hashlife', 'tiles'] : ['tiles', 'hashlife'];
  // These first runs also warm both sides up.
  const theirs = await better((...args) => gollyRun(job, ...args), algorithms);
  // Without this run the engine that is tried first would pay for compiling, and could lose for that.
  await warmRun(job, 'auto');
  const forced = await better((...args) => warmRun(job, ...args), engines);
  const rounds = [];
  while (rounds.length < (theirs.ms > LONG_MS ? 3 : 5)) {
    const round = {
      golly: gollyRun(job, theirs.algorithm),
      alone: await warmRun(job, 'auto', undefined, 1),
      warm: await warmRun(job, 'auto'),
      cold: coldRun(job.path, generations),
      forced: await warmRun(job, forced.algorithm),
    };
    const { golly, warm, ...others } = round;
    if (golly.population !== warm.gollyCount || Object.values(others).some((run) => run.population !== warm.population))
      throw new Error(`${name}: the populations differ: ${JSON.stringify(round)}`);
    rounds.push(round);
  }
  const middle = (side, figure = 'ms') => median(rounds.map((round) => round[side][figure]));
  return {
    gollyMs: middle('golly'),
    aloneMs: middle('alone'),
    warmMs: middle('warm'),
    coldMs: middle('cold'),
    forcedMs: middle('forced'),
    gollyMb: middle('golly', 'peakMb'),
    coldMb: middle('cold', 'peakMb'),
  };
}

export async function compareWithGolly(only = '') {
  const rows = {};
  const regularSpeeds = [];
  for (const workload of WORKLOADS.filter(({ name }) => name.includes(only))) {
    const { gollyMs, aloneMs, warmMs, coldMs, forcedMs, gollyMb, coldMb } = await measure(workload);
    const speed = gollyMs / warmMs;
    if (workload.isRegular) regularSpeeds.push(speed);
    const misses = {
      speed: speed < workload.target,
      auto: warmMs > forcedMs * 1.3,
      memory: coldMb > gollyMb * 1.5 + 100,
    };
    rows[workload.name] = {
      'Golly ms': Math.round(gollyMs),
      'ours ms': Math.round(warmMs),
      'one thread': Number((gollyMs / aloneMs).toFixed(2)),
      'all threads': Number(speed.toFixed(2)),
      target: workload.target,
      cold: Number((gollyMs / coldMs).toFixed(2)),
      'auto / forced': Number((warmMs / forcedMs).toFixed(2)),
      'Golly MB': Math.round(gollyMb),
      'ours MB': Math.round(coldMb),
      misses: Object.keys(misses)
        .filter((kind) => misses[kind])
        .join(' '),
    };
  }
  console.table(rows);
  if (regularSpeeds.length < 2) return;
  const mean = regularSpeeds.reduce((product, speed) => product * speed) ** (1 / regularSpeeds.length);
  report('Geometric mean of the large regular patterns', mean.toFixed(2), '3.5', mean >= 3.5);
}
