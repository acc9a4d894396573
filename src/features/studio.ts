import type { StudioFeature } from '../ui/feature.ts';
import { studioShell } from '../ui/studio-shell.ts';
import { annotationEditing } from './annotations/manifest.ts';
import { annotationViewer } from './annotations/viewer-manifest.ts';
import { boards } from './boards/manifest.ts';
import { construction } from './construction/manifest.ts';
import { copyByHand } from './copy/manifest.ts';
import { create } from './create/manifest.ts';
import { drawing } from './drawing/manifest.ts';
import { exporting } from './export/manifest.ts';
import { files } from './files/manifest.ts';
import { find } from './find/manifest.ts';
import { help } from './help/manifest.ts';
import { hunt } from './hunt/manifest.ts';
import { learn } from './learn/manifest.ts';
import { library } from './library/manifest.ts';
import { look } from './look/manifest.ts';
import { objects } from './objects/manifest.ts';
import { pace } from './pace/manifest.ts';
import { picking } from './picking/manifest.ts';
import { present } from './present/manifest.ts';
import { rewind } from './rewind/manifest.ts';
import { ruleLookup } from './rules/lookup-manifest.ts';
import { rules } from './rules/manifest.ts';
import { share } from './share/manifest.ts';
import { solve } from './solve/manifest.ts';
import { why } from './why/manifest.ts';

/** The studio's features. Their order is that of their buttons, their drawing on the canvas and their lines in Help. */
export const STUDIO_FEATURES: readonly StudioFeature[] = [
  studioShell,
  look,
  present,
  copyByHand,
  boards,
  drawing,
  construction,
  picking,
  rewind,
  pace,
  library,
  create,
  ruleLookup,
  rules,
  why,
  annotationViewer,
  annotationEditing,
  objects,
  files,
  share,
  exporting,
  learn,
  hunt,
  solve,
  find,
  help,
];
