// Finds the patterns in a command's files, zips and standard input.
import { existsSync, fstatSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { MAX_TEXT_BYTES, tooMuchText } from '../formats/limits.ts';
import { findPatterns, readFirst, type PatternCandidate } from '../formats/read.ts';
import { RuleBook } from '../formats/rule-book.ts';
import { messageOf, PatternError } from '../life/errors.ts';
import type { Scene } from '../life/scene.ts';
import { underRule, type RuleOptions } from './other-rule.ts';
import type { ReadFiles } from './read-files.ts';
import { withRuleFiles } from './rule-files.ts';
import { fail, Stopped, UsageError, warn } from './terminal.ts';
import { collect } from './values.ts';

const STANDARD_INPUT = '-';
/** A file of a zip that is named so was meant to hold a pattern, unlike a picture or a note beside it. */
const PATTERN_FILE_NAME = /\.(?:rle|cells|lif|life|mc|mcl)(?:\.gz)?$/i;

export interface InputOptions extends RuleOptions {
  pick?: string;
  output?: string[];
}

export interface PatternInput {
  /** The file's path, followed by the path within a zip. */
  readonly label: string;
  readonly read: () => Promise<Scene>;
}

export const withInputOptions = (command: Command): Command =>
  command
    .option('--pick <name>', 'take only this file of a zip')
    .option('--rule <rule>', "use this rule in place of the pattern's, such as B36/S23 or B3/S23:T60,40")
    .option('--rules <path>', 'look for rule files in this folder, zip or file too', collect);

const statOf = (path: string) => (path === STANDARD_INPUT ? fstatSync(process.stdin.fd) : statSync(path));

async function bytesOf(path: string): Promise<Uint8Array> {
  const file = statOf(path);
  if (file.isDirectory())
    throw new UsageError(`${path} is a folder. Name its files, as in ${path.replace(/\/$/, '')}/*.rle.`);
  if (file.size > MAX_TEXT_BYTES) throw new PatternError(`${path}: ${tooMuchText().message}`);
  return path === STANDARD_INPUT ? buffer(process.stdin) : readFile(path);
}

function byFile(candidates: readonly PatternCandidate[]): Map<string, PatternCandidate[]> {
  const files = new Map<string, PatternCandidate[]>();
  for (const candidate of candidates) files.set(candidate.file, [...(files.get(candidate.file) ?? []), candidate]);
  return files;
}

/** An error from within a zip begins with its file's path, with which the label ends. */
function labelled(error: PatternError, label: string): PatternError {
  const [path, ...rest] = error.message.split(': ');
  return new PatternError(`${label}: ${label.endsWith(`/${path}`) ? rest.join(': ') : error.message}`);
}

/** Whether a path ends in a name, with or without its extension. */
function isCalled(path: string, name: string): boolean {
  const whole = `/${path}`.toLowerCase();
  return [whole, whole.replace(/\.[^./]*$/, '')].some((each) => each.endsWith(`/${name.toLowerCase()}`));
}

async function inputsIn(path: string, options: InputOptions, readFiles: ReadFiles): Promise<PatternInput[]> {
  const name = path === STANDARD_INPUT ? 'standard input' : path;
  const bytes = await bytesOf(path);
  const book = new RuleBook();
  const unreadable: string[] = [];
  const onFileWithout = (file: string) => unreadable.push(file);
  const candidates = await findPatterns(bytes, book, { fileName: basename(path), onFileWithout }).catch(
    (error: unknown) => {
      throw new PatternError(`${name}: ${messageOf(error)}`);
    },
  );
  if (candidates.length === 0) throw new PatternError(`${name} has a rule, but no pattern. Give it with --rules.`);
  const places = [...(options.rules ?? []), dirname(path)];
  const inputs = Array.from(byFile(candidates), ([file, patterns]) => {
    const label = file ? `${name}/${file}` : name;
    async function read(): Promise<Scene> {
      const { scene } = await withRuleFiles(() => readFirst(patterns), book, places, readFiles);
      for (const notice of scene.notices) warn(`${label}: ${notice}`);
      return underRule(scene, options.rule, book, [...new Set([...places, '.'])], readFiles);
    }
    return { label, read };
  });
  const refuse = () => Promise.reject(new PatternError('This does not look like a pattern.'));
  const refused = unreadable.filter((file) => PATTERN_FILE_NAME.test(file));
  return [...inputs, ...refused.map((file) => ({ label: `${name}/${file}`, read: refuse }))];
}

/**
 * One input for each file, and for each pattern file in a zip. With no paths it reads standard input. Of several paths,
 * one that fails is reported and the rest are kept.
 */
export async function findInputs(
  paths: string[],
  options: InputOptions,
  readFiles: ReadFiles,
): Promise<PatternInput[]> {
  if (paths.length === 0 && process.stdin.isTTY)
    throw new UsageError('Name a pattern file, or pipe a pattern in. See --help.');
  const sources = paths.length > 0 ? paths : [STANDARD_INPUT];
  const isThere = (path: string) => path === STANDARD_INPUT || existsSync(path);
  if (paths.length === 2 && !options.output && isThere(paths[0]) && !isThere(paths[1]))
    throw new PatternError(`${paths[1]}: no such file. To write to it, give --output ${paths[1]}.`);
  for (const path of [...sources.filter(isThere), ...(options.rules ?? [])]) readFiles.add(statOf(path));

  const inputs: PatternInput[] = [];
  for (const path of sources) {
    const found = inputsIn(path, options, readFiles);
    inputs.push(...((await (paths.length > 1 ? found.catch((error: unknown) => fail(error)) : found)) ?? []));
  }
  const { pick } = options;
  const picked = pick === undefined ? inputs : inputs.filter(({ label }) => isCalled(label, pick));
  if (picked.length === 0)
    throw new PatternError(pick ? `No pattern file is called ${pick}.` : 'No file has a pattern.');
  return picked;
}

/** The scene of a command that takes only one. */
export async function readOneInput(
  path: string | undefined,
  options: InputOptions,
  readFiles: ReadFiles,
): Promise<Scene> {
  const inputs = await findInputs(path === undefined ? [] : [path], options, readFiles);
  const [{ label, read }] = inputs;
  if (inputs.length > 1) throw new UsageError(`There are ${inputs.length} patterns here. Choose one with --pick.`);
  return read().catch((error: unknown) => {
    throw error instanceof PatternError ? labelled(error, label) : error;
  });
}

/** Does the work for each input. One that fails is reported, and the rest are still done. */
export async function forEachInput(
  inputs: readonly PatternInput[],
  work: (scene: Scene, label: string) => Promise<void>,
): Promise<void> {
  for (const { label, read } of inputs) {
    try {
      await work(await read(), label);
    } catch (error) {
      if (error instanceof Stopped || error instanceof UsageError) throw error;
      if (error instanceof PatternError) fail(labelled(error, label));
      else fail(error, label);
    }
  }
}
