// Splits a rule file into its sections, and has the helpers that their readers share.
import { PatternError } from '../../errors.ts';
import { MAX_FILE_CHARACTERS, MAX_FILE_LINES, MAX_NAME_LENGTH, overLimit } from './limits.ts';

/** A line that is not blank, without its comment and outer spaces. */
export interface RuleLine {
  readonly text: string;
  /** The line's number in the user's input. */
  readonly number: number;
}

export interface RuleSection {
  /** The section's keyword in capitals, without the `@`. */
  readonly kind: string;
  readonly heading: RuleLine;
  readonly lines: RuleLine[];
}

export interface RuleFileParts {
  readonly name: string;
  readonly heading: RuleLine;
  readonly sections: readonly RuleSection[];
  /** The file's text without its icons, which are not used. */
  readonly file: string;
}

const LINE_END = /\r\n?|\n/;
const RULE_LINE = /^\s*@RULE(?![^\s])([^\r\n]*)/i;

export function fail({ number }: Pick<RuleLine, 'number'>, cause: string): never {
  throw new PatternError(`Line ${number}: ${cause}`);
}

export const quote = (text: string): string =>
  `"${text.slice(0, 24).replace(/\p{C}/gu, '?')}${text.length > 24 ? '…' : ''}"`;

export const withoutComment = (row: string): string => row.split('#', 1)[0].trim();

/** Parses a text of digits. Any other text gives NaN. */
export const wholeNumber = (text: string): number => (/^\d+$/.test(text) ? Number(text) : NaN);

/** The key, in small letters, and the value of a line like `n_states: 4` or `num_states=4`. */
export function settingOn({ text }: Pick<RuleLine, 'text'>): [key: string, value: string] | null {
  const match = /^([a-z_]+)\s*[:=]/i.exec(text);
  return match && [match[1].toLowerCase(), text.slice(match[0].length).trim()];
}

/** The reason that a name cannot be used in an RLE header, or null if it can. */
function problemWithName(name: string): string | null {
  if (!name) return "The rule's name should follow @RULE.";
  if (name.length > MAX_NAME_LENGTH) return `A rule's name can have at most ${MAX_NAME_LENGTH} characters.`;
  if (/[\s:\p{Cc}\p{Cf}]/u.test(name)) return `The name ${quote(name)} has a space, a colon or a control character.`;
  return null;
}

export function splitRuleFile(text: string, lineNumberOf: (line: number) => number): RuleFileParts {
  const start = { number: lineNumberOf(0) };
  const trimmed = text.trimEnd();
  if (trimmed.length > MAX_FILE_CHARACTERS) fail(start, overLimit(MAX_FILE_CHARACTERS, 'characters'));
  const rows = trimmed.split(LINE_END, MAX_FILE_LINES + 1);
  if (rows.length > MAX_FILE_LINES) fail(start, overLimit(MAX_FILE_LINES, 'lines'));

  const first = Math.max(
    0,
    rows.findIndex((row) => row.trim()),
  );
  const heading = { text: rows[first].trim(), number: lineNumberOf(first) };
  const afterKeyword =
    RULE_LINE.exec(heading.text)?.[1] ?? fail(heading, 'A rule file starts with @RULE and its name.');
  const name = afterKeyword.split(/\s#/, 1)[0].trim();
  const problem = problemWithName(name);
  if (problem) fail(heading, problem);

  const sections: RuleSection[] = [];
  const kept = [heading.text];
  let open: RuleSection | null = null;
  let inIcons = false;
  for (let index = first + 1; index < rows.length; index++) {
    const content = withoutComment(rows[index]);
    if (content.startsWith('@')) {
      const kind = content.slice(1).toUpperCase();
      inIcons = /^ICONS\b/.test(kind);
      open = { kind, heading: { text: content, number: lineNumberOf(index) }, lines: [] };
      sections.push(open);
    } else if (content && !inIcons) open?.lines.push({ text: content, number: lineNumberOf(index) });
    if (!inIcons) kept.push(rows[index]);
  }
  return { name, heading, sections, file: `${kept.join('\n').trimEnd()}\n` };
}
