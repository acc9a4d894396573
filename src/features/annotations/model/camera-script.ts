// Does what annotations and a host's props ask of a run: its camera, its pace, and where it loops and stops.
import type { Arrival } from '../../../editor/host/contributions.ts';
import type { Annotations } from '../../../life/annotations.ts';
import { clamp } from '../../../life/bits.ts';
import { cameraFraming, visibleRect, type Camera } from '../../../life/geometry/camera.ts';
import { contains, cornersOf, grow, sameSize, type Rect } from '../../../life/geometry/geometry.ts';
import { marksAt, movesCamera } from '../../../life/geometry/marks.ts';
import { boardRect } from '../../../life/topology/board.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { InitialOptions } from '../../../editor/state/initial-options.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import { MAX_SPEED } from '../../../editor/state/settings.ts';
import { hasFreeCamera, MAX_STEP_POWER, stepSizeOf } from '../../../editor/state/ui-state.ts';
import type { Frames } from '../../../editor/view/frames.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { zoomToUsedPart, contentOf, generationsToHold, showPart, usedPartOf } from './framing.ts';
import { effectiveAnnotations } from './effective-annotations.ts';
import { followWaypointAt, nextHalt, poseAt, type FullPose } from './waypoints.ts';

/** A moving camera is sent this much more than it shows on every side, so that it can glide between pictures. */
const SPARE_PX = 96;
/** After a stall, no more of a pause than this has gone by. */
const LONGEST_FRAME_MS = 100;
/** A board with no view of its own opens on all of its run, unless that makes its cells smaller than this. */
const LEAST_RUN_SCALE = 2;

export interface CameraScriptDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'ask'>;
  viewport: Viewport;
  frames: Frames;
  playback: Pick<Playback, 'start' | 'pause' | 'driveTo'>;
  initialOptions: InitialOptions;
  wantsLessMotion: () => boolean;
}

export function createCameraScript(dependencies: CameraScriptDependencies) {
  const { board, viewport, frames, playback, initialOptions, settings, ui, live, messages } = dependencies;
  let plan: Annotations = {};
  /** The camera that tracking and waypoints set out from. */
  let base = { x: 0, y: 0, zoom: 12 };
  /** The cells that a view of all of the pattern was made for. */
  let bounds: Rect | null = null;
  /** What a shared view was made to hold on this screen, and the size of cell that it was saved with. */
  let held: { part: Rect; ownScale: number } | null = null;
  let arrivals = 0;
  let shown = { generation: 0, since: 0, heldMs: 0 };
  let moment = 0;
  let lastFrameAt = 0;
  let hasStopped = false;
  /** The camera for a picture that had to be asked for again. */
  let awaited: Camera | null = null;
  /** The pace last set here. One that differs is the person's own, and is left alone. */
  let paced: { speedOverride: number | null; stepPower: number } = { speedOverride: null, stepPower: 0 };

  /** The place of the waypoint for which the view follows the pattern just now, or -1. */
  let fitting = -1;
  /** By their places, the views that such waypoints ended with. The next one sets out from there. */
  const fittedViews = new Map<number, typeof base>();

  const kindOfView = ({ view } = ui.getState().hostOverrides) => (typeof view === 'object' ? 'pose' : view);
  let viewKind: string | undefined;
  const isSteering = () => ui.getState().cameraControl === 'steering' && !ui.getState().follow && !plan.follow;
  const cameraFor = ({ x, y, zoom }: typeof base) => viewport.cameraFor({ x: x + 0.5, y: y + 0.5, scale: zoom });

  /** Every move asks for another frame, so one that goes nowhere is not made. */
  function steerTo(camera: Camera): void {
    if ((['x', 'y', 'scale'] as const).some((name) => camera[name] !== viewport.camera[name]))
      viewport.moveByScript(camera);
  }

  function pose(generation: number, heldMs = shown.heldMs) {
    const { speed = settings.getState().speed, step = 1 } = plan;
    const waypoints = plan.waypoints?.map((waypoint, i) => ({ ...waypoint, ...fittedViews.get(i) }));
    const moment = { generation, held: heldMs / 1000 };
    return poseAt({ ...plan, waypoints }, { ...base, speed, step }, Number(live.getState().first), moment);
  }

  function followForWaypoint(generation: number, heldMs: number): void {
    if (ui.getState().cameraControl !== 'steering' || plan.follow || !hasFreeCamera(ui.getState())) return;
    const place = followWaypointAt(plan, Number(live.getState().first), { generation, held: heldMs / 1000 });
    if (place === fitting) return;
    const { middle, camera } = viewport;
    if (fitting >= 0) fittedViews.set(fitting, { x: middle.x - 0.5, y: middle.y - 0.5, zoom: camera.scale });
    fitting = place;
    ui.patch({ follow: place >= 0 });
    frames.redraw();
  }

  function keepPace({ speed, step }: FullPose, insists = false): void {
    const { speedOverride, stepPower } = ui.getState();
    const sets = (name: 'speed' | 'step') => [plan, ...(plan.waypoints ?? [])].some((set) => set[name] !== undefined);
    const wanted = {
      speedOverride:
        sets('speed') && initialOptions.speed === undefined ? clamp(Math.round(speed), 1, MAX_SPEED - 1) : null,
      stepPower: Math.min(Math.log2(Math.round(step)), MAX_STEP_POWER),
    };
    if (wanted.speedOverride === paced.speedOverride && wanted.stepPower === paced.stepPower) return;
    ui.patch({
      ...((insists || speedOverride === paced.speedOverride) && { speedOverride: wanted.speedOverride }),
      ...((insists || stepPower === paced.stepPower) && { stepPower: wanted.stepPower }),
    });
    paced = wanted;
  }

  function frameContent(): void {
    const { board: edges } = board.info;
    const isWhole = edges.kind === 'bounded' && !ui.getState().hostOverrides.view;
    const cells = isWhole ? boardRect(edges) : bounds;
    // The first gives the scale that says which marks show.
    viewport.fitFirstView(cells);
    viewport.fitFirstView(contentOf(cells, marksAt(plan, shown.generation), viewport.camera.scale));
  }

  /** What the plan leaves unsaid of the view stays as it is now. */
  function takeBase(): void {
    const { middle, camera } = viewport;
    fittedViews.clear();
    base = { x: plan.x ?? middle.x - 0.5, y: plan.y ?? middle.y - 0.5, zoom: plan.zoom ?? camera.scale };
  }

  /** `moves` is false for a camera that need not be put in its place, unless the plan moves it. */
  function takeCamera(moves = true): void {
    const { view } = ui.getState().hostOverrides;
    const follow = plan.follow === true && hasFreeCamera(ui.getState());
    const steers = !view && movesCamera(plan);
    const isPlaced = (plan.x ?? plan.y ?? plan.zoom) !== undefined;
    if (moves && (view === 'fit' || view === 'follow')) frameContent();
    else if (steers || (moves && isPlaced)) viewport.moveByScript(cameraFor(steers ? pose(shown.generation) : base));
    fitting = -1;
    ui.patch({ follow, cameraControl: steers || follow ? 'steering' : view || isPlaced ? 'holding' : 'none' });
    frames.redraw();
  }

  async function resume(): Promise<void> {
    bounds = await board.ask('bounds');
    takeCamera();
  }

  /** After any change to the annotations or the props. */
  async function review(): Promise<void> {
    const before = plan;
    const viewBefore = viewKind;
    [plan, viewKind] = [effectiveAnnotations(ui.getState()), kindOfView()];
    const differs = (...names: (keyof Annotations)[]) =>
      names.some((name) => JSON.stringify(plan[name]) !== JSON.stringify(before[name]));
    if (differs('loop', 'stop')) frames.redraw();
    if (differs('grid')) ui.patch({ gridOverride: plan.grid ?? null });
    if (differs('speed', 'step', 'waypoints')) keepPace(pose(shown.generation), true);
    if (viewKind === viewBefore && !differs('x', 'y', 'zoom', 'follow', 'track', 'waypoints')) return;
    takeBase();
    await (typeof ui.getState().hostOverrides.view === 'string' ? resume() : takeCamera(Boolean(viewKind)));
  }

  /** The box around the run's cells, as the view sees them. Null if that is not known. */
  function askRunBounds(generation: number): Promise<Rect | null> {
    const { dx = 0, dy = 0 } = plan.track ?? {};
    return board.ask('runBounds', generationsToHold(plan, generation), { x: dx, y: dy });
  }

  /** Suits a view that was made on a larger screen to this one. Without the run's bounds, all of it may be needed. */
  function suitSharedView(runBounds: Rect | null, ownScale: number): void {
    const content = runBounds && contentOf(runBounds, marksAt(plan, moment), ownScale);
    const { middle, visible } = viewport;
    const pivot = plan.track && { x: plan.x ?? middle.x - 0.5, y: plan.y ?? middle.y - 0.5 };
    held = { part: usedPartOf(viewport, content ?? visible, pivot), ownScale };
    zoomToUsedPart(viewport, held.part, ownScale);
  }

  let { size } = viewport;
  let showedHeld = false;
  viewport.on('moved', () => {
    const isResized = !sameSize(size, viewport.size);
    size = viewport.size;
    const { cameraControl, hostOverrides } = ui.getState();
    if (isResized && cameraControl === 'holding' && hostOverrides.view) takeCamera();
    // A phone that is turned still shows all of a figure's run. In the studio, the cells may have been changed since.
    else if (isResized && held && hostOverrides.restriction && (showedHeld || isSteering())) {
      showPart(viewport, held.part, held.ownScale);
      base.zoom = viewport.camera.scale;
      if (isSteering()) steerTo(cameraFor(pose(moment)));
    }
    showedHeld = held !== null && cornersOf(grow(held.part, -1)).every((cell) => contains(viewport.visible, cell));
  });

  shown.generation = Number(live.getState().generation);
  frames.cameraScript = {
    moment: () => moment,
    resume,

    moveCamera(now, isRunning) {
      if (hasStopped && ui.getState().playing) playback.pause();
      hasStopped = false;
      const { waits } = pose(shown.generation);
      if (isRunning && waits) shown.heldMs += Math.min(now - lastFrameAt, LONGEST_FRAME_MS);
      if (!isRunning || waits) shown.since = now;
      lastFrameAt = now;
      const { speed, calm } = settings.getState();
      const share = calm ? 0 : Math.min(1, ((now - shown.since) * (ui.getState().speedOverride ?? speed)) / 1000);
      const room = (nextHalt(plan, shown.generation) ?? Infinity) - shown.generation;
      // The camera stays short of a generation until that is shown, since a pause may begin there.
      moment = shown.generation + share * 0.999 * Math.min(room, Number(stepSizeOf(ui.getState())));
      if (!isRunning) return;
      keepPace(pose(moment));
      followForWaypoint(shown.generation, shown.heldMs);
      if (isSteering() && !awaited && !calm) steerTo(cameraFor(pose(moment)));
    },

    request() {
      const until = pose(shown.generation).waits ? shown.generation : nextHalt(plan, shown.generation);
      const limits = {
        loop: plan.loop === undefined ? undefined : BigInt(plan.loop),
        until: until === undefined ? undefined : BigInt(until),
      };
      if (!isSteering()) return limits;
      const camera = awaited ?? viewport.camera;
      const { width, height } = viewport.size;
      const spare = SPARE_PX / camera.scale;
      return {
        ...limits,
        ...(awaited && { ticks: 0 }),
        camera: { ...camera, x: camera.x - spare, y: camera.y - spare },
        stage: { width: width + 2 * SPARE_PX, height: height + 2 * SPARE_PX },
      };
    },

    acceptsPicture({ view, status }) {
      const generation = Number(status.generation);
      const isNew = generation !== shown.generation;
      followForWaypoint(generation, isNew ? 0 : shown.heldMs);
      const camera = isSteering() && (isNew || awaited) ? cameraFor(pose(generation, 0)) : null;
      const sampled = { ...view, width: view.columns * 2 ** view.shrink, height: view.rows * 2 ** view.shrink };
      const isCovered = (by: Camera) =>
        cornersOf(visibleRect(by, viewport.size, board.info.board)).every((cell) => contains(sampled, cell));
      // Only once in a row, or a run that outpaces its pictures would show none.
      awaited = camera && !awaited && !isCovered(camera) ? camera : null;
      if (awaited) return false;
      if (isNew) {
        hasStopped = generation === plan.stop && generation > shown.generation && ui.getState().playing;
        shown = { generation, since: lastFrameAt, heldMs: 0 };
        moment = generation;
      }
      if (camera) steerTo(camera);
      const end = plan.loop ? status.start + BigInt(plan.loop - 1) : BigInt(plan.stop ?? 0);
      if (end !== live.getState().end) live.setState({ end });
      return true;
    },
  };

  return {
    review,

    async arrive(this: void, { generation, ownScale, isShrunk, state, ...opened }: Arrival): Promise<void> {
      const arrival = ++arrivals;
      const { hostOverrides } = ui.getState();
      [plan, viewKind] = [effectiveAnnotations(ui.getState()), kindOfView()];
      held = null;
      ({ bounds } = opened);
      shown = { generation: Number(generation), since: lastFrameAt, heldMs: 0 };
      [moment, awaited, hasStopped] = [shown.generation, null, false];
      const suitsView = ownScale !== undefined && isShrunk && !movesCamera({ waypoints: plan.waypoints });
      const hasNoView =
        !ownScale && !hostOverrides.view && !movesCamera(plan) && (plan.x ?? plan.y ?? plan.zoom) === undefined;
      const framesRun = hasNoView && board.info.board.kind === 'plane' && Boolean(plan.loop ?? plan.stop);
      // A camera that the last board steered must wait too.
      if (suitsView || framesRun) ui.patch({ cameraControl: 'none' });
      const runBounds = suitsView || framesRun ? await askRunBounds(moment) : null;
      if (arrival !== arrivals) return;
      if (suitsView) suitSharedView(runBounds, ownScale);
      const showsRun =
        framesRun && runBounds && cameraFraming(runBounds, viewport.size, Infinity).scale >= LEAST_RUN_SCALE;
      if (showsRun) bounds = runBounds;
      if (!ownScale && (plan.marks || hostOverrides.view || showsRun)) frameContent();
      takeBase();
      if (suitsView) base.zoom = Math.min(base.zoom, viewport.camera.scale);
      takeCamera(!ownScale || Boolean(hostOverrides.view));
      ui.patch({ gridOverride: plan.grid ?? null });
      paced = { speedOverride: null, stepPower: 0 };
      keepPace(pose(moment), true);
      // Not awaited, since the cells are open however long that takes. Ticks wait for it.
      if (state === 'fresh' && plan.start && plan.start > moment)
        messages.attempt(playback.driveTo(BigInt(plan.start)));
      // A run that had come to its stop has been seen.
      const isOver = state === 'resumed' || (state === 'stored' && moment >= (plan.stop ?? Infinity));
      const mayStart = !isOver && initialOptions.autoplay !== false && hostOverrides.playing === undefined;
      if (plan.autoplay && mayStart && !dependencies.wantsLessMotion()) playback.start();
    },
  };
}
