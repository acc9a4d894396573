import { createStore } from 'zustand/vanilla';
import type { RecordStore } from '../../../editor/services/services.ts';
import * as v from 'valibot';
import type { Rule, RuleSource } from '../../../life/rules/rule.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import { withTimeout } from '../../../editor/services/timeout.ts';

/** `rule` is the name that it is listed under. That is the file's own, unless it ends in a copy's number. */
export const StoredRuleFile = v.object({ version: v.literal(1), rule: v.string(), ruleFile: v.string() });
export type StoredRuleFile = v.InferOutput<typeof StoredRuleFile>;

/** No rule's own name has a space, so no pattern can ask for a copy by mistake, and no file replaces one. */
const COPY_NUMBER = / \(\d+\)$/;

interface RuleFilesDependencies extends SharedState {
  tasks: Pick<Tasks, 'run'>;
}

/** The rule files that have come this way. Names differ by more than their letter case. */
export function createRuleFiles(records: RecordStore | null, { tasks, messages }: RuleFilesDependencies) {
  /** What could not be stored, or has nowhere to be. */
  const unstored = new Map<string, StoredRuleFile>();
  const keyOf = (name: string) => name.trim().toLowerCase();
  /** Grows whenever a rule file is kept or removed, so that a list of them is read again. */
  const revision = createStore(() => 0);
  const changed = () => revision.setState((count) => count + 1);

  async function find(name: string): Promise<StoredRuleFile | undefined> {
    const record = unstored.get(keyOf(name)) ?? (await withTimeout(records?.get(keyOf(name))).catch(() => {}));
    return v.is(StoredRuleFile, record) ? record : undefined;
  }

  /** Rejects if storage fails. The file then lasts as long as the page. */
  async function store(record: StoredRuleFile): Promise<void> {
    const key = keyOf(record.rule);
    unstored.set(key, record);
    try {
      await withTimeout(records?.put(key, record));
      if (records) unstored.delete(key);
    } finally {
      changed();
    }
  }

  /** If storage cannot be read, `error` says why, and the files are only those that are not stored. */
  async function readAll(): Promise<{ files: StoredRuleFile[]; error?: unknown }> {
    try {
      const stored = ((await withTimeout(records?.all())) ?? []).filter((record) => v.is(StoredRuleFile, record));
      return { files: [...stored.filter(({ rule }) => !unstored.has(keyOf(rule))), ...unstored.values()] };
    } catch (error) {
      return { files: [...unstored.values()], error };
    }
  }

  async function remove(name: string): Promise<void> {
    unstored.delete(keyOf(name));
    await records?.remove(keyOf(name));
    changed();
  }

  /** A numbered copy is not needed once the same file is stored under its own name. */
  async function removeCopiesOf(ruleFile: string): Promise<void> {
    const { files } = await readAll();
    for (const file of files) if (file.ruleFile === ruleFile && COPY_NUMBER.test(file.rule)) await remove(file.rule);
  }

  /** A file that only came along with something else does not take the place of one that is here. */
  async function keep(sources: readonly Required<RuleSource>[], replaces = false): Promise<void> {
    for (const { rule, ruleFile } of sources) {
      if (!replaces && (await find(rule))) continue;
      try {
        await store({ version: 1, rule, ruleFile });
      } catch {
        if (replaces) messages.notify(`Storage is full or blocked, so ${rule}.rule is kept only until you leave.`);
        continue;
      }
      await removeCopiesOf(ruleFile);
    }
  }

  /**
   * Keeps a file beside those that are here, with a number after its name if another file has that name. Resolves with
   * the name that it is listed under, and rejects if storage fails.
   */
  async function keepWithoutReplacing({ rule, ruleFile }: StoredRuleFile): Promise<string> {
    const { files, error } = await readAll();
    if (error) throw error;
    const same = files.find((file) => file.ruleFile === ruleFile);
    if (same && !unstored.has(keyOf(same.rule))) return same.rule;
    const taken = new Set(files.filter((file) => file !== same).map((file) => keyOf(file.rule)));
    const ownName = rule.replace(COPY_NUMBER, '');
    let name = same?.rule ?? rule;
    for (let copy = 2; taken.has(keyOf(name)); copy++) name = `${ownName} (${copy})`;
    await store({ version: 1, rule: name, ruleFile });
    return name;
  }

  return {
    revision,
    find,
    keep,
    keepWithoutReplacing,
    readAll,
    remove,
    /** It is compiled in another worker. */
    compile: ({ rule, ruleFile }: RuleSource): Promise<Rule> =>
      tasks.run('Reading the rule', (call) => call('readRule', { rule, ruleFile })),

    async list(): Promise<StoredRuleFile[]> {
      const { files } = await readAll();
      return files.sort((a, b) => a.rule.localeCompare(b.rule));
    },
  };
}

export type RuleFiles = ReturnType<typeof createRuleFiles>;
