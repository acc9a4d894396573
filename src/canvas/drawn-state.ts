import type { Editor } from '../editor/editor.ts';
import type { Player } from '../editor/player.ts';

/** All that the canvas draws from. A figure has no stamps. */
export type DrawnState = Pick<
  Player,
  'viewport' | 'frames' | 'focus' | 'pointers' | 'settings' | 'ui' | 'live' | 'screenHooks' | 'features'
> &
  Partial<Pick<Editor, 'stamping'>>;
