import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import type { RecordStore } from '../../../editor/services/services.ts';
import { withTimeout } from '../../../editor/services/timeout.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { Rule, RuleSource } from '../../../life/rules/rule.ts';

/**
 * A stored rule file. `rule` is the name that it is listed under: the file's own, perhaps followed by a number as in
 * "Name (2)".
 */
export const StoredRuleFile = v.object({ version: v.literal(1), rule: v.string(), ruleFile: v.string() });
export type StoredRuleFile = v.InferOutput<typeof StoredRuleFile>;

/**
 * The number after the name of a copy. No rule's own name has a space, so no pattern asks for a copy and no file
 * replaces one.
 */
const COPY_NUMBER = / \(\d+\)$/;

interface RuleFilesDependencies extends SharedState {
  tasks: Pick<Tasks, 'run'>;
}

/**
 * The rule files that the user has opened, kept in the browser by name. Names are compared without regard to letter
 * case.
 */
export function createRuleFiles(records: RecordStore | null, { tasks, messages }: RuleFilesDependencies) {
  /** The files that are held only in memory, because storing them failed or there is no record store. */
  const unstored = new Map<string, StoredRuleFile>();
  const keyOf = (name: string) => name.trim().toLowerCase();
  /** Goes up whenever a rule file is kept or removed, which tells a list of them to read them again. */
  const revision = createStore(() => 0);
  const changed = () => revision.setState((count) => count + 1);

  async function find(name: string): Promise<StoredRuleFile | undefined> {
    const record = unstored.get(keyOf(name)) ?? (await withTimeout(records?.get(keyOf(name))).catch(() => {}));
    return v.is(StoredRuleFile, record) ? record : undefined;
  }

  /** Stores a file. If storage fails, this rejects and the file is held in memory until the page is closed. */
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

  /** Reads all files. If storage cannot be read, `error` says why, and `files` has only those held in memory. */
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

  /**
   * Stores rule files. `replaces` is for files that the user opened themselves. One that only came inside a pattern or
   * a link does not replace a stored file of its name.
   */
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
   * Stores a file from a backup, with a number after its name if a different file has that name. Resolves with the name
   * that it is listed under, and rejects if storage fails.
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
    /** Compiles a rule file in another worker. */
    compile: ({ rule, ruleFile }: RuleSource): Promise<Rule> =>
      tasks.run('Reading the rule', (call) => call('readRule', { rule, ruleFile })),

    async list(): Promise<StoredRuleFile[]> {
      const { files } = await readAll();
      return files.sort((a, b) => a.rule.localeCompare(b.rule));
    },
  };
}

export type RuleFiles = ReturnType<typeof createRuleFiles>;
