// The state of the Annotate tool.
import { createStore, type StoreApi } from 'zustand/vanilla';

export interface AnnotateToolState {
  /** The kind of mark that a press on an empty spot adds. */
  readonly kind: 'label' | 'arrow' | 'box';
  /** The index of the chosen mark among the board's marks. */
  readonly chosen: number | null;
  /** A counter that goes up whenever the chosen label's text field should take the focus. */
  readonly textEditRequests: number;
}

/** The store holds null while another tool is in use. */
export type AnnotateToolStore = StoreApi<AnnotateToolState | null>;

export const createAnnotateToolStore = (): AnnotateToolStore => createStore<AnnotateToolState | null>(() => null);
