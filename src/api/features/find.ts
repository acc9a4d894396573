import { find as manifest } from '../../features/find/manifest.ts';
import { lifeFeature } from './life-feature.ts';

/** Find anything. */
export const find = /* @__PURE__ */ lifeFeature({
  manifests: [manifest],
});
