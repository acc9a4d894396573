import type { Mark } from '../../../life/annotations.ts';
import type { Measure } from './mark-layout.ts';

/** What the Annotate tool and the code that draws marks tell each other. */
export interface MarkView {
  /** The index of the chosen mark among the board's marks. That mark is drawn with handles. */
  chosen: number | null;
  /** The chosen mark as it is being dragged, or a new one as it is being drawn. */
  draft: Mark | null;
  /** Measures a label's text. This is an estimate until marks have been drawn with the canvas's font. */
  measureText: Measure;
}

export const createMarkView = (): MarkView => ({
  chosen: null,
  draft: null,
  measureText: (text, fontPx) => text.length * fontPx * 0.55,
});
