import type { Services } from '../editor/services/services.ts';
import { browserServices } from '../platform/services.ts';
import { connectTo } from '../platform/workers/ports.ts';
import { FEATURE_TASKS } from '../worker/feature-tasks.ts';

const createWorker = () =>
  import.meta.env.DEV ? new Worker('/src/worker/worker-entry.ts', { type: 'module' }) : lifecanvasWorker();

export const siteServices = (storageKey?: string): Services => ({
  ...browserServices((role) => connectTo({ role, createWorker, featureTasks: FEATURE_TASKS }), storageKey),
  ownsPage: true,
  loadFeatureStyles: async () => (await import('./feature-styles.ts')).applyFeatureStyles(),
});
