import type { LoadScripts } from '../../platform/workers/inline-worker.ts';
import type { TaskSet } from '../../tasks/task.ts';
import type { StudioFeature } from '../../ui/feature.ts';
import { studioShell } from '../../ui/studio-shell.ts';
import type { LifeFeature } from '../types.ts';

/** The code that a feature runs in workers. Both fields are keyed by the path of a `tasks.ts`. */
export interface FeatureTasks {
  /** For running them on the page, where no worker starts. */
  readonly modules: Readonly<Record<string, () => Promise<TaskSet>>>;
  readonly scripts: Readonly<Record<string, LoadScripts>>;
}

/** What a `LifeFeature` holds. Hosts see none of it, so it can change freely. */
export interface FeatureParts extends Partial<FeatureTasks> {
  readonly manifests: readonly StudioFeature[];
  /** The features that come with this one, since it does not work without them. */
  readonly needs?: readonly LifeFeature[];
}

export const lifeFeature = (parts: FeatureParts) => parts as unknown as LifeFeature;

function withNeeded(feature: LifeFeature): FeatureParts[] {
  const parts = feature as unknown as FeatureParts | undefined;
  if (!parts?.manifests) throw new TypeError('features takes a list of exports of "lifecanvas/features".');
  return [...(parts.needs ?? []).flatMap(withNeeded), parts];
}

/** Joins features and all that they need, each once. */
export function joinFeatures(features: readonly LifeFeature[]): FeatureTasks & { manifests: StudioFeature[] } {
  const all = features.flatMap(withNeeded);
  return {
    // The shell's commands come first, as they do on the site.
    manifests: [...new Set([studioShell, ...all.flatMap(({ manifests }) => manifests)])],
    modules: Object.fromEntries(all.flatMap(({ modules = {} }) => Object.entries(modules))),
    scripts: Object.fromEntries(all.flatMap(({ scripts = {} }) => Object.entries(scripts))),
  };
}
