// Applies the speed and the step size that annotations ask for.
import type { InitialOptions } from '../../../editor/state/initial-options.ts';
import { MAX_SPEED } from '../../../editor/state/settings.ts';
import { MAX_STEP_POWER, type UiState, type UiStore } from '../../../editor/state/ui-state.ts';
import { clamp } from '../../../life/bits.ts';
import type { CameraScriptState } from './script-state.ts';
import type { FullPose } from './waypoints.ts';

type SpeedFields = Pick<UiState, 'speedOverride' | 'stepPower'>;

const UNSCRIPTED: SpeedFields = { speedOverride: null, stepPower: 0 };

export function createScriptSpeed(ui: UiStore, initialOptions: InitialOptions, state: CameraScriptState) {
  /** What the script last asked for. If the UI state has another value, the person has chosen that value. */
  let lastWanted = UNSCRIPTED;

  function fieldsFor({ speed, step }: FullPose): SpeedFields {
    const { annotations } = state;
    const hasSpeed = [annotations, ...(annotations.waypoints ?? [])].some((pose) => pose.speed !== undefined);
    // A speed that the host gave comes before the script's.
    const setsSpeed = hasSpeed && initialOptions.speed === undefined;
    return {
      speedOverride: setsSpeed ? clamp(Math.round(speed), 1, MAX_SPEED - 1) : null,
      stepPower: Math.min(Math.log2(Math.round(step)), MAX_STEP_POWER),
    };
  }

  return {
    /**
     * Sets the speed and the step size of a pose, unless the last call asked for the same. A value that the person has
     * chosen since is replaced only with `overridesPerson`.
     */
    apply(pose: FullPose, overridesPerson = false): void {
      const { speedOverride, stepPower } = ui.getState();
      const wanted = fieldsFor(pose);
      if (wanted.speedOverride === lastWanted.speedOverride && wanted.stepPower === lastWanted.stepPower) return;
      const maySetSpeed = overridesPerson || speedOverride === lastWanted.speedOverride;
      const maySetStep = overridesPerson || stepPower === lastWanted.stepPower;
      ui.patch({
        ...(maySetSpeed && { speedOverride: wanted.speedOverride }),
        ...(maySetStep && { stepPower: wanted.stepPower }),
      });
      lastWanted = wanted;
    },

    /** Forgets what the script of the previous board asked for. */
    reset(): void {
      lastWanted = UNSCRIPTED;
    },
  };
}

export type ScriptSpeed = ReturnType<typeof createScriptSpeed>;
