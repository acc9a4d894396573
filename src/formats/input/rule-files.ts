// Rule files within a text. They are taken out before patterns are looked for, since transitions look like rows of cells.
import { PatternError, saying } from '../../life/errors.ts';
import { readRuleFile } from '../../life/rules/tables/read-rule-file.ts';
import { MAX_RULE_FILES } from '../limits.ts';
import { once, type RuleFile } from '../rule-book.ts';

/** At the start of a line, or straight after a pattern or the markup that opens a block of code. Not in a comment. */
const START = /@RULE(?<=(?:^[ \t>]*|[!\]`>][ \t]*|select all[ \t]*)@RULE)(?<!^(?:#[a-z]|! ).{0,2100})[ \t]+(\S+)/gim;
const END_OF_BLOCK = /\[\/code\]|<\/(?:pre|code)>|^[ \t>]*(?:```|~~~)|code: ?select all/im;
const DEFINITION = /^[ \t>]*@(?:TABLE|TREE)\b/im;
/** With the comments that lead up to it. Before the definition, a pattern is only part of the rule's notes. */
const PATTERN = /^(?:[ \t]*#[A-Z][ A-Z].*\n){0,50}[ \t]*(?:x *= *\d+[ ,]*y *= *\d|\[M2\]|#MCell|#Life 1)/m;
/** What people say after a table, and no line of one does. */
const PROSE = /^(?!var\s|[\d#@{]|\w+\s*[:=]\s*\w+\s*(?:#|$))(?:[^,]*$|.*[a-z]{2} +[a-z]{2})/i;

/** Where the file at the start of a text ends. A paragraph of prose after its last line is no part of it. */
function lengthOf(text: string): number {
  const block = text.slice(0, END_OF_BLOCK.exec(text)?.index);
  const defined = DEFINITION.exec(block)?.index;
  if (defined === undefined) return block.length;
  const lines = block.slice(0, defined + (PATTERN.exec(block.slice(defined))?.index ?? Infinity)).split('\n');
  const last = lines.findLastIndex((line) => !PROSE.test(line.replace(/^[\s>]+/, '')));
  const gap = lines.findIndex((line, i) => i > last && !line.trim());
  return lines.slice(0, gap < 0 ? undefined : gap).join('\n').length;
}

/** The text with its rule files blanked line for line, and those files. `path` is the text's own in a zip. */
export function takeRuleFiles(text: string, path = ''): { rest: string; files: RuleFile[] } {
  const starts: RegExpExecArray[] = [];
  for (const start of text.includes('@') ? text.matchAll(START) : [])
    if (starts.push(start) > MAX_RULE_FILES)
      throw new PatternError(
        `There are too many rule files here: the limit is ${MAX_RULE_FILES.toLocaleString('en-US')}.`,
      );
  const found: RuleFile[] = [];
  const linesIn = (part: string) => part.split('\n').length - 1;
  let [rest, done, line] = ['', 0, 1];
  for (const [i, { index, 1: name }] of starts.entries()) {
    const before = text.slice(done, index);
    const own = text.slice(index, index + lengthOf(text.slice(index, starts[i + 1]?.index)));
    const first = (line += linesIn(before));
    const isQuoted = /(?:^|\n)[ \t]*>[ \t>]*$/.test(before.slice(-40));
    const compile = () => readRuleFile(isQuoted ? own.replace(/^[> \t]*>/gm, '') : own, (at) => first + at);
    const read = once(() => saying(() => path || `The rule file ${name}`, compile));
    found.push({ name, line: first, read, isDefined: DEFINITION.test(own) });
    rest += before + '\n'.repeat(linesIn(own));
    [done, line] = [index + own.length, line + linesIn(own)];
  }
  return { rest: rest + text.slice(done), files: found };
}
