// Finds the rule files within a text. They are taken out before patterns are looked for, since transitions look like
// rows of cells.
import { PatternError, withLocation } from '../../life/errors.ts';
import { readRuleFile } from '../../life/rules/tables/read-rule-file.ts';
import { embeddedRuleFilesIn } from '../embedded-rule.ts';
import { MAX_LINE_LENGTH, MAX_RULE_FILES } from '../limits.ts';
import { once, type RuleFile } from '../rule-book.ts';
import { quote, type SourceText } from '../source.ts';
import { isCellRow } from '../text/rows.ts';
import { BLOCK_MARKUP } from './passages.ts';
import { extentOfRuleFile, PATTERN_COMMENT, QUOTATION_MARKS } from './rule-file-extent.ts';
import { headerIn } from './spot-rle.ts';
import { isComment } from './spotter.ts';

export const RULE_FILE_NAME = /\.(?:rule|table|tree)(?:\.gz)?$/i;

const HEADING = /@RULE[ \t]+(\S+)/gi;
const DEFINITION = /^[ \t>]*@(?:TABLE|TREE)[ \t]*(?:#|$)/im;
const SECTION = /^[ \t]*@(?:TABLE|TREE|COLOU?RS|NAMES|ICONS)\b/im;
/** What may stand before `@RULE` on its line: the end of a pattern, or the markup that opens a block of code. */
const OPENING = /(?:[!\]`>]|select all)[ \t]*$/i;
const COMMENT_LINE = /^[ \t]*(?:#|! )/;
const QUOTATION = /^[ \t]*>[ \t>]*$/;
/** An apgsearch log has an `@RULE` line too. */
const LOG_LINE = /^[ \t>]*@(?:VERSION|ROOT|SYMMETRY)\b/m;
const LOG_HEADER_LENGTH = 200;
const FIRST_SETTING = String.raw`(?:n_states|num_\w+|neighbou?rhood|symmetries)\s*[:=]`;
/** The first line of a `.table` or a `.tree` file, which has no `@RULE` line. */
const HEADLESS = new RegExp(String.raw`^(?:@(?:TABLE|TREE)\b|${FIRST_SETTING})`, 'i');

interface RuleHeading {
  readonly name: string;
  readonly index: number;
  /** The text before `@RULE` on its line. */
  readonly before: string;
}

export interface TakenRuleFiles {
  /** The text with its rule files blanked line for line. */
  readonly rest: string;
  readonly files: RuleFile[];
}

const linesIn = (text: string) => text.split('\n').length - 1;

function headingsIn(text: string): RuleHeading[] {
  const headings: RuleHeading[] = [];
  for (const { 1: name, index } of text.includes('@') ? text.matchAll(HEADING) : []) {
    const above = text.slice(Math.max(0, index - MAX_LINE_LENGTH), index);
    const before = above.slice(above.lastIndexOf('\n') + 1);
    if (before.trim() && (COMMENT_LINE.test(before) || !OPENING.test(before))) continue;
    headings.push({ name, index, before });
    if (headings.length > MAX_RULE_FILES)
      throw new PatternError(
        `There are too many rule files here: the limit is ${MAX_RULE_FILES.toLocaleString('en-US')}.`,
      );
  }
  return headings;
}

/** `lineOffset` turns a line of the file, counted from 0, into its number in the input. */
function ruleFileOf(name: string, text: string, path: string, lineOffset: number, notices: string[] = []): RuleFile {
  const compile = () => readRuleFile(text, (line) => Math.max(1, lineOffset + line));
  const where = RULE_FILE_NAME.test(path) ? path.slice(path.lastIndexOf('/') + 1) : `The rule file ${name}`;
  const read = once(() => withLocation(() => where, compile));
  return { name, path, line: lineOffset, isDefined: DEFINITION.test(text), notices, read };
}

/** A `.table` or a `.tree` file has no `@RULE` line, so its rule is named after the file. */
function headlessRuleFile(text: string, firstLine: string, path: string): RuleFile {
  const name = /([^/]+?)(?:\.\w+)?(?:\.gz)?$/.exec(path)?.[1];
  if (!name)
    throw new PatternError(
      'This is a rule table with no name, and no pattern. Put a line such as "@RULE MyRule" above it, and "@TABLE" or "@TREE".',
    );
  const section = /^\s*num_nodes/im.test(text) ? '@TREE' : '@TABLE';
  const heading = `@RULE ${name}\n${firstLine.startsWith('@') ? '' : `${section}\n`}`;
  return ruleFileOf(name, heading + text, path, 1 - linesIn(heading));
}

/** Blanks the comments at the end of a text, which belong to the next rule file, unless they could be a pattern's. */
function withoutLastComments(text: string): string {
  let start = text.length;
  while (start > 0) {
    const lineStart = text.lastIndexOf('\n', start - 1) + 1;
    const line = text.slice(lineStart, start).trim();
    // The last rows of a picture may start with "#".
    if (!isComment(line) && isCellRow(line)) return text;
    if (line && !isComment(line)) break;
    start = Math.max(0, lineStart - 1);
  }
  const comments = text.slice(start).split('\n');
  return text.slice(0, start) + comments.map((line) => (PATTERN_COMMENT.test(line.trim()) ? line : '')).join('\n');
}

/**
 * The length of a rule file's notes, from `@RULE` to its first section. Another `@RULE` line in there is only a note.
 */
function lengthOfNotes(text: string, isInPost: boolean): number {
  const notes = text.slice(0, Math.max(0, text.search(SECTION)));
  const isSentence = /^@RULE\s+\S+[ \t]+[^\s#]/i.test(notes);
  return isSentence || (isInPost && BLOCK_MARKUP.test(notes.replace(/#.*/g, ''))) ? 0 : notes.length;
}

/**
 * Takes the rule files out of a text. `path` is the name of the text's file, if it has one. Throws a `PatternError`.
 */
export function takeRuleFiles(source: SourceText, path: string): TakenRuleFiles {
  const { text } = source;
  const firstLine = source.firstLine(isComment)?.text ?? '';
  const headings = headingsIn(text);
  if (headings.length === 0 && HEADLESS.test(firstLine))
    return { rest: '', files: [headlessRuleFile(text, firstLine, path)] };

  const isInPost = !/^@RULE\s/i.test(firstLine) && headerIn(firstLine) !== 0;
  const endsFile = ({ before }: RuleHeading) => !before.trim() || (isInPost && !before.includes('#'));
  const files: RuleFile[] = [];
  let rest = '';
  let done = 0;
  let line = 1;
  for (const { name, index, before } of headings) {
    if (index < done) continue;
    const notesEnd = index + lengthOfNotes(text.slice(index), isInPost);
    const next = headings.find((other) => other.index > notesEnd && endsFile(other));
    const own = source.part(index, next?.index ?? text.length);
    const isDefined = DEFINITION.test(own.text);
    const around = text.slice(Math.max(0, index - LOG_HEADER_LENGTH), index + LOG_HEADER_LENGTH);
    const heading = own.firstLine();
    if (!heading || (!isDefined && LOG_LINE.test(around))) continue;

    const isQuoted = QUOTATION.test(before);
    const { end, strayLine } = extentOfRuleFile(own, { heading, isDefined, isInPost, isQuoted });
    const above = text.slice(done, index);
    const body = own.text.slice(0, end);
    line += linesIn(above);
    const notices: string[] = [];
    if (strayLine) {
      const number = line + linesIn(own.text.slice(0, strayLine.start));
      notices.push(
        `The rule file ${name} ends before line ${number}, ${quote(strayLine.text)}, which is not part of a rule.`,
      );
    }
    files.push(ruleFileOf(name, isQuoted ? body.replace(QUOTATION_MARKS, '') : body, path, line, notices));
    rest += withoutLastComments(above) + '\n'.repeat(linesIn(body));
    line += linesIn(body);
    done = index + end;
  }
  rest += text.slice(done);
  const embedded = embeddedRuleFilesIn(rest).map((file) => ruleFileOf(file.name, file.text, path, file.line));
  return { rest, files: [...files, ...embedded] };
}
