// Runs npm scripts side by side, and prints each one's output in one piece when it ends.
// Usage: node tests/run.mjs SCRIPT... [then SCRIPT...]. Scripts after `then` start once all before it have passed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const secondsSince = (startMs) => Math.round((performance.now() - startMs) / 1000);

async function passes(script) {
  const startMs = performance.now();
  const child = spawn(`npm run -s ${script}`, { shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  const [exitCode] = await once(child, 'close');
  console.log(`\n=== ${script} ${exitCode === 0 ? 'passed' : 'FAILED'} in ${secondsSince(startMs)} s`);
  process.stdout.write(Buffer.concat(output));
  return exitCode === 0;
}

const stages = process.argv
  .slice(2)
  .join(' ')
  .split(' then ')
  .map((stage) => stage.split(' '));

let failed = [];
for (const scripts of stages) {
  console.log(`\n=== Running ${scripts.join(', ')}`);
  const results = await Promise.all(scripts.map(passes));
  failed = scripts.filter((_, i) => !results[i]);
  if (failed.length > 0) break;
}
console.log(`\n=== ${failed.length > 0 ? `FAILED: ${failed.join(', ')}` : 'All passed'} after ${secondsSince(0)} s`);
process.exitCode = failed.length > 0 ? 1 : 0;
