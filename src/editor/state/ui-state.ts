import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Point, Rect } from '../../life/geometry/geometry.ts';
import type { Kernels } from '../../life/kernel/kernel.ts';
import type { PasteMode } from '../../life/pattern/paste.ts';
import type { BoardInfo } from '../../simulation/protocol.ts';
import type { ArmedStamp } from './armed-stamp.ts';
import type { HostOverrides } from './host-overrides.ts';
import type { SelectedPart } from './selected-part.ts';

/** The button of a message. */
export interface Action {
  readonly label: string;
  readonly run: () => void;
  /** Whether the action still applies. A toast is hidden once this returns false. */
  readonly isStillValid?: (state: UiState) => boolean;
}

export interface Message {
  readonly text: string;
  readonly action?: Action;
  /** Marks a message that only informs, and is not an error. */
  readonly isNews?: true;
}

/** A panel or a dialog that is open. Any further fields are the props of its component. */
export interface OpenScreen {
  readonly kind: string;
  readonly [prop: string]: unknown;
}

interface OpenPanel extends OpenScreen {
  /** The cells that the panel is about. On a phone, the board slides to keep them in view. */
  readonly subject?: Rect;
}

/** Long work that the user can watch and cancel. */
export interface RunningTask {
  readonly label: string;
  readonly cancel: () => void;
}

/** A symmetry that strokes are drawn with. */
export interface Mirror {
  readonly name: string;
  /** Returns a cell and its images under the symmetry. */
  readonly images: (cell: Point) => Point[];
  /** The symmetry's turns and reflections, each once. The first leaves every cell where it is. */
  readonly transforms: readonly ((cell: Point) => Point)[];
  /** The point that stays put, and the directions of the mirrors through it. */
  readonly centre: Point;
  readonly axes: readonly Point[];
}

/** The state that React renders. Nothing here changes with a tick: that is in `LiveState`. */
export interface UiState {
  /** A copy of `OpenBoard.info`, for React. */
  readonly info: BoardInfo;
  readonly playing: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly hasTimeline: boolean;
  /** "draw", "select", "pan", or the name of a feature's tool. */
  readonly tool: string;
  /** What "draw" paints with: the name of a feature's drawing tool, or null for the pencil. */
  readonly drawingTool: string | null;
  /** Whether the Brush button has opened the drawing tools. See `showsToolbox`. */
  readonly hasToolbox: boolean;
  /** The width of a stroke, in cells. */
  readonly brush: number;
  /** Whether rectangles and ellipses are solid, and not outlines. */
  readonly fillsShapes: boolean;
  /** Whether shapes, the fill and the spray paint even when they start on a cell that has the chosen state. */
  readonly paintsOnly: boolean;
  /** The state last chosen to paint with, by the text of each rule. See `paintStateOf`. */
  readonly paintStates: ReadonlyMap<string, number>;
  readonly mirror: Mirror | null;
  readonly stamp: ArmedStamp | null;
  readonly pasteMode: PasteMode;
  readonly selection: SelectedPart | null;
  /** Whether a click adds to the picked objects, as it does with Shift. */
  readonly addsObjects: boolean;
  readonly keyboardMode: boolean;
  /** Whether the pointer's coordinates show even where the whole board does. */
  readonly coordinates: boolean;
  /** Whether the Why lens is on, which explains what happens next to the cell under the pointer. */
  readonly why: boolean;
  /** Whether the camera keeps the whole pattern in view as it runs. */
  readonly follow: boolean;
  /** Whether the camera shows only part of a Fit or Classic board. */
  readonly zoomedIn: boolean;
  /**
   * What annotations or props do with the camera: nothing, hold it still, or move it. It is `overruled` once the person
   * has moved it themselves.
   */
  readonly cameraControl: 'none' | 'holding' | 'steering' | 'overruled';
  /** Whether the board's annotations ask for gridlines. It stands in for the setting, and is never stored. */
  readonly gridOverride: boolean | null;
  readonly hostOverrides: HostOverrides;
  /** A tick is 2^stepPower generations. For a viewer script's step it need not be whole. */
  readonly stepPower: number;
  /** Whether the step size follows the zoom, or has been fixed by the person, since the board was opened. */
  readonly stepChoice: 'none' | 'auto' | 'fixed';
  /** The speed that suits a pattern being watched. It stands in for the setting, and is never stored. */
  readonly speedOverride: number | null;
  /** Whether the board is a preview, such as a Library pattern's, with the person's own board to go back to. */
  readonly previewing: boolean;
  /** Whether "My board" is offered. It outlasts a preview that Clear or Randomize ended, until the person draws. */
  readonly canLeavePreview: boolean;
  /** An area of a previewed board that is outlined as the place to watch. */
  readonly spotlight: Rect | null;
  /**
   * Whether the screen is too small for the rail of controls. A dock of a few buttons replaces it, and panels become
   * sheets.
   */
  readonly docked: boolean;
  readonly presenting: boolean;
  /** Whether the canvas and the counters have taken over from those that a server rendered. */
  readonly isHydrated: boolean;
  /** The fragment of the address of a feature's page, which has taken the studio's place. */
  readonly page: string | null;
  /**
   * The open panel. It is shown in the rail's place, beside the rail, or as a sheet over the board. The kind "controls"
   * is the rail itself as a sheet.
   */
  readonly panel: OpenPanel | null;
  readonly dialog: OpenScreen | null;
  /** A message that fades by itself. */
  readonly toast: (Message & { readonly id: number }) | null;
  /** A message that stays until it is dismissed, or the board changes. */
  readonly notice: Message | null;
  /** A message that stays until it is dismissed or no longer true. No notice takes its place. */
  readonly warning: Message | null;
  /** A message about cells that were dropped. It never fades, and no other message takes its place. */
  readonly loss: Message | null;
  readonly task: RunningTask | null;
  readonly kernel: Kernels['name'] | null;
}

export const MAX_STEP_POWER = 40;

const INITIAL_UI: Omit<UiState, 'info' | 'paintStates' | 'hostOverrides'> = {
  playing: false,
  canUndo: false,
  canRedo: false,
  hasTimeline: false,
  tool: 'draw',
  drawingTool: null,
  hasToolbox: false,
  brush: 1,
  fillsShapes: false,
  paintsOnly: false,
  mirror: null,
  stamp: null,
  pasteMode: 'or',
  selection: null,
  addsObjects: false,
  keyboardMode: false,
  coordinates: false,
  why: false,
  follow: false,
  zoomedIn: false,
  cameraControl: 'none',
  gridOverride: null,
  stepPower: 0,
  stepChoice: 'none',
  speedOverride: null,
  previewing: false,
  canLeavePreview: false,
  spotlight: null,
  docked: false,
  presenting: false,
  isHydrated: false,
  page: null,
  panel: null,
  dialog: null,
  toast: null,
  notice: null,
  warning: null,
  loss: null,
  task: null,
  kernel: null,
};

export interface UiStore extends StoreApi<UiState> {
  /** Sets the state only if a value differs, since every change wakes the canvas. */
  readonly patch: (change: Partial<UiState>) => void;
}

export function createUiStore(info: BoardInfo, hostOverrides: HostOverrides = {}): UiStore {
  const store = createStore<UiState>(() => ({ ...INITIAL_UI, info, hostOverrides, paintStates: new Map() }));
  const patch = (change: Partial<UiState>) => {
    const state = store.getState();
    if (Object.entries(change).some(([key, value]) => state[key as keyof UiState] !== value)) store.setState(change);
  };
  return { ...store, patch };
}

/** On Infinite and Custom boards the camera goes anywhere. On the others it only zooms in from the whole board. */
export const hasFreeCamera = ({ info }: Pick<UiState, 'info'>): boolean =>
  info.layout.kind === 'infinite' || info.layout.kind === 'custom';

export const hasStates = ({ info }: UiState): boolean => info.rule.states > 2;

export const canPan = (state: UiState): boolean =>
  state.hostOverrides.restriction !== 'none' && (hasFreeCamera(state) || state.zoomedIn);

/** An open toolbox makes way while a press would not paint, and while a sheet lies over its place. */
export const showsToolbox = (state: UiState): boolean =>
  state.hasToolbox &&
  state.tool === 'draw' &&
  !(state.stamp ?? state.selection ?? state.hostOverrides.restriction) &&
  !state.presenting &&
  !(state.docked && (state.why || state.panel));

export const USUAL_STEP = { stepPower: 0, stepChoice: 'none' } as const;

/** What a board starts with, before its annotations or its size ask for another pace. */
export const USUAL_PACE = { ...USUAL_STEP, speedOverride: null, follow: false } as const;

export const stepSizeOf = ({ stepPower }: UiState): bigint => BigInt(Math.round(2 ** stepPower));

/** Closes a panel if it is a sheet that lies over the board. A panel beside the board stays. */
export function uncoverBoard(ui: UiStore): void {
  if (ui.getState().docked) ui.patch({ panel: null });
}

/** Switches to one of the editor's own tools. */
export function pickTool(ui: UiStore, tool: 'draw' | 'select' | 'pan'): void {
  ui.patch({ tool, stamp: null, ...(tool === 'draw' && { selection: null }) });
  uncoverBoard(ui);
}
