import type { Command } from 'commander';
import { withOutputOptions, type OutputOptions } from '../destination.ts';
import { findInputs, forEachInput, withInputOptions, type InputOptions } from '../inputs.ts';
import { describe, PATTERN_FORMATS, patternOutput, printedByDefault } from '../pattern-output.ts';
import { ReadFiles } from '../read-files.ts';
import { jsonOf } from '../rows.ts';
import { examples, print } from '../terminal.ts';

async function convert(paths: string[], options: InputOptions & OutputOptions): Promise<void> {
  const readFiles = new ReadFiles();
  const inputs = await findInputs(paths, options, readFiles);
  const output = patternOutput(printedByDefault(options), readFiles, inputs.length);
  const results: object[] = [];
  await forEachInput(inputs, async (scene, label) => {
    const files = output.write(scene, label);
    if (options.json) results.push({ pattern: label, ...(files.length > 0 ? { files } : describe(scene)) });
  });
  if (results.length > 0) print(jsonOf(inputs.length > 1 || paths.length > 1 ? results : results[0]));
}

export function addConvert(program: Command): void {
  const command = program
    .command('convert')
    .summary('write patterns in another format, or as SVG')
    .description('Writes each pattern in another format. Without --output, it is printed as RLE.')
    .argument('[files...]', 'pattern files or zips (default: standard input)');
  withOutputOptions(withInputOptions(command), 'the pattern', PATTERN_FORMATS)
    .addHelpText(
      'after',
      examples(
        'convert gun.lif --output gun.rle',
        'convert gun.rle --format cells',
        'convert patterns.zip --output pictures/ --format svg --theme light',
      ),
    )
    .action(convert);
}
