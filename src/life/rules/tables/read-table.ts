// Parses a rule file's @TABLE section: its settings, variables and transitions.
import { MAX_STATES } from '../rule.ts';
import { MAX_LISTED_STATES, overLimit } from './limits.ts';
import { NEIGHBOURHOODS, type Neighbourhood } from './neighbourhoods.ts';
import { fail, quote, settingOn, wholeNumber, type RuleLine, type RuleSection } from './sections.ts';

/**
 * The states that a number, a variable or a set stands for, in the order listed. Each variable has its own array, so
 * terms can be compared by identity.
 */
export type Term = readonly number[];

export interface Transition {
  readonly line: RuleLine;
  /** The cells and the result as they are written. */
  readonly words: readonly string[];
  readonly cells: readonly Term[];
  /** The result is either a bound variable or a single state. */
  readonly result: Term;
  /**
   * The variables that occur more than once, and so hold one value throughout. They are in the order of their names,
   * and when their combinations are listed, the first variable changes fastest.
   */
  readonly bound: readonly Term[];
}

interface Variable {
  readonly line: RuleLine;
  readonly name: string;
  readonly states: Term;
}

interface TableHeader {
  readonly states: number;
  readonly neighbourhood: Neighbourhood;
  readonly symmetry: string;
}

export interface RuleTable extends TableHeader {
  readonly variables: readonly Variable[];
  readonly transitions: readonly Transition[];
}

/** Maps each accepted spelling of a setting to Golly's name for it. */
export const TABLE_KEYS = new Map([
  ['n_states', 'n_states'],
  ['num_states', 'n_states'],
  ['neighborhood', 'neighborhood'],
  ['neighbourhood', 'neighborhood'],
  ['symmetries', 'symmetries'],
  ['symmetry', 'symmetries'],
]);

/** Matches the start of a variable's definition, up to its set, and captures its name. */
export const VARIABLE = /^var\s+([^\s={},]+)\s*[={]/i;

/** The states, variables and sets on the line of a transition, and any words after them. */
export const entriesOn = (text: string): string[] => text.match(/\{[^}]*\}?|[^\s,{]+/g) ?? [];

/** Parses a state, or gives NaN. Golly ignores a bracket, semicolon or full stop after one, so real files have them. */
export const stateIn = (word: string): number => wholeNumber(word.replace(/[\]);.]$/, ''));

function readHeader({ heading, lines }: RuleSection): TableHeader {
  const settings = new Map<string, { line: RuleLine; value: string }>();
  for (const line of lines) {
    const setting = settingOn(line);
    if (!setting) continue;
    const [written, rest] = setting;
    const key = TABLE_KEYS.get(written) ?? fail(line, `A table has no setting called ${quote(written)}.`);
    // The value is one word, but people write "von Neumann" as two.
    const value = rest.replace(/^von\s+/i, 'von').split(/\s/, 1)[0];
    // As in Golly, the last symmetry holds for the whole table.
    const before = key === 'symmetries' ? undefined : settings.get(key);
    if (before && before.value !== value) fail(line, `${key} was already given on line ${before.line.number}.`);
    settings.set(key, { line, value });
  }
  const get = (key: string) => settings.get(key) ?? fail(heading, `The table does not give its ${key}.`);

  const count = get('n_states');
  const states = wholeNumber(count.value);
  if (!(states >= 2 && states <= MAX_STATES)) fail(count.line, `n_states should be from 2 to ${MAX_STATES}.`);

  const shape = get('neighborhood');
  const names = NEIGHBOURHOODS.map(({ name }) => name).join(', ');
  const neighbourhood =
    NEIGHBOURHOODS.find(({ name }) => name.toLowerCase() === shape.value.toLowerCase()) ??
    fail(shape.line, `The neighborhood ${quote(shape.value)} is not supported. These are: ${names}.`);

  const { line, value } = get('symmetries');
  const { name, symmetries } = neighbourhood;
  const symmetry = value.toLowerCase();
  if (!symmetries.includes(symmetry)) {
    fail(line, `${quote(value)} is not a symmetry of the ${name} neighborhood. These are: ${symmetries.join(', ')}.`);
  }
  return { states, neighbourhood, symmetry };
}

/** Reads variables and transitions in turn, since a variable means what it was last defined as. */
class BodyReader {
  private readonly variables = new Map<string, Term>();
  private readonly singles: readonly Term[];
  /** The states in all sets so far, which have a limit. */
  private listed = 0;

  constructor(private readonly header: TableHeader) {
    this.singles = Array.from({ length: header.states }, (_, state) => [state]);
  }

  define(line: RuleLine): Variable {
    const match = VARIABLE.exec(line.text);
    if (!match) fail(line, 'A variable should be written like "var a={0,1}".');
    const states = this.parseSet(line, line.text.slice(match[0].length));
    this.variables.set(match[1], states);
    return { line, name: match[1], states };
  }

  transition(line: RuleLine): Transition {
    const words = this.wordsOn(line);
    const terms = words.map((word) => (word[0] === '{' ? this.parseSet(line, word) : this.term(line, word)));
    const repeated = words.filter((word, place) => this.variables.has(word) && words.indexOf(word) < place);
    const bound = [...new Set(repeated)].toSorted().map((name) => this.term(line, name));
    const result = terms[terms.length - 1];
    if (result.length > 1 && !bound.includes(result)) {
      fail(
        line,
        `The result ${quote(words[words.length - 1])} should be one state, or a variable that is among the cells.`,
      );
    }
    return { line, words, cells: terms.slice(0, -1), result, bound };
  }

  private wordsOn(line: RuleLine): string[] {
    const { states, neighbourhood } = this.header;
    const length = neighbourhood.cells.length + 1;
    // As in Golly, whatever follows the result is ignored.
    const words = entriesOn(line.text).slice(0, length);
    const open = words.find((word) => word[0] === '{' && !word.endsWith('}'));
    if (open) fail(line, `The set ${quote(open)} has no closing brace.`);
    // With ten states or fewer, a transition may be written as digits with nothing between them.
    const bare = states <= 10 && !line.text.includes(',') && /^\d\d/.test(line.text) && !this.variables.has(words[0]);
    const entries = bare ? words.join('').slice(0, length).split('') : words;
    if (entries.length < length) {
      const wanted = `a transition in the ${neighbourhood.name} neighborhood has ${length}`;
      fail(line, `${quote(line.text)} has too few entries: ${wanted}.`);
    }
    return entries;
  }

  private term(line: RuleLine, word: string): Term {
    const term = this.variables.get(word) ?? this.singles[stateIn(word)];
    if (term) return term;
    if (Number.isNaN(stateIn(word))) fail(line, `${quote(word)} is neither a state nor a variable defined above.`);
    return fail(line, `There is no state ${quote(word)}: the last is ${this.header.states - 1}.`);
  }

  private parseSet(line: RuleLine, text: string): Term {
    const states = new Set<number>();
    for (const [word] of text.matchAll(/[^\s,{};]+/g)) {
      const term = this.term(line, word);
      this.listed += term.length;
      if (this.listed > MAX_LISTED_STATES) fail(line, overLimit(MAX_LISTED_STATES, 'states listed in variables'));
      for (const state of term) states.add(state);
    }
    return states.size ? [...states] : fail(line, 'A set should have at least one state.');
  }
}

export function readTable(section: RuleSection): RuleTable {
  const header = readHeader(section);
  const reader = new BodyReader(header);
  const variables: Variable[] = [];
  const transitions: Transition[] = [];
  for (const line of section.lines) {
    if (/^var\s/i.test(line.text)) variables.push(reader.define(line));
    else if (!settingOn(line)) transitions.push(reader.transition(line));
  }
  return { ...header, variables, transitions };
}
