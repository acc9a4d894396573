import type { Command } from 'commander';
import { population, solve, type Problem, type Scene } from '../../core.ts';
import { countOf } from '../../editor/text/numbers.ts';
import type { Size } from '../../life/geometry/geometry.ts';
import { withOutputOptions, type OutputOptions } from '../destination.ts';
import { readOneInput, withInputOptions, type InputOptions } from '../inputs.ts';
import { describe, PATTERN_FORMATS, patternOutput, printedByDefault } from '../pattern-output.ts';
import { ReadFiles } from '../read-files.ts';
import { jsonOf } from '../rows.ts';
import { asUsageError, examples, EXIT_CODES, print, Stopped, warn, withProgress } from '../terminal.ts';
import { numberFrom, sizeFrom } from '../values.ts';
import { threadsOption } from './run.ts';

interface SearchCommandOptions extends OutputOptions {
  threads?: number;
}

interface AroundSceneOptions extends SearchCommandOptions, InputOptions {
  generations?: number;
  margin: number;
  fewest?: boolean;
}

interface PeriodicOptions extends SearchCommandOptions {
  size: Size;
  period: number;
  dx: number;
  dy: number;
  symmetry: string;
  rule?: string;
}

const EXAMPLES = {
  parent: 'solve parent hello.rle --generations 2 --output before.rle',
  still: 'solve still face.cells --fewest --output still.svg',
  periodic: 'solve periodic --size 7x5 --period 4 --dx 2',
};

async function search(problem: Problem, options: SearchCommandOptions, readFiles: ReadFiles): Promise<void> {
  const output = patternOutput(printedByDefault(options), readFiles);
  let best = null as Scene | null;
  const onProgress = (progress: { best: Scene | null }) => {
    best = progress.best;
  };
  const status = () => (best ? `The smallest so far has ${countOf(population(best), 'cell')}` : 'Searching');
  const answer = await withProgress(status, (signal) =>
    solve(problem, { signal, onProgress, threads: options.threads }),
  ).catch((error: unknown) => {
    if (!(error instanceof Stopped) || !best) throw error;
    warn('Stopped. This is the smallest answer so far.');
    return best;
  });
  if (options.json) print(jsonOf(answer ? { found: true, ...describe(answer) } : { found: false }));
  if (answer) {
    output.write(answer);
    return;
  }
  warn(`There is no answer within ${problem.kind === 'periodic' ? 'this size' : 'this margin'}. That has been proved.`);
  process.exitCode = EXIT_CODES.noAnswer;
}

function addAroundScene(parent: Command, kind: 'parent' | 'still', description: string): Command {
  const command = parent
    .command(kind)
    .description(description)
    .argument('[file]', 'a pattern file or zip (default: standard input)')
    .option('--margin <cells>', 'how far the answer may reach beyond the pattern', numberFrom(0), 2)
    .option('--fewest', 'go on until the answer is proved to be the smallest; Ctrl+C keeps the best so far')
    .addOption(threadsOption());
  return withOutputOptions(withInputOptions(command), 'the answer', PATTERN_FORMATS)
    .addHelpText('after', examples(EXAMPLES[kind]))
    .action(async (path: string | undefined, options: AroundSceneOptions) => {
      const { generations, margin, fewest } = options;
      const readFiles = new ReadFiles();
      const scene = await readOneInput(path, options, readFiles);
      await search({ kind, scene, generations, margin, fewest }, options, readFiles);
    });
}

function addPeriodic(parent: Command): void {
  const command = parent
    .command('periodic')
    .description('find an oscillator or a spaceship')
    .requiredOption('--size <size>', 'the box that it keeps to, such as 7x5', sizeFrom)
    .requiredOption('--period <generations>', 'when it first comes back', numberFrom(1))
    .option('--dx <cells>', 'how far to the right it has moved by then', numberFrom(), 0)
    .option('--dy <cells>', 'how far down it has moved by then', numberFrom(), 0)
    .option('--symmetry <name>', 'such as C2, D2_+ or D8', 'C1')
    .option('--rule <rule>', 'a rule of two states (default: Life)')
    .addOption(threadsOption());
  withOutputOptions(command, 'the answer', PATTERN_FORMATS)
    .addHelpText('after', examples(EXAMPLES.periodic))
    .action((options: PeriodicOptions) => {
      const { size, period, dx, dy, symmetry, rule } = options;
      return search({ kind: 'periodic', ...size, period, dx, dy, symmetry, rule }, options, new ReadFiles()).catch(
        asUsageError,
      );
    });
}

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .summary('find a parent, a still life, an oscillator or a spaceship')
    .description('Searches for a pattern, and prints it as RLE. If there is proved to be none, the exit code is 3.')
    .addHelpText('after', examples(...Object.values(EXAMPLES)));
  addAroundScene(command, 'parent', 'find what came before a pattern').option(
    '-g, --generations <count>',
    'how far to go back',
    numberFrom(1),
    1,
  );
  addAroundScene(command, 'still', "find a still life that has all of a pattern's cells");
  addPeriodic(command);
}
