// Rewrites a rule file in a spelling that Golly reads, for saving. Golly accepts fewer spellings than LifeCanvas does.
import { readTable, VARIABLE, type RuleTable, type Transition } from './read-table.ts';
import { settingOn, splitRuleFile, withoutComment, type RuleSection } from './sections.ts';

/** Golly reads a table's line as two if it is longer than this. */
const MAX_LINE_LENGTH = 999;

/** The lines to write in place of a line, by its number. */
type Replacements = Map<number, string[]>;

const withoutSpaces = (text: string) => text.replace(/\s/g, '');

function replaceSettings({ heading, lines }: RuleSection, table: RuleTable, replacements: Replacements): void {
  const wanted = [
    `n_states:${table.states}`,
    `neighborhood:${table.neighbourhood.name}`,
    `symmetries:${table.symmetry}`,
  ];
  const written = lines.filter((line) => settingOn(line));
  const areFirst = written.every((line, i) => line === lines[i]);
  if (areFirst && written.map(({ text }) => text.replace(': ', ':')).join() === wanted.join()) return;
  replacements.set(heading.number, ['@TABLE', ...wanted]);
  for (const { number } of written) replacements.set(number, []);
}

/**
 * Returns a function that turns a transition's inline sets into variables. Each position in a transition gets its own
 * variable, since one that is repeated would be bound to a single value.
 */
function createSetNamer({ variables }: RuleTable) {
  let prefix = 'set';
  const isTaken = ({ name }: { name: string }) => name.startsWith(prefix);
  while (variables.some(isTaken)) prefix += '_';
  const names = new Map<string, string>();

  return ({ words, cells, result }: Transition): { definitions: string[]; entries: string[] } => {
    const definitions: string[] = [];
    const entries = [...cells, result].map((states, place) => {
      if (states.length === 1) return String(states[0]);
      if (!words[place].startsWith('{')) return words[place];
      const key = `${place} ${states.join()}`;
      const name = names.get(key) ?? prefix + names.size;
      if (!names.has(key)) definitions.push(`var ${name}={${states.join()}}`);
      names.set(key, name);
      return name;
    });
    return { definitions, entries };
  };
}

function replaceInTable(section: RuleSection, replacements: Replacements): void {
  const table = readTable(section);
  replaceSettings(section, table, replacements);
  for (const { line, name, states } of table.variables) {
    const set = line.text.replace(VARIABLE, '');
    const isPlain = line.text.startsWith('var ') && /^\s*\{[\w, ]+\}$/.test(set) && line.text.length <= MAX_LINE_LENGTH;
    if (!isPlain) replacements.set(line.number, [`var ${name}={${states.join()}}`]);
  }
  const withNamedSets = createSetNamer(table);
  const hasVariables = section.lines.some(({ text }) => /^var\s|\{/i.test(text));
  for (const transition of table.transitions) {
    const { line, words } = transition;
    const isListed = withoutSpaces(line.text) === words.join() && !/[{\]);.\t]/.test(line.text);
    // Golly takes a transition without commas only while no variable has been defined.
    const isRunTogether = line.text === words.join('') && /^\d+$/.test(line.text) && !hasVariables;
    if (isListed || isRunTogether) continue;
    const { definitions, entries } = withNamedSets(transition);
    replacements.set(line.number, [...definitions, entries.join()]);
  }
}

function treeLineOf(text: string): string {
  const setting = settingOn({ text });
  if (!setting) return text.split(/\s+/).join(' ');
  const [key, value] = setting;
  return `${key.replace('bour', 'bor')}=${value.split(/\s/, 1)[0]}`;
}

/**
 * The same rule file, notes and comments included, as Golly can read it. One that it already reads changes little, if
 * at all.
 */
export function portableRuleFile(text: string): string {
  const { name, heading, sections } = splitRuleFile(text, (line) => line);
  const rows = text.split('\n');
  const replacements: Replacements = new Map([[heading.number, [`@RULE ${name}`]]]);
  for (const { kind, heading: own } of sections)
    if (/^(?:TABLE|TREE|COLOU?RS|NAMES)$/.test(kind)) replacements.set(own.number, [`@${kind.replace('OUR', 'OR')}`]);

  const definition = sections.find(({ kind }) => kind === 'TABLE' || kind === 'TREE');
  if (definition?.kind === 'TABLE') replaceInTable(definition, replacements);
  else for (const line of definition?.lines ?? []) replacements.set(line.number, [treeLineOf(line.text)]);

  const portable = rows.flatMap((row, number) => {
    // A rule's name may have a "#" in it.
    const comment = (number === heading.number ? /(?<=\s)#.*/ : /#.*/).exec(row)?.[0].slice(0, MAX_LINE_LENGTH);
    const content = withoutComment(row);
    const isKept = content !== '' && !replacements.has(number);
    if (row === '' || (isKept && row.length <= MAX_LINE_LENGTH)) return row;
    // A tree may have no comment beside a node and no indented comment, so a comment gets a line of its own.
    const lines = replacements.get(number) ?? (content ? [content] : []);
    return comment ? [...lines, comment] : lines;
  });
  return portable.join('\n');
}
