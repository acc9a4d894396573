// The commands of all of an instance's features, by name.
import type { Services } from '../services/services.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { UiState } from '../state/ui-state.ts';
import type { Command, CommandInfo } from './command.ts';
import type { AnyFeature, FeatureHost } from './feature-host.ts';
import { isTypedWord, shortcutsFor, type Controls, type KeyPress } from './keys.ts';

export interface NamedCommand extends CommandInfo {
  readonly name: string;
}

interface CommandsDependencies extends Pick<SharedState, 'ui' | 'messages'> {
  readonly features: FeatureHost;
  readonly services: Pick<Services, 'address' | 'boardStore'>;
  /** Runs work once the first board is in place, and reports its failure. */
  readonly perform: (work: () => unknown) => void;
}

/** The keys of controls that are hidden are left to the host's page. */
const hasKeysUnder = ({ leastControls }: CommandInfo, controls: Controls): boolean =>
  controls === 'full' || leastControls === 'none' || leastControls === controls;

export function createCommands({ features, services, perform, ui, messages }: CommandsDependencies) {
  const has = { address: services.address !== undefined, storage: services.boardStore !== null };

  const table = new Map<string, { command: Command<never> & NamedCommand; feature: AnyFeature }>();
  for (const feature of features.listed) {
    for (const [name, command] of Object.entries(feature.commands ?? {})) {
      if (table.has(name)) throw new Error(`Two features have a command called ${name}.`);
      if (!command.requires || has[command.requires]) table.set(name, { command: { ...command, name }, feature });
    }
  }
  const all: readonly NamedCommand[] = Array.from(table.values(), ({ command }) => command);

  /** Commands that wait for a feature to load, and those that were given after them. */
  let queue: { feature: AnyFeature; needsCode: boolean; work: () => unknown }[] = [];

  async function drainQueue(): Promise<void> {
    while (queue.length > 0) {
      const [{ feature, needsCode, work }] = queue;
      try {
        if (needsCode) await features.load(feature);
      } catch (error) {
        // The feature's other commands would fail in the same way, and one report is enough.
        queue = queue.filter((waiting) => waiting.feature !== feature || !waiting.needsCode);
        messages.report(error);
        continue;
      }
      perform(work);
      queue.shift();
    }
  }

  function isAvailable({ name, when }: NamedCommand, state: UiState = ui.getState()): boolean {
    const feature = table.get(name)?.feature;
    const condition = feature && features.contributionsOf(feature)?.conditions?.[name];
    return (when?.(state) ?? true) && (condition?.() ?? true);
  }

  return {
    all,
    isAvailable,

    /** Undefined if this instance has no such command. */
    get: (name: string): NamedCommand | undefined => table.get(name)?.command,

    /** Commands start in the order in which they are given, even if some must wait for code. A failure is reported. */
    run(name: string, key = ''): void {
      const entry = table.get(name);
      if (!entry) throw new Error(`There is no command called ${name}.`);
      const { command, feature } = entry;
      const work = () => {
        const { run } = command;
        if (run) return features.withInstance((editor) => run(editor, key));
        const handler = features.contributionsOf(feature)?.handlers?.[name];
        if (!handler) throw new Error(`The feature ${feature.id} has no handler for its command ${name}.`);
        return handler(key);
      };
      const needsCode = !command.run && !features.contributionsOf(feature);
      if (!needsCode && queue.length === 0) return perform(work);
      queue.push({ feature, needsCode, work });
      if (queue.length === 1) void drainQueue();
    },

    /** The command that a key press runs, and the shortcut that it matched. Of several, the first that is available. */
    forKey(press: KeyPress, controls: Controls): { command: NamedCommand; shortcut: string } | null {
      // Words that miss their text field must not clear the board.
      if (features.activeTool()?.takesWords && isTypedWord(press)) return null;
      const available = all.filter((command) => hasKeysUnder(command, controls) && isAvailable(command));
      for (const shortcut of shortcutsFor(press)) {
        const matching = available.filter(({ keys }) => keys?.includes(shortcut));
        const command = matching.find(({ yieldsKeys }) => !yieldsKeys) ?? matching.at(0);
        if (command) return { command, shortcut };
      }
      return null;
    },
  };
}

export type Commands = ReturnType<typeof createCommands>;
