import type { UiState, UiStore } from '../state/ui-state.ts';

export const HELP_GROUPS = ['Run', 'Draw', 'Stamp and select', 'View', 'Files'] as const;

/** A command's line in Help. */
interface CommandHelp {
  readonly group: (typeof HELP_GROUPS)[number];
  /** How to write the keys, where listing all of them will not do. */
  readonly keys?: string;
  /** What the command does, where its label says too little. Its button's tooltip says this too. */
  readonly effect?: string;
  /** Rewords the effect for the board in use. Null leaves the line out, since the command has no use there. */
  readonly effectOn?: (state: UiState, usualEffect: string) => string | null;
  /** The line's place among the few that Help shows first. */
  readonly essential?: number;
}

/** All that buttons, shortcuts, Help and Find know of a command. */
export interface CommandInfo {
  readonly label: string;
  /** Each is a `KeyboardEvent.key`, in lower case if a letter, after any of "Mod+" (Ctrl or Cmd) and "Shift+". */
  readonly keys?: readonly string[];
  /** Whether holding a key down repeats the command. */
  readonly repeats?: boolean;
  /** Whether the command takes a key only when no other available command has that key. */
  readonly yieldsKeys?: boolean;
  /** Keys do nothing behind a dialog, except behind the one of this kind, which the command closes. */
  readonly closesDialog?: string;
  /** The least `controls` prop under which the keys work. By default they need the full controls. */
  readonly leastControls?: 'compact' | 'none';
  /** Other words that find the command. The earlier a word stands, the better the command answers it. */
  readonly keywords?: string;
  /** For a command whose keys do different things: the label of each key's line in Find. Empty for no line. */
  readonly labelsByKey?: Readonly<Record<string, string>>;
  /** Whether Find lists the command first while nothing is typed. */
  readonly isSuggested?: boolean;
  readonly help?: CommandHelp;
  /** The command runs when the address has a query parameter of this name. */
  readonly queryParameter?: string;
  /** The command exists only in an instance that has an address, that stores boards, or that takes patterns in. */
  readonly requires?: 'address' | 'storage' | 'input';
  readonly when?: (state: UiState) => boolean;
  /** What Find says while `when` is false. Null has Find leave the command out. */
  readonly whyUnavailable?: string | null;
  /** Whether the command's button shows as pressed. */
  readonly isOn?: (state: UiState) => boolean;
  /** The kind of the panel that the command opens. */
  readonly panel?: string;
}

/** One thing that a person can do. */
export interface Command<Instance> extends CommandInfo {
  /** `key` is the shortcut that was pressed, or empty. Without `run`, the feature is loaded and its handler is called. */
  readonly run?: (editor: Instance, key: string) => unknown;
}

export const hasSelection = ({ selection }: UiState): boolean => selection !== null;
export const hasPickedObjects = ({ selection }: UiState): boolean => selection?.only !== undefined;
export const hasRectangle = (state: UiState): boolean => hasSelection(state) && !hasPickedObjects(state);
export const hasStamp = ({ stamp }: UiState): boolean => stamp !== null;

/** Whether a command's condition is that something is selected. */
export const isForSelection = (when: CommandInfo['when']): boolean => when === hasSelection || when === hasRectangle;

// Conditions to spread into a command.
export const WITH_SELECTION = { when: hasSelection, whyUnavailable: 'Select something first' };
export const WITH_RECTANGLE = { when: hasRectangle, whyUnavailable: 'Select a rectangle first' };
export const WITH_STAMP = { when: hasStamp, whyUnavailable: 'Choose a pattern first' };

/** Spread into a command, it opens a panel, or closes the panel if that is open. */
export const togglesPanel = (kind: string) => ({
  panel: kind,
  run({ ui }: { ui: UiStore }): void {
    const isOpen = ui.getState().panel?.kind === kind;
    ui.patch({ panel: isOpen ? null : { kind } });
  },
});

/** Spread into a command, it opens a dialog. */
export const opensDialog = (kind: string) => ({
  run: ({ ui }: { ui: UiStore }): void => ui.patch({ dialog: { kind } }),
});
