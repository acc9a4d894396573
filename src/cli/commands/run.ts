import { Option, type Command } from 'commander';
import { advance, population, type AdvanceProgress, type Scene } from '../../core.ts';
import { formatCount } from '../../editor/text/numbers.ts';
import { RuleBook } from '../../formats/rule-book.ts';
import type { Size } from '../../life/geometry/geometry.ts';
import { withOutputOptions, type OutputOptions } from '../destination.ts';
import { findInputs, forEachInput, withInputOptions, type InputOptions, type PatternInput } from '../inputs.ts';
import { underRule } from '../other-rule.ts';
import { PATTERN_FORMATS, patternOutput } from '../pattern-output.ts';
import { EDGES, randomBoard, type RandomBoardOptions } from '../random-board.ts';
import { ReadFiles } from '../read-files.ts';
import { csvPrinter, jsonOf, plainLine, type ResultRow } from '../rows.ts';
import { examples, print, UsageError, withProgress } from '../terminal.ts';
import { bigCountFrom, numberFrom, shareFrom, sizeFrom } from '../values.ts';

export interface RunningOptions {
  generations: bigint;
  every?: bigint;
  threads?: number;
}

interface RunCommandOptions extends RunningOptions, InputOptions, OutputOptions, RandomBoardOptions {
  random?: Size;
  csv?: boolean;
  header: boolean;
}

const LOOP_EXAMPLE = `
Survival against density, for a spreadsheet:
  for d in $(seq 5 5 95); do
    lifecanvas run --random 100x100 --density $d% -g 500 --csv --no-header
  done > survival.csv`;

export const threadsOption = (): Option =>
  new Option('--threads <count>', 'the most threads to use (default: all cores)').argParser(numberFrom(1));

/** Runs a scene with progress. With `every`, `onSample` hears of each such generation, and of the first and the last. */
export function runScene(scene: Scene, options: RunningOptions, onSample?: (sample: AdvanceProgress) => void) {
  const { generations, every, threads } = options;
  let reached = scene.generation;
  function onProgress(sample: AdvanceProgress): void {
    reached = sample.generation;
    if (every) onSample?.(sample);
  }
  const status = () => `Generation ${formatCount(reached)} of ${formatCount(scene.generation + generations)}`;
  return withProgress(status, (signal) => advance(scene, generations, { threads, every, signal, onProgress }));
}

function randomInput(size: Size, options: RunCommandOptions, readFiles: ReadFiles): PatternInput {
  const places = [...(options.rules ?? []), '.'];
  return {
    label: 'random',
    read: () => underRule(randomBoard(size, options), options.rule, new RuleBook(), places, readFiles),
  };
}

async function run(paths: string[], options: RunCommandOptions, command: Command): Promise<void> {
  const { random, density, seed, every, json } = options;
  const stray = ['density', 'seed', 'edges'].find((name) => command.getOptionValueSource(name) === 'cli');
  if (stray && !random) throw new UsageError(`--${stray} is for a random board. Give --random and its size too.`);
  if (random && paths.length > 0) throw new UsageError('Give either a pattern file or --random.');
  const readFiles = new ReadFiles();
  const inputs = random ? [randomInput(random, options, readFiles)] : await findInputs(paths, options, readFiles);
  const output = patternOutput(options, readFiles, inputs.length);
  const isCsv = !json && (options.csv === true || every !== undefined);
  if (isCsv && output.usesStandardOutput)
    throw new UsageError('The CSV and the pattern would both go to standard output.');

  const rows: ResultRow[] = [];
  const printCsv = csvPrinter(options.header);
  function report(counts: AdvanceProgress, label: string): void {
    const pattern = inputs.length > 1 || paths.length > 1 ? { pattern: label } : {};
    const row = { ...counts, ...(random && { density, seed }), ...pattern };
    if (json) rows.push(row);
    else if (isCsv) printCsv(row);
    else if (!output.usesStandardOutput) print(plainLine(Object.values({ ...counts, ...pattern }), ' '));
  }

  await forEachInput(inputs, async (start, label) => {
    const end = await runScene(start, options, (sample) => report(sample, label));
    if (!every) report({ generation: end.generation, population: population(end) }, label);
    output.write(end, label);
  }).finally(() => {
    if (rows.length > 0) print(jsonOf(every || 'pattern' in rows[0] ? rows : rows[0]));
  });
}

export function addRun(program: Command): void {
  const command = program
    .command('run')
    .summary('run patterns, or a random board')
    .description('Runs each pattern, and prints the generation that it reaches and its population.')
    .argument('[files...]', 'pattern files or zips (default: standard input)')
    .requiredOption('-g, --generations <count>', 'how many to run, such as 1103, 1e9 or 2^40', bigCountFrom(0n))
    .option('--every <count>', 'print the population this often, as CSV', bigCountFrom(1n))
    .addOption(new Option('--csv', 'print the result as CSV').conflicts('json'))
    .option('--no-header', "leave out the CSV's first line")
    .option('--random <size>', 'start from a random board, such as 100x100', sizeFrom)
    .option('--density <share>', 'the chance that each of its cells is alive, such as 0.3 or 30%', shareFrom, 0.22)
    .option('--seed <number>', 'the same seed gives the same board', numberFrom(0, 2 ** 32 - 1), 1)
    .addOption(
      new Option('--edges <kind>', 'whether they are joined, dead, or not there').choices(EDGES).default('wrap'),
    )
    .addOption(threadsOption());
  withOutputOptions(withInputOptions(command), 'the last generation', PATTERN_FORMATS)
    .addHelpText(
      'after',
      examples(
        'run r-pentomino.rle --generations 1103',
        'run breeder.rle -g 2^20 -o later.mc -o later.svg',
        'run patterns.zip -g 1000 --json',
        'run --random 200x200 --density 30% --seed 7 -g 1000 --every 10',
      ) + LOOP_EXAMPLE,
    )
    .action(run);
}
