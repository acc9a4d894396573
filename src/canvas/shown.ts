import type { Editor } from '../editor/editor.ts';

/** All that the canvas draws from. It only reads. */
export type Shown = Pick<
  Editor,
  'viewport' | 'frames' | 'focus' | 'pointers' | 'stamping' | 'settings' | 'ui' | 'live'
>;
