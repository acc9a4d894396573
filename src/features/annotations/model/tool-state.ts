// The state of the Annotate tool.
import { createStore, type StoreApi } from 'zustand/vanilla';

export interface AnnotateToolState {
  /** What a press on an empty place adds. */
  readonly kind: 'label' | 'arrow' | 'box';
  /** The place of the chosen mark among the board's marks. */
  readonly chosen: number | null;
  /** Grows whenever the chosen label's text is to be typed. */
  readonly textEditRequests: number;
}

/** Null while another tool is in use. */
export type AnnotateToolStore = StoreApi<AnnotateToolState | null>;

export const createAnnotateToolStore = (): AnnotateToolStore => createStore<AnnotateToolState | null>(() => null);
