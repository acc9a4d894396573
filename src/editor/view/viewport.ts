import type { Viewpoint } from '../../formats/stored/board-header.ts';
import { clamp } from '../../life/bits.ts';
import {
  cameraAt,
  cellAt,
  cameraFraming,
  MAX_SCALE,
  middleOf,
  toStage,
  toWorld,
  visibleRect,
  type Camera,
} from '../../life/geometry/camera.ts';
import {
  centreOf,
  contains,
  oneCell,
  overlap,
  sameSize,
  type Point,
  type Rect,
  type Size,
} from '../../life/geometry/geometry.ts';
import { project, projectRect, unproject } from '../../life/geometry/hexagons.ts';
import { areaOf, boardRect, nearestOnBoard, type BoundedBoard } from '../../life/topology/board.ts';
import { arrange, CLASSIC_BOARD, type Arrangement } from '../board/layout.ts';
import type { OpenBoard } from '../board/open-board.ts';
import { Emitter } from '../state/emitter.ts';
import type { LiveStore } from '../state/live-state.ts';
import type { SettingsStore } from '../state/settings.ts';
import { canPan, type UiStore } from '../state/ui-state.ts';

/** Zooming out stops when a Custom board is this share of the stage. */
const SMALLEST_BOARD_SHARE = 0.3;
/** However large a Fit or Classic board's cells are, the camera can make them this much larger. */
const LEAST_MAGNIFICATION = 3;

/**
 * Holds the camera and the canvas's size, and never changes a cell. A Fit or Classic board has a `home` camera that
 * shows all of it, and can only be zoomed into. On other boards the camera is free.
 */
export class Viewport {
  private readonly events = new Emitter<{ moved: [] }>();
  readonly on = this.events.on;
  camera: Camera = { x: 0, y: 0, scale: 12 };
  /** The size in CSS pixels that a Fit board fills. Until it is measured, it is the size of a Classic board. */
  stageSize: Size = { width: CLASSIC_BOARD.width * 12, height: CLASSIC_BOARD.height * 12 };
  arrangement: Arrangement = { canvas: this.stageSize, home: null, fills: true };
  /** The most pixels that a cell may span. */
  closest = MAX_SCALE;
  /** The size that the canvas may take, if that differs from the stage size, as it does beside a panel. */
  private availableSize: Size | undefined;
  /**
   * The factor by which a free camera has been zoomed, to show as much in the available size as it did in the stage.
   */
  private availableZoom = 1;

  constructor(
    private readonly board: Pick<OpenBoard, 'info' | 'on'>,
    private readonly settings: SettingsStore,
    private readonly ui: UiStore,
    private readonly live: LiveStore,
  ) {
    board.on('described', () => this.rearrange());
  }

  /** The canvas's size, in CSS pixels. */
  get size(): Size {
    return this.arrangement.canvas;
  }

  /** The view, in the form that is saved. Null while a Fit or Classic board is shown whole. */
  get viewpoint(): Viewpoint | null {
    const { camera, size } = this;
    if (camera === this.arrangement.home) return null;
    return { ...this.middle, scale: camera.scale, canvas: size };
  }

  get middle(): Point {
    return this.cellsAtMiddleOf(this.size);
  }

  private get hexagonal(): boolean {
    return this.board.info.rule.hexagonal;
  }

  get visible(): Rect {
    return visibleRect(this.camera, this.size, this.board.info.board);
  }

  /** The cell in the middle of those in view. */
  get centre(): Point {
    if (!this.hexagonal) return centreOf(this.visible);
    return nearestOnBoard(cellAt(this.camera, middleOf(this.size)), this.board.info.board);
  }

  /** Whether any of a cell is on the canvas. */
  shows(cell: Point): boolean {
    const place = toStage(this.camera, oneCell(cell));
    return contains(this.visible, cell) && (!this.hexagonal || overlap(place, { x: 0, y: 0, ...this.size }));
  }

  setStageSize(stageSize: Size): void {
    this.stageSize = stageSize;
    this.rearrange(true);
  }

  setAvailableSize(availableSize: Size | undefined): void {
    if (
      availableSize && this.availableSize
        ? sameSize(availableSize, this.availableSize)
        : availableSize === this.availableSize
    )
      return;
    const { stageSize, availableZoom } = this;
    this.availableSize = availableSize;
    this.availableZoom = availableSize
      ? Math.min(availableSize.width / stageSize.width, availableSize.height / stageSize.height)
      : 1;
    this.rearrange(true);
    if (this.arrangement.home) return;
    // The scale is rounded, so that a whole number of pixels a cell is whole again when the panel closes.
    const scale = Number(((this.camera.scale * this.availableZoom) / availableZoom).toPrecision(9));
    this.anchorAt(toWorld(this.camera, middleOf(this.size)), middleOf(this.size), scale);
  }

  /**
   * Moves the camera to a viewpoint. With `wholeArea`, a canvas smaller than the viewpoint's own zooms out until it
   * shows as much.
   */
  show(viewpoint: Viewpoint | null, { wholeArea = false } = {}): void {
    const { size, arrangement } = this;
    // Version 1 stored a viewpoint for every board, though Fit and Classic ones had no camera.
    if (arrangement.home && !viewpoint?.canvas) {
      this.moveTo(arrangement.home);
      return;
    }
    if (!viewpoint) return;
    const { canvas = size } = wholeArea ? viewpoint : {};
    const share = Math.min(1, size.width / canvas.width, size.height / canvas.height);
    this.anchorAt(project(viewpoint, this.hexagonal), middleOf(size), viewpoint.scale * share);
  }

  /** Shows all of a rectangle of cells, or all of a Fit or Classic board. */
  frame(rect: Rect, maxScale = this.closest): void {
    this.overruleScript();
    this.moveTo(
      this.arrangement.home ??
        cameraFraming(projectRect(rect, this.hexagonal), this.size, Math.min(maxScale, this.closest)),
    );
  }

  /** Shows all of the pattern, or all of the board when there is none. */
  fit(bounds: Rect | null, maxScale?: number): void {
    const { board } = this.board.info;
    const { width, height } = areaOf(board, 0.5) ?? { width: 1, height: 1 };
    const whole = { x: 0, y: 0, width, height };
    this.frame(bounds ?? whole, bounds ? maxScale : this.settings.getState().cellSize);
  }

  /** Like `fit`, for a board that has just been opened: a small pattern's cells are at most twice their usual size. */
  fitFirstView(bounds: Rect | null): void {
    this.fit(bounds, this.settings.getState().cellSize * 2);
  }

  zoomBy(factor: number, anchor = middleOf(this.size)): void {
    this.overruleScript();
    this.anchorAt(toWorld(this.camera, anchor), anchor, this.camera.scale * factor);
  }

  /** Drags the world by some CSS pixels, which ends following. */
  panBy(dx: number, dy: number): void {
    this.overruleScript();
    this.ui.patch({ follow: false });
    this.anchorAt(toWorld(this.camera, { x: 0, y: 0 }), { x: dx, y: dy }, this.camera.scale);
  }

  /** The camera nearest to a viewpoint that this board allows. */
  cameraFor(viewpoint: Viewpoint): Camera {
    const camera = this.anchoredCamera(project(viewpoint, this.hexagonal), middleOf(this.size), viewpoint.scale);
    return this.hexagonal && camera !== this.arrangement.home ? { ...camera, hexagonal: true } : camera;
  }

  /** Moves the camera for a script or a lesson. Unlike a person's move, this does not overrule the script. */
  moveByScript(camera: Camera): void {
    this.moveTo(camera);
  }

  /** Takes the camera that came with a frame. It emits no `moved`, since that would request another frame. */
  followTo(camera: Camera): void {
    // The rule may have changed since the frame was asked for.
    if (Boolean(camera.hexagonal) !== this.hexagonal) return;
    this.camera = camera;
    this.live.setState({ scale: camera.scale });
  }

  /** Stops annotations or props from controlling the camera, because the person has moved it. */
  private overruleScript(): void {
    const { cameraControl } = this.ui.getState();
    if (cameraControl === 'holding' || cameraControl === 'steering')
      this.ui.patch({ cameraControl: 'overruled', follow: false });
  }

  /** The middle of a canvas in cell coordinates, which mean the same for squares and hexagons. */
  private cellsAtMiddleOf(size: Size): Point {
    return unproject(toWorld(this.camera, middleOf(size)), this.camera.hexagonal);
  }

  /**
   * Arranges the canvas again. A camera that has zoomed in stays so, unless the board under it has changed its size.
   */
  private rearrange(keepsZoom = false): void {
    const { camera, size, visible, arrangement: before } = this;
    const { board } = this.board.info;
    const changesShape = Boolean(camera.hexagonal) !== this.hexagonal;
    this.arrangement = arrange(this.board.info, this.stageSize, undefined, this.availableSize);
    const { home } = this.arrangement;
    const wasZoomedIn = before.home && camera !== before.home;
    const isSameHome = home?.x === before.home?.x && home?.y === before.home?.y && home?.scale === before.home?.scale;
    if (home && !(wasZoomedIn && (keepsZoom || isSameHome))) this.moveTo(home);
    // A board that was in view whole stays so.
    else if (changesShape && board.kind === 'bounded' && sameSize(visible, board))
      this.frame(boardRect(board), camera.scale);
    else this.anchorAt(project(this.cellsAtMiddleOf(size), this.hexagonal), middleOf(this.size), camera.scale);
  }

  /** Moves the camera so that the point `world` is at `anchor` on the canvas, as nearly as the board allows. */
  private anchorAt(world: Point, anchor: Point, scale: number): void {
    this.moveTo(this.anchoredCamera(world, anchor, scale));
  }

  private anchoredCamera(world: Point, anchor: Point, scale: number): Camera {
    const { board } = this.board.info;
    if (board.kind === 'bounded') return this.anchoredOnBoard(board, world, anchor, scale);
    return this.keptOnBoard(cameraAt(world, anchor, scale, this.closest));
  }

  /** Shifts a camera so that the middle of its view is on the board, which then cannot be lost from sight. */
  private keptOnBoard(camera: Camera): Camera {
    const { hexagonal, size } = this;
    const area = areaOf(this.board.info.board, Number.MAX_VALUE / 2);
    if (!area) return camera;
    const { x, y } = unproject(toWorld(camera, middleOf(size)), hexagonal);
    const kept = { x: clamp(x, area.x, area.x + area.width), y: clamp(y, area.y, area.y + area.height) };
    if (kept.x === x && kept.y === y) return camera;
    const world = project(kept, hexagonal);
    const { scale } = camera;
    return { x: world.x - size.width / 2 / scale, y: world.y - size.height / 2 / scale, scale };
  }

  /** Like `anchoredCamera`, for a bounded board. It limits the zoom, and keeps the view within what `home` shows. */
  private anchoredOnBoard(board: BoundedBoard, world: Point, anchor: Point, wanted: number): Camera {
    const { size } = this;
    const { home } = this.arrangement;
    if (home && wanted <= home.scale * 1.001) return home;
    const farthest = SMALLEST_BOARD_SHARE * Math.min(size.width / board.width, size.height / board.height);
    const scale = clamp(
      wanted,
      Math.min(1, farthest),
      Math.max(this.closest, LEAST_MAGNIFICATION * (home?.scale ?? 0)),
    );
    const free = this.keptOnBoard({ x: world.x - anchor.x / scale, y: world.y - anchor.y / scale, scale });
    if (!home) return free;
    const corner = (axis: 'x' | 'y', side: keyof Size) =>
      clamp(free[axis], home[axis], home[axis] + size[side] / home.scale - size[side] / scale);
    return { x: corner('x', 'width'), y: corner('y', 'height'), scale };
  }

  private moveTo(camera: Camera): void {
    const { ui } = this;
    const { home } = this.arrangement;
    this.followTo(this.hexagonal && camera !== home ? { ...camera, hexagonal: true } : camera);
    ui.patch({ zoomedIn: home !== null && camera !== home, ...(home && { follow: false }) });
    if (ui.getState().tool === 'pan' && !canPan(ui.getState())) ui.patch({ tool: 'draw' });
    this.events.emit('moved');
  }
}
