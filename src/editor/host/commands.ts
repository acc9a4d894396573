// The commands of all of an instance's features, by name.
import type { Services } from '../services/services.ts';
import { Emitter } from '../state/emitter.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { UiState } from '../state/ui-state.ts';
import type { Command, CommandInfo } from './command.ts';
import type { AnyFeature, FeatureHost } from './feature-host.ts';
import { isTypedWord, shortcutsFor, type Controls, type KeyPress } from './keys.ts';

export interface NamedCommand extends CommandInfo {
  readonly name: string;
}

/** A command's name, and the shortcut that gave it, if any. */
interface CommandCall {
  readonly name: string;
  readonly key: string;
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
  const has = {
    address: services.address !== undefined,
    storage: services.boardStore !== null,
    input: features.isProvided('input'),
  };

  /** `running` is emitted just before a command runs. */
  const events = new Emitter<{ running: [command: NamedCommand] }>();

  const table = new Map<string, { command: Command<never> & NamedCommand; feature: AnyFeature }>();
  for (const feature of features.listed) {
    for (const [name, command] of Object.entries(feature.commands ?? {})) {
      if (table.has(name)) throw new Error(`Two features have a command called ${name}.`);
      if (!command.requires || has[command.requires]) table.set(name, { command: { ...command, name }, feature });
    }
  }
  const all: readonly NamedCommand[] = Array.from(table.values(), ({ command }) => command);

  /**
   * A command that waits for its feature to load, and all that was asked for after it. Each entry names its command
   * only when its turn comes, since what a key does may depend on the commands before it.
   */
  const queue: (() => CommandCall | null)[] = [];

  function entryOf(name: string) {
    const entry = table.get(name);
    if (!entry) throw new Error(`There is no command called ${name}.`);
    return entry;
  }

  /** The feature that must be loaded before a command can run, if there is one. */
  function missingFeatureOf(name: string): AnyFeature | null {
    const { command, feature } = entryOf(name);
    return command.run || features.contributionsOf(feature) ? null : feature;
  }

  function execute({ name, key }: CommandCall): unknown {
    const { command, feature } = entryOf(name);
    const { run } = command;
    events.emit('running', command);
    if (run) return features.withInstance((editor) => run(editor, key));
    const handler = features.contributionsOf(feature)?.handlers?.[name];
    if (!handler) throw new Error(`The feature ${feature.id} has no handler for its command ${name}.`);
    return handler(key);
  }

  async function drainQueue(): Promise<void> {
    /** A feature that has failed to load is not tried again for the commands that are waiting already. */
    const failed = new Set<AnyFeature>();
    while (queue.length > 0) {
      const call = queue[0]();
      const missing = call && missingFeatureOf(call.name);
      if (missing && !failed.has(missing)) {
        await features.load(missing).catch((error: unknown) => {
          failed.add(missing);
          messages.report(error);
        });
      }
      if (call && !missingFeatureOf(call.name)) perform(() => execute(call));
      queue.shift();
    }
  }

  function isAvailable({ name, when }: NamedCommand, state: UiState = ui.getState()): boolean {
    const feature = table.get(name)?.feature;
    const condition = feature && features.contributionsOf(feature)?.conditions?.[name];
    return (when?.(state) ?? true) && (condition?.() ?? true);
  }

  /** The command that a key press runs, and the shortcut that it matched. Of several, the first that is available. */
  function forKey(press: KeyPress, controls: Controls): { command: NamedCommand; shortcut: string } | null {
    // Words that miss their text field must not clear the board.
    if (features.activeTool()?.takesWords && isTypedWord(press)) return null;
    const available = all.filter((command) => hasKeysUnder(command, controls) && isAvailable(command));
    for (const shortcut of shortcutsFor(press)) {
      const matching = available.filter(({ keys }) => keys?.includes(shortcut));
      const command = matching.find(({ yieldsKeys }) => !yieldsKeys) ?? matching.at(0);
      if (command) return { command, shortcut };
    }
    return null;
  }

  return {
    on: events.on,
    all,
    forKey,
    isAvailable,

    /** Undefined if this instance has no such command. */
    get: (name: string): NamedCommand | undefined => table.get(name)?.command,

    /** Commands start in the order in which they are given, even if some must wait for code. A failure is reported. */
    run(name: string, key = ''): void {
      const call = { name, key };
      if (!missingFeatureOf(name) && queue.length === 0) {
        perform(() => execute(call));
        return;
      }
      queue.push(() => call);
      if (queue.length === 1) void drainQueue();
    },

    /** While a command waits for code, puts a press that may be a shortcut behind it. False if the press was not taken. */
    queueKey(press: KeyPress, controls: Controls): boolean {
      if (queue.length === 0) return false;
      const shortcuts = shortcutsFor(press);
      if (!all.some(({ keys }) => keys?.some((key) => shortcuts.includes(key)))) return false;
      queue.push(() => {
        // An earlier command may have opened a dialog, behind which keys do nothing.
        const match = ui.getState().dialog ? null : forKey(press, controls);
        return match && { name: match.command.name, key: match.shortcut };
      });
      return true;
    },
  };
}

export type Commands = ReturnType<typeof createCommands>;
