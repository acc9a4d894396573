// What the React shell adds to a feature's manifest and to its contributions.
import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { CanvasContributions } from '../canvas/contributions.ts';
import type { Editor } from '../editor/editor.ts';
import type { Command } from '../editor/host/command.ts';
import type { Feature, FeatureLoader } from '../editor/host/feature.ts';
import type { Player } from '../editor/player.ts';

/** The rows and menus in which a command can have a button. Each is a `<PlacedButtons place="…" />`. */
export type ButtonPlace =
  | 'header'
  | 'headerEnd'
  | 'fileMenuOpen'
  | 'fileMenuSave'
  | 'dock'
  | 'tools'
  | 'railTools'
  | 'patternPicker'
  | 'ruleField'
  | 'stampBar'
  | 'selectionBar'
  | 'selectionBarTime'
  | 'selectionBarObjects'
  | 'presenter'
  | 'helpDialog'
  | 'shareDialog';

/** How a command's button differs from the plain one with its icon and label. */
export interface ButtonLook {
  readonly label?: string;
  /** Null leaves the command's icon out. */
  readonly icon?: LucideIcon | null;
  /** Shows only the icon. The label remains as the button's name and tooltip. */
  readonly iconOnly?: boolean;
  /** Shows the label, or this part of it, in small type under the icon. */
  readonly caption?: string | boolean;
  readonly className?: string;
  /** For a command with several keys: the one that this button stands for. */
  readonly shortcut?: string;
}

export interface PlacedButton extends ButtonLook {
  /** Buttons in one place are sorted by this, and then by the list of features. The default is 0. */
  readonly order?: number;
  /** Takes the place of `caption` on a small screen. */
  readonly dockedCaption?: string;
}

export interface CommandButtons {
  readonly icon?: LucideIcon;
  readonly buttons?: Partial<Readonly<Record<ButtonPlace, PlacedButton>>>;
}

export type CommandTable<Instance = Editor> = Readonly<Record<string, Command<Instance> & CommandButtons>>;

/** A panel's or a dialog's component. Its props are the fields of the `panel` or `dialog` of the UI state. */
type ScreenComponent = (screen: never) => ReactNode;

export interface ScreenContributions extends CanvasContributions {
  /** By kind, the bodies of the panels. The shell gives them their frame. */
  readonly panels?: Readonly<Record<string, ScreenComponent>>;
  /** By kind. Each is a `Modal`. */
  readonly dialogs?: Readonly<Record<string, ScreenComponent>>;
  readonly Page?: ComponentType;
  /** Takes the place of the studio's controls while it is presenting. */
  readonly PresentingControls?: ComponentType;
  /** Lies over the canvas from the feature's start on, so it renders nothing while the feature is idle. */
  readonly OverCanvas?: ComponentType;
  /** Text about the board for those who do not see it. `id` is in the canvas's `aria-describedby`. */
  readonly BoardDescription?: ComponentType<{ id: string }>;
  /** By the name of a tool, the row under the canvas while that tool is in use. */
  readonly toolBars?: Readonly<Record<string, ComponentType>>;
}

interface ScreenFeature<Instance> extends Feature<Instance> {
  readonly commands?: CommandTable<Instance>;
  readonly load?: FeatureLoader<Instance, ScreenContributions>;
  readonly contributions?: ScreenContributions;
}

/** A feature that needs the studio's tools. */
export type StudioFeature = ScreenFeature<Editor>;

/** A feature that any instance can have: the studio, a figure or a lesson. */
export type PlayerFeature = ScreenFeature<Player>;
