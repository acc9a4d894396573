// Splits the text of the Life Lexicon into its entries. Each starts with `:name:`, and refers to others as `{name}`.

export const LEXICON_ENTRY = /^:([^:]{1,100}):/;

/** An entry that only points to another, such as `:galaxy: = {Kok's galaxy}`. */
const CROSS_REFERENCE = /^(?:\([^)]*\) )?= \{([^}]+)\}\.?$/;
/** A line of prose has a word in it, which no row of a picture has. */
const WORD = /[A-NP-Za-np-z]{2}|\d{4}/;

export interface LexiconEntry {
  readonly name: string;
  /** The names of the entries that point to this one. */
  readonly aliases: string[];
  /** The entry's words on one line, without its pictures. */
  readonly prose: string;
  /** All of the entry's lines. */
  readonly text: string;
}

function entryOf(lines: readonly string[]): LexiconEntry {
  const [heading, name] = LEXICON_ENTRY.exec(lines[0].trim()) ?? ['', ''];
  const sentences = [lines[0].trim().slice(heading.length), ...lines.slice(1).filter((line) => WORD.test(line))];
  return { name, aliases: [], prose: sentences.join(' ').replace(/\s+/g, ' ').trim(), text: lines.join('\n') };
}

/** The entries of a lexicon, without those that only point to another. Empty if the text has fewer than two. */
export function lexiconEntriesIn(text: string): LexiconEntry[] {
  if (!/^\s*:/m.test(text)) return [];
  const linesByEntry: string[][] = [];
  for (const line of text.split(/\r\n?|\n/)) {
    if (LEXICON_ENTRY.test(line.trim())) linesByEntry.push([line]);
    else linesByEntry.at(-1)?.push(line);
  }
  if (linesByEntry.length < 2) return [];
  const entries = linesByEntry.map(entryOf);
  const byName = new Map(entries.map((entry) => [entry.name.toLowerCase(), entry]));
  for (const { name, prose } of entries) {
    const target = CROSS_REFERENCE.exec(prose)?.[1];
    if (target) byName.get(target.toLowerCase())?.aliases.push(name);
  }
  return entries.map((entry) => ({ ...entry, prose: entry.prose.replace(/[{}]/g, '') }));
}
