import { DRAWING } from './commands/drawing.ts';
import { PLAYING } from './commands/playing.ts';
import { RUNNING } from './commands/running.ts';
import { STAMPS_AND_SELECTIONS } from './commands/stamps-and-selections.ts';
import { VIEWING } from './commands/viewing.ts';
import type { StudioFeature } from './feature.ts';
import { JumpPanel } from './panels/JumpPanel.tsx';

/** The studio's own commands and screens. They are the first entry of its list of features, and are always loaded. */
export const studioShell: StudioFeature = {
  id: 'shell',
  commands: { ...PLAYING, ...STAMPS_AND_SELECTIONS, ...RUNNING, ...DRAWING, ...VIEWING },
  panels: { jump: { title: 'Jump ahead' } },
  contributions: {
    panels: { jump: JumpPanel },
  },
};
