import * as v from 'valibot';
import type { Rule, RuleSource } from '../../life/rules/rule.ts';
import type { Basics } from '../basics.ts';
import type { Services } from '../services.ts';
import type { Tasks } from '../tasks.ts';

/** A pattern should not wait longer than this for storage that has hung. */
const PATIENCE_MS = 4000;

const Kept = v.object({ version: v.literal(1), rule: v.string(), ruleFile: v.string() });
export type KeptRule = v.InferOutput<typeof Kept>;

interface Needs extends Basics, Pick<Services, 'ruleShelf'> {
  tasks: Pick<Tasks, 'run'>;
}

/** The rule files that have come this way. Names differ by more than their letter case. */
export function createRuleFiles({ ruleShelf, tasks, ui, messages }: Needs) {
  /** What could not be stored, or has nowhere to be. */
  const unstored = new Map<string, KeptRule>();
  const keyOf = (name: string) => name.trim().toLowerCase();
  const changed = () => ui.patch({ ruleFilesVersion: ui.getState().ruleFilesVersion + 1 });

  /** Undefined if storage fails or hangs. */
  function patiently<T>(work: Promise<T> | undefined): Promise<T | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      void Promise.resolve(work)
        .then(resolve, () => resolve(undefined))
        .finally(() => clearTimeout(timer));
    });
  }

  async function find(name: string): Promise<KeptRule | undefined> {
    const record = unstored.get(keyOf(name)) ?? (await patiently(ruleShelf?.get(keyOf(name))));
    return v.is(Kept, record) ? record : undefined;
  }

  /** A file that only came along with something else does not take the place of one that is here. */
  async function keep(sources: readonly Required<RuleSource>[], replaces = false): Promise<void> {
    for (const { rule, ruleFile } of sources) {
      if (!replaces && (await find(rule))) continue;
      const record = { version: 1, rule, ruleFile } as const;
      unstored.set(keyOf(rule), record);
      if (await patiently(ruleShelf?.put(keyOf(rule), record).then(() => true))) unstored.delete(keyOf(rule));
      else if (ruleShelf && replaces)
        messages.notify(`Storage is full or blocked, so ${rule}.rule is kept only until you leave.`);
      changed();
    }
  }

  return {
    find,
    keep,
    /** From a backup. */
    merge: (records: readonly unknown[]) => keep(records.filter((record) => v.is(Kept, record))),
    /** It is compiled in another worker. */
    compile: ({ rule, ruleFile }: RuleSource): Promise<Rule> =>
      tasks.run('Reading the rule', (call) => call('readRule', { rule, ruleFile })),

    async list(): Promise<KeptRule[]> {
      const stored = ((await patiently(ruleShelf?.all())) ?? []).filter((record) => v.is(Kept, record));
      return [...stored.filter(({ rule }) => !unstored.has(keyOf(rule))), ...unstored.values()].sort((a, b) =>
        a.rule.localeCompare(b.rule),
      );
    },

    async remove(name: string): Promise<void> {
      unstored.delete(keyOf(name));
      await ruleShelf?.remove(keyOf(name));
      changed();
    },
  };
}

export type RuleFiles = ReturnType<typeof createRuleFiles>;
