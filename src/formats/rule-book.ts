import { withLocation } from '../life/errors.ts';
import { MissingRule, parseRule } from '../life/rules/parse-rule.ts';
import type { Rule } from '../life/rules/rule.ts';

/**
 * Posts still include rule files with these names. The built-in rules are the same, and also know which states are
 * alive.
 */
const ALWAYS_BUILT_IN = /^Life(?:History|Super)$/;

/** A rule that is compiled only when `read` is called. */
export interface RuleEntry {
  /** What the user should be told about how the rule was read. */
  readonly notices: readonly string[];
  /** Throws a `PatternError`. */
  readonly read: () => Rule;
}

export interface RuleFile extends RuleEntry {
  readonly name: string;
  /** The path of the file that it was in, or else empty. */
  readonly path: string;
  /** The line of that file on which the rule file starts. */
  readonly line: number;
  /** False for a file that only has colours or icons for a rule. */
  readonly isDefined: boolean;
}

/** Wraps `read` so that it runs only once. Later calls give the same result, or throw the same error. */
export function once<T>(read: () => T): () => T {
  let again: (() => T) | undefined;
  return () => {
    try {
      const value = again ? again() : read();
      again = () => value;
      return value;
    } catch (error) {
      again = () => {
        throw error;
      };
      throw error;
    }
  };
}

const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);

/** Looks up the rules that the patterns of one input name. */
export class RuleBook {
  /** Every rule file of the input. */
  readonly files: RuleFile[] = [];
  /** The rule files that came without a pattern, and so serve all the patterns of the input. */
  readonly shared = new Set<RuleFile>();
  /** The names that were looked up and not found. */
  readonly missing = new Map<string, MissingRule>();
  /** By name, the rule files from outside the input. Null where one was looked for and there is none. */
  readonly supplied = new Map<string, RuleEntry | null>();
  private readonly parsed = new Map<string, () => Rule>();

  /** `boardRule` gives the rule of the board that the input is meant for, if there is one. */
  constructor(readonly boardRule?: () => Rule) {}

  /** Looks for a rule among the input's rule files, then the built-in rules, and then the supplied files. */
  find(name: string, path: string, line: () => number): RuleEntry {
    const file = ALWAYS_BUILT_IN.test(name) ? undefined : this.fileFor(name, path, line);
    if (file) return file;
    try {
      return this.builtIn(name, line);
    } catch (error) {
      if (!(error instanceof MissingRule)) throw error;
      const supplied = this.supplied.get(name);
      if (supplied) return supplied;
      if (supplied === null && error.fallbackRule) return this.builtIn(error.fallbackRule, line);
      this.missing.set(name, error);
      throw error;
    }
  }

  /**
   * Picks among the rule files of this name. In the pattern's own file, it takes the first at or after the `line` that
   * names the rule, or else the last. Failing that, it takes a shared one from the same folder, or from any.
   */
  private fileFor(name: string, path: string, line: () => number): RuleFile | undefined {
    const named = this.files.filter((file) => file.isDefined && file.name.toLowerCase() === name.toLowerCase());
    const own = named.filter((file) => file.path === path);
    if (own.length === 1) return own[0];
    if (own.length > 1) {
      const asking = line();
      const file = own.find((each) => each.line >= asking) ?? own[own.length - 1];
      const which = `Of the ${own.length} rule files here that are called ${name}, the one on line ${file.line} was used.`;
      return { ...file, notices: [...file.notices, which] };
    }
    const shared = named.filter((file) => this.shared.has(file));
    const near = shared.filter((file) => folderOf(file.path) === folderOf(path));
    const choices = near.length > 0 ? near : shared;
    // As in Golly, a .rule file comes before a .table or a .tree.
    return choices.findLast((file) => /\.rule$/i.test(file.path)) ?? choices.at(-1);
  }

  private builtIn(name: string, line: () => number): RuleEntry {
    const parse = this.parsed.get(name) ?? once(() => parseRule(name));
    this.parsed.set(name, parse);
    const rule = withLocation(() => `Line ${line()}`, parse);
    return { notices: [], read: () => rule };
  }
}
