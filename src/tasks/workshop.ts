import type { Resources } from '../life/engines/engine.ts';
import type { Job } from '../life/jobs.ts';
import type { Scene } from '../life/scene.ts';

/** What each group of tasks is given to work with. */
export interface Workshop {
  readonly resources: Resources;
  readonly inSlices: <T>(job: Job<T>) => Promise<T>;
  readonly sceneIn: (bytes: Uint8Array) => Scene;
  readonly progress: (share: number) => void;
}
