// All that an export is made from, read from the editor once, when the dialog opens.
import { MAX_SHOWN_AGE } from '../../../analysis/cell-memory.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import { titleOf } from '../../../editor/exchange/file-name.ts';
import { MAX_SPEED, type Settings } from '../../../editor/state/settings.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { CallTask } from '../../../editor/state/tasks.ts';
import { stepSizeOf } from '../../../editor/state/ui-state.ts';
import type { Frames } from '../../../editor/view/frames.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { noteOf } from '../../../formats/script/notes.ts';
import type { Annotations } from '../../../life/annotations.ts';
import { maxBigInt, minBigInt } from '../../../life/bits.ts';
import type { Camera } from '../../../life/geometry/camera.ts';
import type { Point, Rect, Size } from '../../../life/geometry/geometry.ts';
import type { BoardInfo, RunCopy } from '../../../simulation/protocol.ts';
import { effectiveAnnotations } from '../../annotations/index.ts';
import type { tasks } from '../tasks.ts';

export interface ExportSource {
  readonly run: RunCopy;
  /** The generation of the last edit. */
  readonly start: bigint;
  readonly population: bigint;
  readonly info: BoardInfo;
  readonly annotations: Annotations;
  readonly title: string;
  readonly note: string;
  readonly selection: Rect | null;
  readonly settings: Settings;
  /** The board's pace, in ticks a second and generations a tick. */
  readonly speed: number;
  readonly step: bigint;
  readonly screen: {
    readonly camera: Camera;
    readonly size: Size;
    /** Whether the board fills the canvas, and so has no outline. */
    readonly fills: boolean;
    readonly isFollowing: boolean;
    readonly gridOverride: boolean | null;
    /** The view that tracking and waypoints start from. */
    readonly openingView: Point & { zoom: number };
  };
}

/** Gives the width of a text in pixels. */
export type MeasureText = (text: string, fontPx: number, weight: number) => number;

/** What planning an export takes. */
export interface ExportContext {
  readonly source: ExportSource;
  readonly call: CallTask<typeof tasks>;
  readonly measureText: MeasureText;
}

interface SourceDependencies extends Pick<SharedState, 'ui' | 'live' | 'settings'> {
  board: Pick<OpenBoard, 'ask'>;
  viewport: Pick<Viewport, 'camera' | 'size' | 'arrangement' | 'middle'>;
  frames: Pick<Frames, 'cameraScript'>;
}

export async function readSource(dependencies: SourceDependencies): Promise<ExportSource> {
  const { board, viewport, frames, ui, live } = dependencies;
  const settings = dependencies.settings.getState();
  const step = stepSizeOf(ui.getState());
  const run = await board.ask('readRun', settings.colourMode === 'flat' ? 0n : BigInt(MAX_SHOWN_AGE) * step);
  const state = ui.getState();
  const { info, selection, gridOverride } = state;
  const { camera, size, arrangement, middle } = viewport;
  return {
    run,
    start: maxBigInt(run.first, minBigInt(live.getState().start, run.present)),
    population: live.getState().population,
    info,
    annotations: effectiveAnnotations(state),
    title: titleOf(info.name),
    note: noteOf(info.comments),
    selection,
    settings,
    speed: Math.min(state.speedOverride ?? settings.speed, MAX_SPEED - 1),
    step,
    screen: {
      camera,
      size,
      fills: arrangement.fills,
      isFollowing: state.follow,
      gridOverride,
      openingView: frames.cameraScript?.openingView() ?? { x: middle.x - 0.5, y: middle.y - 0.5, zoom: camera.scale },
    },
  };
}
