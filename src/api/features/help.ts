import { help as manifest } from '../../features/help/manifest.ts';
import { lifeFeature } from './life-feature.ts';

/** The help dialog. */
export const help = /* @__PURE__ */ lifeFeature({
  manifests: [manifest],
});
