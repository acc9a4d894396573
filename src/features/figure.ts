import { figureShell } from '../ui/commands/playing.ts';
import type { PlayerFeature } from '../ui/feature.ts';
import { annotationViewer } from './annotations/viewer-manifest.ts';
import { ruleLookup } from './rules/lookup-manifest.ts';
import { cellDescriptions } from './why/descriptions-manifest.ts';

/** A figure's features. Nothing here may bring the studio's code with it. */
export const FIGURE_FEATURES: readonly PlayerFeature[] = [figureShell, annotationViewer, ruleLookup, cellDescriptions];
