// What a camera script does on every animation frame: it glides the camera, times pauses, tells the simulation where to
// loop and stop, and turns down a picture that the camera has moved away from.
import type { Playback } from '../../../editor/playback/playback.ts';
import { stepSizeOf } from '../../../editor/state/ui-state.ts';
import type { CameraScript } from '../../../editor/view/frames.ts';
import { visibleRect, type Camera } from '../../../life/geometry/camera.ts';
import { contains, cornersOf } from '../../../life/geometry/geometry.ts';
import type { ScriptSpeed } from './script-speed.ts';
import type { CameraScriptState } from './script-state.ts';
import type { ScriptSteering, SteeringDependencies } from './script-steering.ts';
import { nextHalt } from './waypoints.ts';

/** A moving camera asks for this much more than it shows on every side, so that it can glide between pictures. */
const MARGIN_PX = 96;
/** About as many samples as a large screen has pixels, which can be drawn within a frame. */
const MOST_CELLS_SAMPLED_SINGLY = 1_500_000;
/** One frame adds at most this much to a pause, so that a stalled page does not skip the pause. */
const LONGEST_FRAME_MS = 100;

interface FrameHookDependencies extends SteeringDependencies {
  playback: Pick<Playback, 'pause'>;
}

interface FrameHooks extends CameraScript {
  /** Starts afresh at the generation of a board that has just been opened. */
  restartAt(generation: number): void;
}

export function createFrameHooks(
  { board, viewport, playback, settings, ui, live }: FrameHookDependencies,
  state: CameraScriptState,
  steering: ScriptSteering,
  scriptSpeed: ScriptSpeed,
): FrameHooks {
  let lastFrameMs = 0;
  /** The time at which the camera began to glide from the shown generation towards the next. */
  let glideStartMs = 0;
  /** Whether the last picture reached the script's stop, so that the next animation frame must pause playback. */
  let hasReachedStop = false;
  /** The camera that the last picture did not cover. That picture is asked for again, with this camera. */
  let retryCamera: Camera | null = null;

  function showGeneration(generation: number): void {
    state.shownGeneration = generation;
    state.cameraGeneration = generation;
    state.pausedMs = 0;
    glideStartMs = lastFrameMs;
  }

  /** The generation that the camera has glided to by a time. Calm motion has no gliding. */
  function cameraGenerationAt(nowMs: number): number {
    const { annotations, shownGeneration } = state;
    const { speed, calm } = settings.getState();
    const ticksASecond = ui.getState().speedOverride ?? speed;
    const shareOfTick = calm ? 0 : Math.min(1, ((nowMs - glideStartMs) * ticksASecond) / 1000);
    const untilHalt = (nextHalt(annotations, shownGeneration) ?? Infinity) - shownGeneration;
    // The camera stays just short of a generation until that is shown, since a pause may begin there.
    return shownGeneration + shareOfTick * 0.999 * Math.min(untilHalt, Number(stepSizeOf(ui.getState())));
  }

  return {
    restartAt(generation) {
      showGeneration(generation);
      retryCamera = null;
      hasReachedStop = false;
    },

    moment: () => state.cameraGeneration,
    openingView: () => steering.base,
    resume: () => steering.resume(),

    moveCamera(nowMs, isRunning) {
      if (hasReachedStop && ui.getState().playing) playback.pause();
      hasReachedStop = false;
      const { isPausing } = steering.poseAt(state.shownGeneration);
      if (isRunning && isPausing) state.pausedMs += Math.min(nowMs - lastFrameMs, LONGEST_FRAME_MS);
      if (!isRunning || isPausing) glideStartMs = nowMs;
      lastFrameMs = nowMs;
      state.cameraGeneration = cameraGenerationAt(nowMs);
      if (!isRunning) return;

      scriptSpeed.apply(steering.poseAt(state.cameraGeneration));
      steering.updateFollowing(state.shownGeneration, state.pausedMs);
      if (steering.isActive && !retryCamera && !settings.getState().calm)
        steering.steerTo(steering.cameraFor(steering.poseAt(state.cameraGeneration)));
    },

    request() {
      const { annotations, shownGeneration } = state;
      const { isPausing } = steering.poseAt(shownGeneration);
      const until = isPausing ? shownGeneration : nextHalt(annotations, shownGeneration);
      const limits = {
        loop: annotations.loop === undefined ? undefined : BigInt(annotations.loop),
        until: until === undefined ? undefined : BigInt(until),
      };
      if (!steering.isActive) return limits;

      const camera = retryCamera ?? viewport.camera;
      const { width, height } = viewport.size;
      const marginCells = MARGIN_PX / camera.scale;
      const stage = { width: width + 2 * MARGIN_PX, height: height + 2 * MARGIN_PX };
      // A greeting's dots are a few cells apart, and would look uneven if several cells shared a sample.
      const cellsInView = (stage.width * stage.height) / camera.scale ** 2;
      const wantsEveryCell = annotations.greeting && camera.scale < 1 && cellsInView <= MOST_CELLS_SAMPLED_SINGLY;
      const scale = wantsEveryCell ? 1 : camera.scale;
      const enlargement = scale / camera.scale;
      return {
        ...limits,
        ...(retryCamera && { ticks: 0 }),
        camera: { ...camera, x: camera.x - marginCells, y: camera.y - marginCells, scale },
        stage: { width: stage.width * enlargement, height: stage.height * enlargement },
      };
    },

    acceptsPicture({ view, status }) {
      const generation = Number(status.generation);
      const isNew = generation !== state.shownGeneration;
      steering.updateFollowing(generation, isNew ? 0 : state.pausedMs);
      const mustMove = steering.isActive && (isNew || retryCamera !== null);
      const camera = mustMove ? steering.cameraFor(steering.poseAt(generation, 0)) : null;

      // A picture is turned down only once in a row, or a run that outpaces its pictures would show none.
      if (camera && !retryCamera) {
        const pictured = { ...view, width: view.columns * 2 ** view.shrink, height: view.rows * 2 ** view.shrink };
        const visible = visibleRect(camera, viewport.size, board.info.board);
        if (!cornersOf(visible).every((cell) => contains(pictured, cell))) {
          retryCamera = camera;
          return false;
        }
      }
      retryCamera = null;

      const { loop, stop } = state.annotations;
      if (isNew) {
        hasReachedStop = generation === stop && generation > state.shownGeneration && ui.getState().playing;
        showGeneration(generation);
      }
      if (camera) steering.steerTo(camera);
      // The timeline reaches to where the run will loop or stop.
      const end = loop ? status.start + BigInt(loop - 1) : BigInt(stop ?? 0);
      if (end !== live.getState().end) live.setState({ end });
      return true;
    },
  };
}
