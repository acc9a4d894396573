import type { Command } from 'commander';
import { hunt, soup } from '../../core.ts';
import { countOf, formatCount } from '../../editor/text/numbers.ts';
import { withOutputOptions, type OutputOptions } from '../destination.ts';
import { OBJECT_FORMATS, objectOutput } from '../object-output.ts';
import { ReadFiles } from '../read-files.ts';
import { asUsageError, examples, warn, withProgress } from '../terminal.ts';
import { numberFrom } from '../values.ts';
import { threadsOption } from './run.ts';

interface HuntCommandOptions extends OutputOptions {
  count: number;
  root?: string;
  symmetry: string;
  rule?: string;
  threads?: number;
}

async function huntSoups(options: HuntCommandOptions): Promise<void> {
  const { count, symmetry, threads, root = `lc_${Math.random().toString(36).slice(2, 10)}_` } = options;
  const report = objectOutput(options, new ReadFiles());
  const { rule } = await soup(root, options).catch(asUsageError);
  let soups = 0;
  const onProgress = (searched: number) => {
    soups = searched;
  };
  const objects = await withProgress(
    () => `Soup ${formatCount(soups)} of ${formatCount(count)}`,
    (until) => hunt({ root, count, symmetry, rule: options.rule, threads, until, onProgress }),
  );
  await report(objects, () => rule, { root, soups, symmetry, rule: rule.text, objects });
  if (soups < count) warn(`Stopped. These are the results of the first ${countOf(soups, 'soup')}.`);
}

export function addHunt(program: Command): void {
  const command = program
    .command('hunt')
    .summary('search random soups for rare objects')
    .description(
      'Runs soups until they settle. For each kind of object it prints the count, the apgcode, the name and the seed of its first soup. Ctrl+C ends the hunt early and keeps its results.',
    )
    .option('-n, --count <soups>', 'how many soups to run', numberFrom(0), 10_000)
    .option('--root <text>', 'the seeds are this and a number from 0 (default: a new one)')
    .option('--symmetry <name>', 'as apgsearch names it, such as C2_1, D2_x or D8_4', 'C1')
    .option('--rule <rule>', 'a rule of two states (default: Life)')
    .addOption(threadsOption());
  withOutputOptions(command, 'the objects', OBJECT_FORMATS)
    .addHelpText(
      'after',
      examples('hunt --count 1e6 --output finds.csv', 'hunt --root class7_ --symmetry D8_1 -o finds.svg'),
    )
    .action(huntSoups);
}
