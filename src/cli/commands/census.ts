import type { Command } from 'commander';
import { census } from '../../core.ts';
import { LIFE, type Rule } from '../../life/rules/rule.ts';
import { withOutputOptions, type OutputOptions } from '../destination.ts';
import { findInputs, forEachInput, withInputOptions, type InputOptions } from '../inputs.ts';
import { OBJECT_FORMATS, objectOutput, type CountedObject } from '../object-output.ts';
import { ReadFiles } from '../read-files.ts';
import { examples, withProgress } from '../terminal.ts';
import { bigCountFrom } from '../values.ts';
import { runScene, threadsOption, type RunningOptions } from './run.ts';

async function countObjects(paths: string[], options: InputOptions & OutputOptions & Partial<RunningOptions>) {
  const { generations = 0n, threads } = options;
  const readFiles = new ReadFiles();
  const inputs = await findInputs(paths, options, readFiles);
  const report = objectOutput(options, readFiles);
  const isOneOfSeveral = inputs.length > 1 || paths.length > 1;
  const rules = new Map<CountedObject, Rule>();
  let hasResult = false;
  await forEachInput(inputs, async (start, label) => {
    const scene = await runScene(start, { generations, threads });
    const entries = await withProgress(
      () => `Counting the objects of ${label}`,
      (signal) => census(scene, { signal }),
    );
    for (const entry of entries) rules.set(isOneOfSeveral ? { ...entry, pattern: label } : entry, scene.rule);
    hasResult = true;
  });
  if (hasResult) await report([...rules.keys()], (object) => rules.get(object) ?? LIFE);
}

export function addCensus(program: Command): void {
  const command = program
    .command('census')
    .summary('count the objects in patterns')
    .description('Prints how many there are of each kind of object, its apgcode and its name, commonest first.')
    .argument('[files...]', 'pattern files or zips (default: standard input)')
    .option('-g, --generations <count>', 'run the pattern for this many first', bigCountFrom(0n))
    .addOption(threadsOption());
  withOutputOptions(withInputOptions(command), 'the objects', OBJECT_FORMATS)
    .addHelpText('after', examples('census ash.rle --json', 'census acorn.rle --generations 5206 --output objects.svg'))
    .action(countObjects);
}
