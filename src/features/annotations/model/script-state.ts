// The state that the parts of a camera script share. camera-script.ts puts those parts together.
import type { Annotations } from '../../../life/annotations.ts';

export interface CameraScriptState {
  /** The effective annotations, which are the board's own with the host's props laid over them. */
  annotations: Annotations;
  /** The generation of the picture on screen. */
  shownGeneration: number;
  /** How long a waypoint's pause has kept the run at `shownGeneration`. */
  pausedMs: number;
  /** The generation that the camera is placed for. It lies between two while the camera glides to the next picture. */
  cameraGeneration: number;
}
