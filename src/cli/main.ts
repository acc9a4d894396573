// The `lifecanvas` command.
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { addCensus } from './commands/census.ts';
import { addConstruct } from './commands/construct.ts';
import { addConvert } from './commands/convert.ts';
import { addHunt } from './commands/hunt.ts';
import { addRun } from './commands/run.ts';
import { addSolve } from './commands/solve.ts';
import { EXIT_CODES, examples, fail, onOutputError, warn } from './terminal.ts';

const ABOUT_EXIT_CODES = `
Exit codes:
  0 done, 1 failed, 2 wrong arguments, 3 solve has proved that there is no
  answer, 130 stopped by Ctrl+C`;

const program = new Command('lifecanvas')
  .description("Runs, converts and searches patterns of Conway's Game of Life and its relatives.")
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (message) => warn(message.replace(/^error: /, '')) })
  .addHelpText(
    'after',
    examples(
      'run acorn.rle --generations 5206 --output ash.rle',
      'convert acorn.rle --output acorn.svg',
      'census ash.rle --json',
      'help run',
    ) + ABOUT_EXIT_CODES,
  );
for (const add of [addRun, addConvert, addCensus, addHunt, addSolve, addConstruct]) add(program);

process.stdout.on('error', onOutputError);

try {
  await program.parseAsync();
} catch (error) {
  // The parser has printed its own errors.
  if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT_CODES.usage;
  else fail(error);
}
