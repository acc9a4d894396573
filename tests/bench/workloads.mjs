// What `golly.mjs` runs. `algorithms` are Golly's, the likelier to win first. `target` is a multiple of its speed.
import { gollyPattern, soupFile } from './common.mjs';

const soup = (name, rule, target, generations = 3000, side = 1500) => ({
  name: `${name} soup`,
  file: () => soupFile(side, rule),
  generations,
  algorithms: ['QuickLife', 'HashLife'],
  target,
});

const regular = (name, power) => ({
  name,
  file: () => gollyPattern(name),
  generations: 2 ** power,
  algorithms: ['HashLife', 'QuickLife'],
  target: 1.8,
  isRegular: true,
});

/** A run that takes Golly some hundredths of a second. */
const short = (name, power) => ({ ...regular(name, power), target: 1, isRegular: false });

const OTHER_TARGETS = { Generations: 20, 'Larger than Life': 8, RuleLoader: 2 };

const other = (name, file, generations, algorithm) => ({
  name,
  file,
  generations,
  algorithms: [algorithm],
  target: OTHER_TARGETS[algorithm],
});

/** Each cell takes the state of most in its square. From an even soup it stays half full, at any range. */
function majoritySoup(range) {
  const all = (2 * range + 1) ** 2;
  const most = `${(all + 1) / 2}..${all}`;
  return soupFile(2048, `R${range},C0,M1,S${most},B${most},NM:T2048,2048`, 0.5);
}

/** A table with no order in it, which makes for the largest circuit that a two-state rule can have. */
function randomMap() {
  const bytes = Buffer.from(
    Array.from({ length: 64 }, (_, i) => (i === 0 ? 0x5a : Math.imul(i ** 3, 0x9e3779b1) >>> 24)),
  );
  return `MAP${bytes.toString('base64').slice(0, 86)}`;
}

export const WORKLOADS = [
  soup('Life', 'B3/S23', 4.5),
  soup('Large Life', 'B3/S23', 6, 3000, 4000),
  soup('HighLife', 'B36/S23', 3),
  soup('Day & Night', 'B3678/S34678', 5),
  soup('Hensel', 'B2n3/S23-q', 3.5),
  soup('Long Hensel', 'B34kz5e7c8/S23-a4ityz5k', 1),
  soup('Hexagonal', 'B2/S34H', 4),
  soup('von Neumann', 'B2/S013V', 4),
  soup('B0', 'B0123478/S34678', 2, 1000),
  soup('Random MAP', randomMap(), 1.3, 300),
  regular('Turing-Machine-3-state.rle', 30),
  regular('lidka-predecessor.rle', 30),
  regular('metapixel-galaxy.mc.gz', 30),
  regular('twinprimes.rle', 18),
  regular('broken-lines.mc', 22),
  short('breeder.lif', 20),
  short('spider-rake.rle', 16),
  short('linear-propagator-p237228340.mc.gz', 12),
  other("Brian's Brain", () => soupFile(1024, '/2/3'), 1000, 'Generations'),
  other('Star Wars', () => soupFile(1024, '345/2/4'), 1000, 'Generations'),
  { ...other('LifeHistory', () => soupFile(512, 'LifeHistory'), 1000, 'RuleLoader'), hasMarks: true },
  other('Bugs', () => soupFile(1024, 'R5,C0,M1,S34..58,B34..45,NM:T1024,1024'), 1000, 'Larger than Life'),
  other('Majority, range 5', () => majoritySoup(5), 200, 'Larger than Life'),
  other('Majority, range 50', () => majoritySoup(50), 200, 'Larger than Life'),
  other('WireWorld primes', () => gollyPattern('primes.mc'), 2 ** 24, 'RuleLoader'),
  other("Langton's loops", () => gollyPattern('Langtons-Loops.rle'), 2 ** 20, 'RuleLoader'),
  other("Langton's loops, far", () => gollyPattern('Langtons-Loops.rle'), 2 ** 30, 'RuleLoader'),
];
