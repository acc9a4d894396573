import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const scratch = mkdtempSync(join(tmpdir(), 'lifecanvas-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const RUN_CORE = fileURLToPath(new URL('run-core.mjs', import.meta.url));

export const coldRun = (path, generations, ...nodeOptions) =>
  JSON.parse(execFileSync(process.execPath, [...nodeOptions, RUN_CORE, path, generations, gollyRules()]));

export async function time(work) {
  const startedAt = performance.now();
  const value = await work();
  return { ms: performance.now() - startedAt, value };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints one measurement beside its target. A miss is shown, and does not fail the run. */
export function report(what, value, target, met) {
  console.log(
    `${met === undefined ? '    ' : met ? 'ok  ' : 'MISS'} ${what}: ${value}${target ? ` (target: ${target})` : ''}`,
  );
}

/** A seeded square soup, as RLE. */
export function soup(side, rule = 'B3/S23', density = 0.35) {
  let state = side;
  const random = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const rows = Array.from({ length: side }, () =>
    Array.from({ length: side }, () => (random() < density ? 'o' : 'b'))
      .join('')
      .replace(/b{2,}|o{2,}/g, (run) => run.length + run[0])
      .replace(/.{60,69}[bo]/g, '$&\n'),
  );
  return `x = ${side}, y = ${side}, rule = ${rule}\n${rows.join('$\n')}!\n`;
}

export function soupFile(side, rule = 'B3/S23', density) {
  const path = join(scratch, `soup-${side}-${rule.replace(/\W/g, '')}.rle`);
  writeFileSync(path, soup(side, rule, density));
  return path;
}

let rulesFolder;
/** Golly's Rules folder, which stands beside its Patterns. It ends in a separator, as bgolly wants. */
export const gollyRules = () => (rulesFolder ??= join(gollyPattern('primes.mc'), '../../../Rules/'));

/** Where Debian's golly package put a pattern. Set GOLLY_PATTERNS to the Patterns folder on other systems. */
export function gollyPattern(name) {
  const folder = process.env.GOLLY_PATTERNS;
  try {
    const listing = folder ? execFileSync('find', [folder, '-type', 'f']) : execFileSync('dpkg', ['-L', 'golly']);
    const path = String(listing)
      .split('\n')
      .find((line) => line.endsWith(`/${name}`));
    if (path) return path;
  } catch {
    // Reported below, with the remedy.
  }
  throw new Error(`Golly's ${name} was not found. Install Debian's golly package, or set GOLLY_PATTERNS.`);
}
