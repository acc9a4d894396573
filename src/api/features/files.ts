import { files as manifest } from '../../features/files/manifest.ts';
import { lifeFeature } from './life-feature.ts';
import { rules } from './rules.ts';

/** Opening, pasting and dropping patterns, the list of boards, and backups. */
export const files = /* @__PURE__ */ lifeFeature({
  manifests: [manifest],
  needs: [rules],
});
