import { advance, population, readPattern } from '../../lib/core.js';
import { soup } from '../bench/common.mjs';
import { expect } from './app.ts';

const SOUP = soup(1200, 'B34/S34:T1200,1200');

/** Runs in a worker, and makes it set `wasHelped` once it sees that a helper has finished a job. */
function watchForHelp() {
  // The machine that runs the test may have one core.
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });
  const { load } = Atomics;
  const FINISHED = 32;
  Atomics.load = (words, at) => {
    const value = load(words, at);
    self.wasHelped ||= at === FINISHED && value > 0;
    return value;
  };
}

/** Jumps ahead until a helper thread has finished a job, and then holds the population to that of one thread. */
export async function expectHelpedRun(app) {
  const [simulation] = app.page.workers();
  await simulation.evaluate(watchForHelp);
  await app.openFile(SOUP);
  await expect(app.stat('dimensions')).toContainText('200');
  let generation = 0;
  do {
    generation += 1000;
    await app.goTo(String(generation));
    await app.expectStat('generation', generation.toLocaleString('en-US'));
  } while (!(await simulation.evaluate(() => self.wasHelped)));
  const expected = population(await advance(await readPattern(SOUP), generation, { threads: 1 }));
  await app.expectStat('population', expected.toLocaleString('en-US'));
  expect(app.problems).toEqual([]);
}
