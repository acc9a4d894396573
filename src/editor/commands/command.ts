import type { Editor } from '../editor.ts';
import type { Player } from '../player.ts';
import { uncoverBoard, type Dialog, type Tool, type UiState } from '../state.ts';

export const GROUPS = ['Run', 'Draw', 'Stamp and select', 'View', 'Files'] as const;

/** One thing that a user can do. Buttons, shortcuts, the help panel and Find all read it from a table. */
export interface Command<Subject extends Player = Editor> {
  readonly label: string;
  /** As `KeyboardEvent.key`, in lower case if a letter, after any of "Mod+" (Ctrl or Cmd) and "Shift+". */
  readonly keys?: readonly string[];
  /** Where the help panel lists it, and how it words the keys and the effect if the defaults will not do. */
  readonly help?: readonly [group: (typeof GROUPS)[number], keys?: string, effect?: string];
  /** Whether holding the key down repeats it. */
  readonly repeats?: boolean;
  /** The least `controls` under which its keys work. By default they need all of them. */
  readonly offered?: 'compact' | 'none';
  readonly when?: (state: UiState) => boolean;
  readonly run: (editor: Subject, key: string) => unknown;
}

export type Commands<Subject extends Player = Editor> = Record<string, Command<Subject>>;

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
export const PLAIN_ARROWS = Object.keys(ARROWS);
export const SHIFT_ARROWS = PLAIN_ARROWS.map((key) => `Shift+${key}`);

export const shifted = (key: string) => key.startsWith('Shift+');
export function arrow(key: string, distance = 1): [number, number] {
  const [dx, dy] = ARROWS[key.replace('Shift+', '')];
  return [dx * distance, dy * distance];
}

export const selected = ({ selection }: UiState) => selection !== null;
export const armed = ({ stamp }: UiState) => stamp !== null;
export const holding = (state: UiState) => armed(state) || selected(state);

export const showDialog = (dialog: Dialog) => (editor: Editor) => editor.ui.patch({ dialog });
export const togglePanel =
  (kind: 'rule' | 'look' | 'jump' | 'make' | 'hunt' | 'caption') =>
  ({ ui }: Editor) =>
    ui.patch({ panel: ui.getState().panel?.kind === kind ? null : { kind } });
export const pickTool =
  (tool: Tool) =>
  ({ ui }: Editor) => {
    ui.patch({ tool, stamp: null, ...(tool === 'draw' && { selection: null }) });
    uncoverBoard(ui);
  };

/** A command given before the first board is in place waits for it. */
export const runCommand = <Subject extends Player>(editor: Subject, command: Command<Subject>, key = ''): void =>
  editor.perform(() => command.run(editor, key));
