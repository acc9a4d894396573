import { saying } from '../life/errors.ts';
import { MissingRule, parseRule } from '../life/rules/parse-rule.ts';
import type { Rule } from '../life/rules/rule.ts';
import { readRuleFile } from '../life/rules/tables/read-rule-file.ts';

/** The files of these names that posts still carry say what is built in, less the knowledge of which states are alive. */
const ALWAYS_BUILT_IN = /^Life(?:History|Super)$/;

/** The text of a rule file, which is compiled only if it is wanted. */
export interface RuleFile {
  readonly name: string;
  /** The line of the input that it starts on. */
  readonly line: number;
  /** False for a file that only has colours or icons for a rule. */
  readonly isDefined: boolean;
  /** Throws a `PatternError`. */
  readonly read: () => Rule;
}

/** Runs `read` once, and gives its result or its error ever after. */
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

/** Finds a rule by name: among the files that came with a pattern, then what is built in, then the files supplied. */
export class RuleBook {
  readonly files: RuleFile[] = [];
  /** The names that were asked for in vain, with the messages that said so. */
  readonly missing = new Map<string, string>();
  private readonly supplied = new Map<string, () => Rule>();
  private readonly parsed = new Map<string, () => Rule>();

  /** The book of one text of several is `within` that of them all. */
  constructor(private readonly within?: RuleBook) {}

  supply(name: string, text: string): void {
    this.supplied.set(
      name,
      once(() =>
        saying(
          () => `${name}.rule`,
          () => readRuleFile(text),
        ),
      ),
    );
  }

  /** Of several files with the name, it takes the first after the `line` that asks, or else the last. */
  find(name: string, line: () => number): Rule {
    const same = (file: RuleFile) => file.isDefined && file.name.toLowerCase() === name.toLowerCase();
    const own = ALWAYS_BUILT_IN.test(name) ? [] : this.files.filter(same);
    const file = (own.length > 1 && own.find((each) => each.line >= line())) || own.at(-1);
    if (file) return file.read();
    if (this.within) return this.within.find(name, line);
    const parse = this.parsed.get(name) ?? once(() => parseRule(name));
    this.parsed.set(name, parse);
    try {
      return saying(() => `Line ${line()}`, parse);
    } catch (error) {
      if (!(error instanceof MissingRule)) throw error;
      const supplied = this.supplied.get(name);
      if (supplied) return supplied();
      this.missing.set(name, error.message);
      throw error;
    }
  }
}
