import { ANNOTATING, MARKING } from './annotating.ts';
import { DRAWING } from './drawing.ts';
import { FILING } from './filing.ts';
import { HOLDING } from './holding.ts';
import { CURSOR } from './playing.ts';
import { RUNNING } from './running.ts';
import { VIEWING } from './viewing.ts';

/**
 * The commands that have a key, or a button on the first screen. The rest load on demand, from `more.ts`. The order
 * matters, since the first that is available takes a key.
 */
export const COMMANDS = {
  ...CURSOR,
  ...HOLDING,
  ...MARKING,
  ...RUNNING,
  ...DRAWING,
  ...ANNOTATING,
  ...VIEWING,
  ...FILING,
};

export type CommandName = keyof typeof COMMANDS;
