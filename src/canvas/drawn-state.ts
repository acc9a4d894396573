import type { Editor } from '../editor/editor.ts';
import type { Player } from '../editor/player.ts';

/** The parts of an instance that the canvas reads when it draws. A figure has no `stamping`. */
export type DrawnState = Pick<
  Player,
  'viewport' | 'frames' | 'focus' | 'pointers' | 'settings' | 'ui' | 'live' | 'screenHooks' | 'features'
> &
  Partial<Pick<Editor, 'stamping'>>;
