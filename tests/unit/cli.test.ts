// Runs the built command as a person would, in a folder of its own.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, mkdirSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { census, hunt, readPattern } from '../../src/core.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { bounded, listOf, R_PENTOMINO } from '../support/life.ts';
import { naiveRun, setOf, sorted } from '../support/naive.ts';

const CLI = resolve('lib/cli.js');
const R_RLE = 'x = 3, y = 3\nb2o$2o$bo!\n';
const SWAP_RULE = (name) =>
  `@RULE ${name}\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n2,0,0,0,0,0\n`;

let folder;
const read = (name) => readFileSync(join(folder, name), 'utf8');
const cellsIn = async (text) => listOf((await readPattern(text)).cells);
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

function write(name, contents) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), contents);
}

function lifecanvas(line, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...line.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
    ...options,
  });
  return { status, stdout, stderr };
}

function printed(line, options?) {
  const { status, stdout, stderr } = lifecanvas(line, options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

/** Runs with standard error as a terminal, and presses Ctrl+C once the progress matches. */
async function interrupted(line, progress) {
  const asTerminal = ['--import', 'data:text/javascript,process.stderr.isTTY=true'];
  const child = spawn(process.execPath, [...asTerminal, CLI, ...line.split(' ')], { cwd: folder });
  const result = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (result.stdout += chunk));
  child.stderr.on('data', (chunk) => {
    result.stderr += chunk;
    if (progress.test(result.stderr) && !child.killed) child.kill('SIGINT');
  });
  const [status] = await once(child, 'close');
  return { status, ...result };
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'lifecanvas-cli-'));
  write('r.rle', R_RLE);
});
afterEach(() => rmSync(folder, { recursive: true }));

describe('run', () => {
  test('prints the generation and the population, and what it saves runs on', async () => {
    expect(printed('run r.rle --generations 100 --output later.mc')).toBe('100 121\n');
    expect(printed('run later.mc -g 1,003')).toBe('1103 116\n');
    const piped = printed('run -g 100 -o -', { input: R_RLE });
    expect(await cellsIn(piped)).toEqual(sorted(naiveRun(setOf(R_PENTOMINO), LIFE, PLANE, 100)));
  });

  test('JSON has a count too large for a number as text', () => {
    expect(JSON.parse(printed('run r.rle -g 2^70 --json'))).toEqual({ generation: String(2n ** 70n), population: 116 });
  });

  test.each([
    ['wrap', bounded(40, 30, true)],
    ['dead', bounded(40, 30, false)],
    ['none', PLANE],
  ])("a random board's CSV has the populations of the reference, with the edges %s", async (edges, board) => {
    const options = `--random 40x30 --density 35% --seed 9 --edges ${edges}`;
    const start = await cellsIn(printed(`run ${options} -g 0 -o -`));
    const rows = [0, 20, 40, 50].map((at) => `${at},${naiveRun(new Set(start), LIFE, board, at).size},0.35,9\n`);
    expect(printed(`run ${options} -g 50 --every 20`)).toBe(`generation,population,density,seed\n${rows.join('')}`);
    expect(printed(`run ${options} -g 50 --csv --no-header`)).toBe(rows[3]);
  });

  test('the density is exact, and the seed decides the board', () => {
    const populationAt = (density, seed = 1) =>
      Number(printed(`run --random 1000 --density ${density} --seed ${seed} -g 0`).split(' ')[1]);
    expect([populationAt('0'), populationAt('100%')]).toEqual([0, 1_000_000]);
    // Five standard deviations of a million cells at this density are 160.
    expect(Math.abs(populationAt('0,001') - 1000)).toBeLessThan(160);
    expect(populationAt('0.5', 2)).not.toBe(populationAt('0.5'));
  });

  test('--rule replaces the rule, and with a grid the board', async () => {
    const highLife = naiveRun(setOf(R_PENTOMINO), { text: 'B36/S23' }, PLANE, 7).size;
    expect(printed('run r.rle -g 7 --rule HighLife')).toBe(`7 ${highLife}\n`);
    expect((await readPattern(printed('convert r.rle --rule B3/S23:T9,8'))).board).toEqual(bounded(9, 8, true));
  });

  test('a reader that closes the pipe does not cost the file', async () => {
    const line = 'run r.rle -g 1103 --every 1 -o end.rle';
    const child = spawn(process.execPath, [CLI, ...line.split(' ')], { cwd: folder });
    child.stdout.destroy();
    expect([(await once(child, 'close'))[0], (await cellsIn(read('end.rle'))).length]).toEqual([0, 116]);
  });

  test('Ctrl+C stops it with 130, and saves nothing', async () => {
    const { status, stdout } = await interrupted(
      'run --random 500 --rule Seeds -g 1e15 -o out.rle',
      /Generation [1-9][\d,]* of/,
    );
    expect([status, stdout, readdirSync(folder)]).toEqual([130, '', ['r.rle']]);
  });
});

describe('inputs', () => {
  const swapping = 'x = 1, y = 1, rule = Swap\nA!';

  test.each([
    ['beside the pattern', { 'in/SWAP.rule': SWAP_RULE('Swap') }, ''],
    ['in a folder', { 'rules/Swap.rule': SWAP_RULE('Swap') }, ' --rules rules'],
    ['in a zip', { 'rules.zip': zipOf({ 'a/Swap.rule': SWAP_RULE('Swap') }) }, ' --rules rules.zip'],
  ])('a rule file is found %s', (_, files, option) => {
    for (const [name, contents] of Object.entries({ ...files, 'in/p.rle': swapping })) write(name, contents);
    expect(printed(`run in/p.rle -g 2 --every 1 --no-header${option}`)).toBe('0,1\n1,1\n2,0\n');
  });

  test('each pattern of a zip gets a line, and one that fails does not stop the others', () => {
    const files = { 'r.rle': R_RLE, 'bad.rle': 'x = 1, y = 1, rule = Gone\no!', 'p.rle': swapping };
    write('all.zip', zipOf({ ...files, 'Swap.rule': SWAP_RULE('Swap') }));
    const { status, stdout, stderr } = lifecanvas('run all.zip -g 1');
    expect([status, stdout]).toEqual([1, '1 6 all.zip/r.rle\n1 1 all.zip/p.rle\n']);
    expect(stderr).toMatch(/^lifecanvas: all\.zip\/bad\.rle: The rule Gone .*--rules\.\n$/);
    expect(printed('run all.zip -g 1 --pick R')).toBe('1 6\n');
  });

  test('a file that is missing, or in a zip holds no pattern, is named, and the rest are run', () => {
    write('class.zip', zipOf({ 'a.rle': R_RLE, 'b.rle': 'junk words', 'note.txt': 'Dear class' }));
    const { status, stdout, stderr } = lifecanvas('run r.rle gone.rle class.zip -g 1');
    expect([status, stdout]).toEqual([1, '1 6 r.rle\n1 6 class.zip/a.rle\n']);
    expect(stderr).toMatch(/^lifecanvas: gone\.rle: no such file.*\nlifecanvas: class\.zip\/b\.rle: .*\n$/);
  });

  test('a zip is converted into a folder, with no file lost to another or put outside it', () => {
    write('all.zip', zipOf({ 'a/x.rle': R_RLE, 'b/X.cells': 'OOO\n', '../../up.rle': R_RLE }));
    printed('convert all.zip -o out/ --format cells');
    expect(readdirSync(join(folder, 'out')).sort()).toEqual(['X-2.cells', 'up.cells', 'x.cells']);
  });

  test('names stay text in CSV, in an SVG and on the terminal', () => {
    write('=1,2\u001B[2J.rle', `#N <script>&\n${R_RLE}`);
    expect(printed('run r.rle =1,2\u001B[2J.rle -g 0 --csv').split('\n')[2]).toBe(`0,5,"'=1,2 [2J.rle"`);
    expect(printed('convert =1,2\u001B[2J.rle -f svg')).toContain('<title>&#60;script&#62;&#38;, generation 0');
  });
});

test.each([
  ['run r.rle -g 1 -o ./r.rle'],
  ['run r.rle -g 1 -o link.rle'],
  ['convert r.rle -o .'],
  ['census r.rle -o r.rle -f csv'],
  ['solve parent r.rle -o r.rle'],
  ['construct -o r.rle'],
])('%s does not replace its input', (line) => {
  linkSync(join(folder, 'r.rle'), join(folder, 'link.rle'));
  const { status, stderr } = lifecanvas(line, { stdio: [openSync(join(folder, 'r.rle')), 'pipe', 'pipe'] });
  expect([status, read('r.rle')]).toEqual([2, R_RLE]);
  expect(stderr).toContain('--force');
});

test('--force lets it', () => {
  printed('run r.rle -g 1 -o r.rle --force');
  expect(read('r.rle')).toContain('Gen=1');
});

test.each([
  ['run r.rle', 2, '--generations'],
  ['run r.rle -g 1.5', 2, 'whole number'],
  ['run r.rle -g -1', 2, '0 or more'],
  ['run r.rle -g 1 --ouput x', 2, 'Did you mean --output?'],
  ['run r.rle -g 1 --seed 3', 2, '--random'],
  ['run --random 9 --density 30 -g 1', 2, '30%'],
  ['run r.rle -g 1 --rule B9', 2, 'only 8 neighbours'],
  ['run r.rle -g 1 -o r.png', 2, '.svg'],
  ['run r.rle -g 1 -o - --json', 2, 'standard output'],
  ['run . -g 1', 2, 'folder'],
  ['run gone.rle -g 1', 1, 'gone.rle: no such file'],
  ['run r.rle -g 1e30 --rules gone', 1, 'gone: no such file'],
  ['run --random 500 --rule Seeds -g 1e15 -o gone/r.rle', 1, 'gone: no such file'],
  ['run --random 99999 -g 1', 2, '16,384'],
  ['convert r.rle r.mc', 1, '--output r.mc'],
  ['convert r.rle --rule B3/S23:T2,2', 1, 'do not fit'],
  ['census', 1, 'standard input: This does not look like a pattern'],
  ['hunt --symmetry round', 2, 'round'],
  ['construct --text 你好', 1, '你好'],
  ['solve periodic --size 3x3 --period 4 --dx 2', 3, 'proved'],
])('%s exits with %i, and one line about "%s"', (line, code, cause) => {
  const { status, stdout, stderr } = lifecanvas(line, { input: 'Dear reader, hello.' });
  expect([status, stdout]).toEqual([code, '']);
  expect(stderr).toMatch(/^lifecanvas: .*\n$/);
  expect(stderr).toContain(cause);
});

test('census prints a table or JSON, and saves CSV and a sheet', async () => {
  const ash = await census(await readPattern(printed('run r.rle -g 1103 -o -')));
  expect(JSON.parse(printed('census r.rle -g 1103 --json'))).toEqual(ash);
  expect(printed('census r.rle -g 1103 -o c.csv -o c.svg')).toMatch(/^8\txs4_33\tblock\n6\txq4_153\tglider\n/);
  expect(read('c.csv')).toMatch(/^count,apgcode,name\n8,xs4_33,block\n/);
  expect(read('c.svg').match(/>× \d+</g)).toEqual(ash.map(({ count }) => `>× ${count}<`));
});

test('Ctrl+C keeps the results of a hunt, which are those of the soups that it names', async () => {
  const { status, stdout, stderr } = await interrupted('hunt -n 1e12 --root t --json -o h.json', /Soup [1-9]/);
  const { soups, objects } = JSON.parse(stdout);
  expect([status, read('h.json')]).toEqual([130, stdout]);
  expect(stderr).toContain(`the first ${soups.toLocaleString('en-US')} soup`);
  expect(objects).toEqual(await hunt({ root: 't', count: soups, threads: 1 }));
});

test("solve's answers are right by the reference", async () => {
  const parent = await cellsIn(printed('solve parent r.rle -g 2'));
  expect(sorted(naiveRun(new Set(parent), LIFE, PLANE, 2))).toEqual(await cellsIn(R_RLE));
  const still = await cellsIn(JSON.parse(printed('solve still --fewest --json', { input: '2o$o!' })).rle);
  expect(still).toEqual(['0,0', '0,1', '1,0', '1,1']);
  const ship = await cellsIn(printed('solve periodic --size 4x4 --period 4 --dx -1 --dy 1'));
  const moved = ship.map((cell) => cell.replace(/(\d+),(\d+)/, (_, x, y) => `${x - 1},${Number(y) + 1}`));
  expect([ship.length, sorted(naiveRun(new Set(ship), LIFE, PLANE, 4))]).toEqual([5, sorted(moved)]);
});

test('construct says when the gliders have written a drawing, or a word', async () => {
  const [, generation] = /generation (\d+)/.exec(printed('construct r.rle -o g.rle'));
  const written = naiveRun(new Set(await cellsIn(read('g.rle'))), LIFE, PLANE, Number(generation));
  expect([written.size, sorted(naiveRun(written, LIFE, PLANE, 1))]).toEqual([20, sorted(written)]);
  // An L of the built-in font is 7 dots high and 4 wide.
  const { rle, completeAt } = JSON.parse(printed('construct --text L --json'));
  expect(printed(`census -g ${completeAt}`, { input: rle })).toBe('10\txs4_33\tblock\n');
});

test('every example of the help and of the manual is accepted by the parser', () => {
  const helps = ['--help', ...['run', 'convert', 'census', 'hunt', 'solve', 'construct'].map((name) => `help ${name}`)];
  const texts = [...helps.map((line) => printed(line)), readFileSync('docs/command-line.md', 'utf8')];
  const lines = texts.flatMap((text) => Array.from(text.matchAll(/^ *lifecanvas (\w[^#|>\n]*)/gm), ([, line]) => line));
  expect(lines.length).toBeGreaterThan(20);
  for (const line of new Set(lines.map((each) => each.trim().replace('$d', '5').replace('1e6', '1'))))
    expect(lifecanvas(line).status, line).toBeLessThan(2);
});
