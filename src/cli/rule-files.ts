// Finds the rule files that patterns name, in folders, zips and single files.
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { RULE_FILE_NAME } from '../formats/input/rule-files.ts';
import { findPatterns } from '../formats/read.ts';
import { RuleBook, type RuleFile } from '../formats/rule-book.ts';
import { messageOf, PatternError } from '../life/errors.ts';
import { MissingRule } from '../life/rules/parse-rule.ts';
import type { ReadFiles } from './read-files.ts';

const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

async function ruleFilesIn(path: string, readFiles: ReadFiles): Promise<RuleFile[]> {
  const book = new RuleBook();
  const bytes = await readFile(path);
  readFiles.add(await stat(path));
  await findPatterns(bytes, book, { fileName: basename(path) }).catch((error: unknown) => {
    throw new PatternError(`${path}: ${messageOf(error)}`);
  });
  return book.files.filter(({ isDefined }) => isDefined);
}

async function findRuleFile(name: string, place: string, readFiles: ReadFiles): Promise<RuleFile | undefined> {
  if (!(await stat(place)).isDirectory())
    return (await ruleFilesIn(place, readFiles)).find((file) => sameName(file.name, name));
  const isNamedSo = (file: string) => RULE_FILE_NAME.test(file) && sameName(file.replace(RULE_FILE_NAME, ''), name);
  // Sorting puts a .rule before a .table or a .tree, which is Golly's order.
  for (const file of (await readdir(place)).filter(isNamedSo).sort()) {
    const found = await ruleFilesIn(join(place, file), readFiles);
    if (found.length > 0) return found.find((each) => sameName(each.name, name)) ?? found[0];
  }
  return undefined;
}

/** Calls `read` until it has every rule that it asks `book` for. These are looked for in `places`, in their order. */
export async function withRuleFiles<T>(
  read: () => T,
  book: RuleBook,
  places: readonly string[],
  readFiles: ReadFiles,
): Promise<T> {
  for (;;) {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof MissingRule)) throw error;
      const { ruleName, asksForFile } = error;
      if (book.supplied.has(ruleName)) {
        const advice = `Put ${ruleName}.rule beside the pattern, or name its folder with --rules.`;
        throw asksForFile
          ? new PatternError(`The rule ${ruleName} is not built in, and its file was not found. ${advice}`)
          : error;
      }
      let file: RuleFile | undefined;
      for (const place of places) file ??= await findRuleFile(ruleName, place, readFiles);
      book.supplied.set(ruleName, file ?? null);
    }
  }
}
