// Decides where a result goes and in which format, and writes it there.
import { accessSync, constants, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { Option, type Command } from 'commander';
import { DEFAULT_THEMES } from '../canvas/svg/cell-paths.ts';
import type { ReadFiles } from './read-files.ts';
import { noteFileToWrite, print, UsageError } from './terminal.ts';
import { collect } from './values.ts';

export const STANDARD_OUTPUT = '-';

export interface OutputOptions {
  output?: string[];
  format?: string;
  force?: boolean;
  json?: boolean;
  theme: keyof typeof DEFAULT_THEMES;
}

/** For each format, the extensions that stand for it. The first format is the default, and its first extension is used. */
export type Extensions<Name extends string> = Readonly<Record<Name, readonly string[]>>;

export const withOutputOptions = (command: Command, what: string, formats: Extensions<string>): Command =>
  command
    .option('-o, --output <path>', `write ${what} to a file, or with - to standard output; may be repeated`, collect)
    .addOption(
      new Option('-f, --format <format>', "the format, if not the file's extension").choices(Object.keys(formats)),
    )
    .addOption(
      new Option('--theme <theme>', 'the colours of an SVG').choices(Object.keys(DEFAULT_THEMES)).default('dark'),
    )
    .option('--force', 'let the output replace an input')
    .option('--json', 'print the result as JSON');

export interface Destination<Name extends string> {
  readonly format: Name;
  readonly isStandardOutput: boolean;
  /** In a folder, the file is named after `label`. Returns the path that was written. */
  write(text: string, label?: string): string;
}

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

function formatOf<Name extends string>(path: string, formats: Extensions<Name>): Name {
  const names = Object.keys(formats) as Name[];
  const format = names.find((name) => formats[name].includes(extname(path).slice(1).toLowerCase()));
  const known = names.map((name) => `.${formats[name][0]}`).join(', ');
  if (!format) throw new UsageError(`The format of ${path} is not known. End it in one of ${known}, or give --format.`);
  return format;
}

/** Checks the outputs before any long work is done. `patternCount` patterns will be written to each. */
export function destinationsOf<Name extends string>(
  options: OutputOptions,
  formats: Extensions<Name>,
  readFiles: ReadFiles,
  patternCount = 1,
): Destination<Name>[] {
  const given = options.format as Name | undefined;
  const usual = given ?? (Object.keys(formats)[0] as Name);

  function checkIsNoInput(path: string): void {
    const file = statOf(path);
    if (file && readFiles.has(file) && !options.force)
      throw new UsageError(`${path} is an input. Choose another output, or give --force to replace it.`);
  }

  function save(path: string, text: string): string {
    checkIsNoInput(path);
    writeFileSync(path, text);
    return path;
  }

  function toStandardOutput(): Destination<Name> {
    if (options.json) throw new UsageError('--json and --output - would both write to standard output.');
    if (patternCount > 1)
      throw new UsageError(`There are ${patternCount} patterns here. Give a folder as --output, or --pick one.`);
    const write = (text: string) => {
      print(text);
      return STANDARD_OUTPUT;
    };
    return { format: usual, isStandardOutput: true, write };
  }

  function toFolder(folder: string): Destination<Name> {
    mkdirSync(folder, { recursive: true });
    const taken = new Set<string>();
    function write(text: string, label = 'result'): string {
      // Only the last part of a path is used, so that no zip can write outside the folder.
      const stem = basename(label.replaceAll('\\', '/')).replace(/(?:\.[^.]*)?(?:\.gz)?$/i, '') || 'pattern';
      let name = stem;
      for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
      taken.add(name.toLowerCase());
      return save(join(folder, `${name}.${formats[usual][0]}`), text);
    }
    return { format: usual, isStandardOutput: false, write };
  }

  function toFile(path: string): Destination<Name> {
    if (patternCount > 1)
      throw new UsageError(
        `There are ${patternCount} patterns here. End --output in / to name a folder, or --pick one.`,
      );
    const format = given ?? formatOf(path, formats);
    checkIsNoInput(path);
    accessSync(statOf(path) ? path : dirname(path), constants.W_OK);
    return { format, isStandardOutput: false, write: (text) => save(path, text) };
  }

  const { output = given ? [STANDARD_OUTPUT] : [] } = options;
  return output.map((path) => {
    if (path === STANDARD_OUTPUT) return toStandardOutput();
    noteFileToWrite();
    return /[\\/]$/.test(path) || statOf(path)?.isDirectory() ? toFolder(path) : toFile(path);
  });
}
