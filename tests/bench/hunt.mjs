// The soup hunt against a plain loop of `advance` and `census`, and against apgsearch's counts.
import { execSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { hunt, soup, writePattern } from '../../lib/core.js';
import { report, scratch, time } from './common.mjs';

const ROOT = 'lifecanvas_';
const SOUPS = 30_000;
/** The first release, which had no hunt. */
const RELEASE = 'f943350';
/** What apgsearch 4.2 counts in those soups. */
const APGSEARCH = { block: 199_946, blinker: 185_335, glider: 57_207 };

async function loopRate() {
  const folder = join(scratch, RELEASE);
  mkdirSync(folder);
  execSync(`git archive ${RELEASE} | tar -x -C ${JSON.stringify(folder)}`);
  execSync('npm ci --prefer-offline --no-audit', { cwd: folder, stdio: 'ignore' });
  const { advance, census, readPattern } = await import(join(folder, 'lib/core.js'));
  const scenes = [];
  for (let n = 0; n < 1000; n++) scenes.push(await readPattern(writePattern(await soup(ROOT + n), 'rle')));
  const { ms } = await time(async () => {
    for (const scene of scenes) await census(await advance(scene, 6000));
  });
  return (1000 * scenes.length) / ms;
}

/** One hunt, whose memory is read each minute after a collection. */
async function memoryOver(minutes) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const readings = [];
  const timer = setInterval(() => (collect(), readings.push(process.memoryUsage().rss / 2 ** 20)), 60_000);
  await hunt({ root: 'long_', count: 1e12, signal: AbortSignal.timeout(minutes * 60_000 + 1000) }).catch(() => {});
  clearInterval(timer);
  const isFlat = readings.at(-1) <= 1.1 * Math.max(...readings.slice(0, Math.ceil(minutes / 2)));
  report('Resident MB, each minute', readings.map(Math.round).join(', '), 'flat', isFlat);
}

export async function measureHunt(minutes) {
  if (minutes) return memoryOver(Number(minutes));
  const { ms, value: entries } = await time(() => hunt({ root: ROOT, count: SOUPS }));
  for (const [name, expected] of Object.entries(APGSEARCH)) {
    const { count } = entries.find((entry) => entry.name === name);
    const percent = (100 * (count - expected)) / expected;
    report(`Of the ${name}`, `${count}, ${percent.toFixed(3)}% from apgsearch`, '0.2%', Math.abs(percent) <= 0.2);
  }
  const [rate, loop] = [(1000 * SOUPS) / ms, await loopRate()];
  const ratio = rate / loop;
  const figures = `${rate.toFixed(0)}, ${ratio.toFixed(1)} × the ${loop.toFixed(0)} of a loop at ${RELEASE}`;
  report('Soups a second', figures, '10 ×', ratio >= 10);
  const alone = await time(() => hunt({ root: ROOT, count: SOUPS, threads: 1 }));
  report('Soups a second on one thread', ((1000 * SOUPS) / alone.ms).toFixed(0));
}
