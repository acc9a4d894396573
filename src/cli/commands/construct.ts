import { Option, type Command } from 'commander';
import { construct, createScene, PatternError, type ConstructionMethod, type Scene } from '../../core.ts';
import { letter } from '../../features/create/model/lettering.ts';
import { withOutputOptions, type OutputOptions } from '../destination.ts';
import { readOneInput, type InputOptions } from '../inputs.ts';
import { describe, PATTERN_FORMATS, patternOutput, printedByDefault } from '../pattern-output.ts';
import { ReadFiles } from '../read-files.ts';
import { jsonOf } from '../rows.ts';
import { examples, print, UsageError, withProgress } from '../terminal.ts';

interface ConstructCommandOptions extends InputOptions, OutputOptions {
  text?: string;
  method: ConstructionMethod;
}

/** A terminal has no fonts to draw with, so only the letters of the built-in one can be written. */
function drawingOf(text: string): Promise<Scene> {
  const drawWithSystemFont = (request: { text: string }) => {
    throw new PatternError(`The built-in font cannot write "${request.text}". Give a drawing of it as a pattern file.`);
  };
  return createScene(letter(text, { capitalDots: 7, widestDots: Infinity, drawWithSystemFont }));
}

async function constructDrawing(path: string | undefined, options: ConstructCommandOptions): Promise<void> {
  const { text, method } = options;
  if (text !== undefined && path !== undefined) throw new UsageError('Give either a pattern file or --text.');
  const readFiles = new ReadFiles();
  const drawing = await (text === undefined ? readOneInput(path, options, readFiles) : drawingOf(text));
  const output = patternOutput(printedByDefault(options), readFiles);
  let percent = 0;
  const onProgress = (share: number) => {
    percent = Math.floor(share * 100);
  };
  const { scene, generations, grid } = await withProgress(
    () => `Building and checking: ${percent}%`,
    (signal) => construct(drawing, { method, signal, onProgress }),
  );
  const note = `The drawing is complete at generation ${generations}.`;
  const noted = { ...scene, comments: [note] };
  output.write(noted);
  if (options.json) print(jsonOf({ completeAt: generations, grid, ...describe(noted) }));
  else if (!output.usesStandardOutput) print(`${note}\n`);
}

export function addConstruct(program: Command): void {
  const command = program
    .command('construct')
    .summary('have gliders write a word or a drawing')
    .description('Makes a Life pattern that shows each live cell of a drawing as one object, and prints it as RLE.')
    .argument('[file]', 'the drawing, as a pattern file or zip (default: standard input)')
    .option('--text <words>', 'write these in place of a drawing')
    .addOption(
      new Option('--method <method>', 'gliders collide into blocks, and a fleet flies in formation')
        .choices(['gliders', 'fleet'])
        .default('gliders'),
    )
    .option('--pick <name>', 'take only this file of a zip');
  withOutputOptions(command, 'the pattern', PATTERN_FORMATS)
    .addHelpText(
      'after',
      examples('construct --text Hello --output hello.rle', 'construct heart.cells --method fleet -o fleet.svg'),
    )
    .action(constructDrawing);
}
