// What a person has chosen in the panel. It outlasts the panel, so that they can try the result and come back.
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { ConstructionMethod } from '../../../analysis/construct/construct.ts';
import type { DrawingDots } from '../worker/drawing-dots.ts';
import type { DrawingScale } from './dots.ts';
import type { Pixels } from './tracing.ts';

export type Source = 'word' | 'photo' | 'drawing';
export type Delivery = 'stamp' | ConstructionMethod | 'noise';

export interface Photo {
  readonly name: string;
  /** The photo at one pixel for each dot. */
  readonly sample: (longerSideDots: number) => Pixels;
  readonly width: number;
  readonly height: number;
}

export interface Draft {
  readonly source: Source;
  readonly delivery: Delivery;
  readonly seconds: number;
  readonly word: string;
  /** Null until the person chooses a size, as is `photoSideDots`. One that suits the delivery is used until then. */
  readonly capitalDots: number | null;
  readonly photo: Photo | null;
  readonly photoSideDots: number | null;
  /** In percent. */
  readonly threshold: number;
  readonly invert: boolean;
  readonly shading: boolean;
  readonly drawingScale: DrawingScale;
  /** The dots of the board or the selection. Null if it has no live cells, and undefined until it has been read. */
  readonly drawing?: DrawingDots | null;
}

export const SECONDS = { min: 5, max: 60 };
export const UNTUNED_PHOTO = { photoSideDots: null, threshold: 50, invert: false, shading: true };

export type DraftStore = StoreApi<Draft>;

export const createDraftStore = (): DraftStore =>
  createStore<Draft>(() => ({
    source: 'word',
    delivery: 'gliders',
    seconds: 15,
    word: '',
    capitalDots: null,
    photo: null,
    ...UNTUNED_PHOTO,
    drawingScale: 1,
  }));
