// What the editor knows of a feature before the feature's code has loaded.
import type { UiState } from '../state/ui-state.ts';
import type { Command } from './command.ts';
import type { Contributions, ProvidedName } from './contributions.ts';
import type { StoreSpec } from './stores.ts';

export interface PanelInfo {
  readonly title: string;
  /** Whether the panel may hide all of the board on a phone. Messages are then shown inside it. */
  readonly mayHideBoard?: boolean;
  /** Whether the selection only marks an area while the panel is open, so that moving it moves no cells. */
  readonly selectsArea?: boolean;
  /** Whether the armed stamp stays where the panel puts it, and ignores the pointer. */
  readonly holdsStamp?: boolean;
  /** Whether a pasted pattern with undecided cells goes to `finishPartialPattern`, and is not stamped. */
  readonly takesPartialPatterns?: boolean;
}

export interface DialogInfo {
  /** Whether the dialog makes a file or a link of the board. A resize that has set cells aside is then taken back. */
  readonly writesBoard?: boolean;
  /** Whether the dialog's code is too large to be fetched before it is opened. */
  readonly isLarge?: boolean;
}

/** Fetches a feature's `start.ts`. Its `start` is called once for each instance, and makes the feature's state. */
export type FeatureLoader<Instance, Started> = () => Promise<{
  readonly start: (editor: Instance) => Started | Promise<Started>;
}>;

/**
 * A feature's manifest. It is part of the first load, so it holds no logic. The host loads the feature when one of its
 * handlers, panels, dialogs, pages or `provides` is first asked for, and whenever `isNeeded` becomes true.
 */
export interface Feature<Instance> {
  /** The name of the feature's folder. */
  readonly id: string;
  readonly commands?: Readonly<Record<string, Command<Instance>>>;
  /** The feature's panels, by kind. */
  readonly panels?: Readonly<Record<string, PanelInfo>>;
  /** The feature's dialogs, by kind. */
  readonly dialogs?: Readonly<Record<string, DialogInfo>>;
  /** Whether a fragment of the address leads to the feature's page, which takes the studio's place. */
  readonly hasPage?: (fragment: string) => boolean;
  /** What the feature keeps in the browser. Every store is in a backup. */
  readonly stores?: readonly StoreSpec[];
  /** Those of the feature's contributions that the editor may ask for before it has loaded. */
  readonly provides?: readonly ProvidedName[];
  readonly isNeeded?: (state: UiState) => boolean;
  readonly load?: FeatureLoader<Instance, Contributions>;
  /** In place of `load`, for the shell, whose code is always there. */
  readonly contributions?: Contributions;
}
