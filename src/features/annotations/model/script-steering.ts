// Puts the camera where annotations or the host's `view` prop want it.
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import { hasFreeCamera, type UiState } from '../../../editor/state/ui-state.ts';
import type { Frames } from '../../../editor/view/frames.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import type { Annotations } from '../../../life/annotations.ts';
import type { Camera } from '../../../life/geometry/camera.ts';
import type { Rect } from '../../../life/geometry/geometry.ts';
import { marksAt, movesCamera } from '../../../life/geometry/marks.ts';
import { boardRect } from '../../../life/topology/board.ts';
import { contentOf } from './framing.ts';
import type { CameraScriptState } from './script-state.ts';
import { followWaypointAt, poseAt } from './waypoints.ts';

/** The cell in the middle of the view, and the zoom in pixels per cell. */
interface ViewPose {
  x: number;
  y: number;
  zoom: number;
}

export interface SteeringDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'ask'>;
  viewport: Viewport;
  frames: Frames;
}

/** Whether annotations give a position or a zoom for the camera. */
export const placesCamera = ({ x, y, zoom }: Annotations): boolean => (x ?? y ?? zoom) !== undefined;

export class ScriptSteering {
  /** The view that tracking and waypoints start from. */
  base: ViewPose = { x: 0, y: 0, zoom: 12 };
  /** The box of cells that `frameContent` brings into view. */
  contentBounds: Rect | null = null;
  /** The index of the waypoint that has the view follow the pattern just now, or -1. */
  private followIndex = -1;
  /** By index, the view that each such waypoint ended with. The next waypoint starts from that view. */
  private readonly viewsAfterFollowing = new Map<number, ViewPose>();

  constructor(
    private readonly dependencies: SteeringDependencies,
    private readonly state: CameraScriptState,
  ) {}

  /** Whether the script moves the camera itself. It does not once the person has moved it, or while Follow is on. */
  get isActive(): boolean {
    const { cameraControl, follow } = this.dependencies.ui.getState();
    return cameraControl === 'steering' && !follow && !this.state.annotations.follow;
  }

  /** The factor by which the script's zooms are scaled for this canvas. */
  get canvasScale(): number {
    const { size } = this.dependencies.viewport;
    const { canvas = size } = this.state.annotations;
    return Math.min(size.width / canvas.width, size.height / canvas.height) || 1;
  }

  /** The view, the speed and the step size that the script asks for at a generation. */
  poseAt(generation: number, pausedMs = this.state.pausedMs): ReturnType<typeof poseAt> {
    const { settings, live } = this.dependencies;
    const { annotations } = this.state;
    const { speed = settings.getState().speed, step = 1 } = annotations;
    const waypoints = annotations.waypoints?.map((waypoint, i) => ({
      ...waypoint,
      ...this.viewsAfterFollowing.get(i),
    }));
    const opening = { ...this.base, speed, step };
    const moment = { generation, pausedSeconds: pausedMs / 1000 };
    return poseAt({ ...annotations, waypoints }, opening, Number(live.getState().first), moment);
  }

  cameraFor({ x, y, zoom }: ViewPose): Camera {
    return this.dependencies.viewport.cameraFor({ x: x + 0.5, y: y + 0.5, scale: zoom * this.canvasScale });
  }

  /** Moves the camera, unless it is in place already: every move asks for another frame. */
  steerTo(camera: Camera): void {
    const { viewport } = this.dependencies;
    const current = viewport.camera;
    if (camera.x !== current.x || camera.y !== current.y || camera.scale !== current.scale)
      viewport.moveByScript(camera);
  }

  /** Switches Follow on when the run heads for a waypoint that asks for it, and off again afterwards. */
  updateFollowing(generation: number, pausedMs: number): void {
    const { ui, live, frames } = this.dependencies;
    const { annotations } = this.state;
    if (ui.getState().cameraControl !== 'steering' || annotations.follow || !hasFreeCamera(ui.getState())) return;
    const moment = { generation, pausedSeconds: pausedMs / 1000 };
    const index = followWaypointAt(annotations, Number(live.getState().first), moment);
    if (index === this.followIndex) return;
    if (this.followIndex >= 0) this.viewsAfterFollowing.set(this.followIndex, this.currentView());
    this.followIndex = index;
    ui.patch({ follow: index >= 0 });
    frames.redraw();
  }

  /** Brings the cells and the marks into view. A bounded board is shown whole, unless the host has a `view` prop. */
  frameContent(): void {
    const { board, viewport, ui } = this.dependencies;
    const edges = board.info.board;
    const showsWholeBoard = edges.kind === 'bounded' && !ui.getState().hostOverrides.view;
    const cells = showsWholeBoard ? boardRect(edges) : this.contentBounds;
    // Which marks show depends on the scale, so the cells alone are framed first.
    viewport.fitFirstView(cells);
    const marks = marksAt(this.state.annotations, this.state.shownGeneration);
    viewport.fitFirstView(contentOf(cells, marks, viewport.camera.scale));
  }

  /** Sets `base` from the annotations. What they do not give is taken from the current view. */
  resetBase(): void {
    const { x, y, zoom } = this.state.annotations;
    const current = this.currentView();
    this.viewsAfterFollowing.clear();
    this.base = { x: x ?? current.x, y: y ?? current.y, zoom: zoom ?? current.zoom };
  }

  /**
   * Gives the script control of the camera. Without `repositions` the camera stays where it is, unless the script
   * tracks or has waypoints that move it.
   */
  takeControl(repositions = true): void {
    const { ui, viewport, frames } = this.dependencies;
    const { annotations, shownGeneration } = this.state;
    const { view } = ui.getState().hostOverrides;
    const follow = annotations.follow === true && hasFreeCamera(ui.getState());
    const isMoving = !view && movesCamera(annotations);
    const isPlaced = placesCamera(annotations);

    if (repositions && (view === 'fit' || view === 'follow')) this.frameContent();
    else if (isMoving) viewport.moveByScript(this.cameraFor(this.poseAt(shownGeneration)));
    else if (repositions && isPlaced) viewport.moveByScript(this.cameraFor(this.base));

    let cameraControl: UiState['cameraControl'] = 'none';
    if (isMoving || follow) cameraControl = 'steering';
    else if (view || isPlaced) cameraControl = 'holding';
    this.followIndex = -1;
    ui.patch({ follow, cameraControl });
    frames.redraw();
  }

  /** Takes control of the camera after asking where the cells are now. */
  async resume(): Promise<void> {
    this.contentBounds = await this.dependencies.board.ask('bounds');
    this.takeControl();
  }

  private currentView(): ViewPose {
    const { middle, camera } = this.dependencies.viewport;
    return { x: middle.x - 0.5, y: middle.y - 0.5, zoom: camera.scale / this.canvasScale };
  }
}
