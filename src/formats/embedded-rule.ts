// Golly accepts nothing after the cells of a macrocell, plaintext or Life 1.06 file. So these formats embed a rule file
// in comment lines that start with "#@" or "!@", which Golly ignores.
import { MAX_RULE_FILES } from './limits.ts';

const TITLE = '@ Rule file, version 1';
const TITLE_LINE = new RegExp(`^[ \\t>]*[#!]${TITLE}$`, 'gm');

export const isEmbeddedRuleLine = (line: string): boolean => /^[#!]@(?: |$)/.test(line);

/** The comment lines that embed a rule file. `mark` is the character that starts a comment in the format. */
export function embeddedRuleLines(ruleFile: string | undefined, mark: '#' | '!'): string[] {
  if (ruleFile === undefined) return [];
  const rows = ruleFile.trimEnd().split('\n');
  return [mark + TITLE, ...rows.map((row) => `${mark}@ ${row}`)];
}

/** The rule files embedded in a text, each with the number of its first line. */
export function embeddedRuleFilesIn(text: string): { name: string; text: string; line: number }[] {
  const files = [];
  const row = /\n[ \t>]*[#!]@(?: (.*)|(?=\n))/y;
  let line = 2;
  let counted = 0;
  for (const title of text.includes(TITLE) ? text.matchAll(TITLE_LINE) : []) {
    if (files.length === MAX_RULE_FILES) break;
    const rows: string[] = [];
    row.lastIndex = title.index + title[0].length;
    for (let match = row.exec(text); match; match = row.exec(text)) rows.push(match[1] ?? '');
    line += text.slice(counted, title.index).split('\n').length - 1;
    counted = title.index;
    const name = /^@RULE (\S+)/.exec(rows[0] ?? '')?.[1];
    if (name) files.push({ name, text: rows.join('\n'), line });
  }
  return files;
}
