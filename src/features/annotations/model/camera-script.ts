// Plays a board as its annotations and the host's props ask: the camera, the speed, and where the run loops and stops.
// This file reacts to a board being opened, to changed annotations and to a resized canvas. The work of each animation
// frame is in script-frame-hooks.ts.
import type { Arrival } from '../../../editor/host/contributions.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import type { InitialOptions } from '../../../editor/state/initial-options.ts';
import type { Annotations } from '../../../life/annotations.ts';
import { cameraFraming } from '../../../life/geometry/camera.ts';
import { contains, cornersOf, grow, sameSize, type Rect } from '../../../life/geometry/geometry.ts';
import { marksAt, movesCamera } from '../../../life/geometry/marks.ts';
import { effectiveAnnotations } from './effective-annotations.ts';
import { contentOf, generationsToKeepInView, showPart, usedPartOf, zoomToUsedPart } from './framing.ts';
import { createFrameHooks } from './script-frame-hooks.ts';
import { createScriptSpeed } from './script-speed.ts';
import type { CameraScriptState } from './script-state.ts';
import { placesCamera, ScriptSteering, type SteeringDependencies } from './script-steering.ts';

/** A board with no saved view opens with all of its run in view, unless that makes its cells smaller than this. */
const LEAST_RUN_CELL_PX = 2;

export interface CameraScriptDependencies extends SteeringDependencies {
  playback: Pick<Playback, 'start' | 'pause' | 'driveTo'>;
  initialOptions: InitialOptions;
  wantsLessMotion: () => boolean;
}

export function createCameraScript(dependencies: CameraScriptDependencies) {
  const { board, viewport, frames, playback, initialOptions, ui, live, messages } = dependencies;
  const state: CameraScriptState = {
    annotations: {},
    shownGeneration: Number(live.getState().generation),
    pausedMs: 0,
    cameraGeneration: 0,
  };
  const steering = new ScriptSteering(dependencies, state);
  const scriptSpeed = createScriptSpeed(ui, initialOptions, state);
  const frameHooks = createFrameHooks(dependencies, state, steering, scriptSpeed);
  frames.cameraScript = frameHooks;

  /** The kind of the host's `view` prop. The numbers of a 'pose' are in the effective annotations. */
  let hostViewKind: string | undefined;
  /** Counts the boards opened, so that work for a board can tell that another has replaced it. */
  let boardsOpened = 0;
  /** Set if the view was saved on a larger screen: the part that must stay in view, and the saved scale. */
  let savedView: { usedPart: Rect; scale: number } | null = null;

  function readAnnotations(): void {
    const { view } = ui.getState().hostOverrides;
    state.annotations = effectiveAnnotations(ui.getState());
    hostViewKind = typeof view === 'object' ? 'pose' : view;
  }

  /** Applies whatever has changed in the annotations or the props since they were last read. */
  async function applyChanges(): Promise<void> {
    const before = state.annotations;
    const viewKindBefore = hostViewKind;
    readAnnotations();
    const hasChanged = (...names: (keyof Annotations)[]) =>
      names.some((name) => JSON.stringify(state.annotations[name]) !== JSON.stringify(before[name]));

    if (hasChanged('loop', 'stop')) frames.redraw();
    if (hasChanged('grid')) ui.patch({ gridOverride: state.annotations.grid ?? null });
    if (hasChanged('speed', 'step', 'waypoints')) scriptSpeed.apply(steering.poseAt(state.shownGeneration), true);
    if (hostViewKind === viewKindBefore && !hasChanged('x', 'y', 'zoom', 'follow', 'track', 'waypoints', 'canvas'))
      return;
    steering.resetBase();
    // The views 'fit' and 'follow' need to know where the cells are now.
    if (typeof ui.getState().hostOverrides.view === 'string') await steering.resume();
    else steering.takeControl(Boolean(hostViewKind));
  }

  /** The box around the cells of the coming generations, as a tracking view sees them. Null if it is not known. */
  function askRunBounds(): Promise<Rect | null> {
    const { annotations, cameraGeneration } = state;
    const { dx = 0, dy = 0 } = annotations.track ?? {};
    return board.ask('runBounds', generationsToKeepInView(annotations, cameraGeneration), { x: dx, y: dy });
  }

  /** Zooms in on the used part of a view from a larger screen. Without `runBounds`, all of the view counts as used. */
  function adaptSavedView(runBounds: Rect | null, savedScale: number): void {
    const { annotations, cameraGeneration } = state;
    const content = runBounds && contentOf(runBounds, marksAt(annotations, cameraGeneration), savedScale);
    const { middle, visible } = viewport;
    const trackedMiddle = annotations.track && {
      x: annotations.x ?? middle.x - 0.5,
      y: annotations.y ?? middle.y - 0.5,
    };
    savedView = { usedPart: usedPartOf(viewport, content ?? visible, trackedMiddle), scale: savedScale };
    zoomToUsedPart(viewport, savedView.usedPart, savedScale);
  }

  /** Jumps to the script's first generation, and plays if the script says so and nothing forbids it. */
  function startPlayback(openedAs: Arrival['state'], isControlledByHost: boolean): void {
    const { start, stop = Infinity, autoplay } = state.annotations;
    // The jump is not awaited, since the board is open however long the jump takes. Ticks wait for it.
    if (openedAs === 'fresh' && start && start > state.cameraGeneration)
      messages.attempt(playback.driveTo(BigInt(start)));
    // A stored run that had reached its stop has been watched already.
    const hasBeenWatched = openedAs === 'resumed' || (openedAs === 'stored' && state.cameraGeneration >= stop);
    const mayPlay = !hasBeenWatched && initialOptions.autoplay !== false && !isControlledByHost;
    if (autoplay && mayPlay && !dependencies.wantsLessMotion()) playback.start();
  }

  /** Sets the camera, the grid, the speed and playback for a board that has just been opened. */
  async function onBoardOpened(arrival: Arrival): Promise<void> {
    const savedScale = arrival.ownScale;
    boardsOpened++;
    const thisBoard = boardsOpened;
    const { hostOverrides } = ui.getState();
    readAnnotations();
    savedView = null;
    steering.contentBounds = arrival.bounds;
    frameHooks.restartAt(Number(arrival.generation));

    const { annotations } = state;
    const adaptsSavedView =
      savedScale !== undefined &&
      arrival.isShrunk &&
      !annotations.canvas &&
      !movesCamera({ waypoints: annotations.waypoints });
    const hasNoView = !savedScale && !hostOverrides.view && !movesCamera(annotations) && !placesCamera(annotations);
    const mayFrameRun = hasNoView && board.info.board.kind === 'plane' && Boolean(annotations.loop ?? annotations.stop);
    let runBounds: Rect | null = null;
    if (adaptsSavedView || mayFrameRun) {
      // If the previous board steered the camera, it must not go on doing so while the answer is awaited.
      ui.patch({ cameraControl: 'none' });
      runBounds = await askRunBounds();
    }
    if (thisBoard !== boardsOpened) return;

    if (adaptsSavedView) adaptSavedView(runBounds, savedScale);
    const framesRun =
      mayFrameRun && runBounds && cameraFraming(runBounds, viewport.size, Infinity).scale >= LEAST_RUN_CELL_PX;
    if (framesRun) steering.contentBounds = runBounds;
    if (!savedScale && (state.annotations.marks || hostOverrides.view || framesRun)) steering.frameContent();
    steering.resetBase();
    if (adaptsSavedView) steering.base.zoom = Math.min(steering.base.zoom, viewport.camera.scale);
    steering.takeControl(!savedScale || Boolean(hostOverrides.view));

    ui.patch({ gridOverride: state.annotations.grid ?? null });
    scriptSpeed.reset();
    scriptSpeed.apply(steering.poseAt(state.cameraGeneration), true);
    startPlayback(arrival.state, hostOverrides.playing !== undefined);
  }

  function steerIfActive(): void {
    if (steering.isActive) steering.steerTo(steering.cameraFor(steering.poseAt(state.cameraGeneration)));
  }

  let canvasSize = viewport.size;
  let wasUsedPartInView = false;

  /** Keeps the host's view, a scaled script's view or the used part of a saved view, when the canvas changes its size. */
  function onViewportMoved(): void {
    const isResized = !sameSize(canvasSize, viewport.size);
    canvasSize = viewport.size;
    const { cameraControl, hostOverrides } = ui.getState();
    if (isResized && cameraControl === 'holding' && hostOverrides.view) {
      steering.takeControl();
    } else if (isResized && state.annotations.canvas) {
      // The viewport may zoom again as part of the same resize, so the script waits until that is over.
      messages.attempt(Promise.resolve().then(steerIfActive));
    } else if (isResized && savedView && hostOverrides.restriction && (wasUsedPartInView || steering.isActive)) {
      // A turned phone still shows all of a figure's run. Where cells can be edited, the used part may be out of date.
      showPart(viewport, savedView.usedPart, savedView.scale);
      steering.base.zoom = viewport.camera.scale;
      steerIfActive();
    }
    wasUsedPartInView =
      savedView !== null && cornersOf(grow(savedView.usedPart, -1)).every((cell) => contains(viewport.visible, cell));
  }
  viewport.on('moved', onViewportMoved);

  return { applyChanges, onBoardOpened };
}
