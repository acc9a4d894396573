import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Point } from '../../life/geometry/geometry.ts';
import type { Status } from '../../simulation/protocol.ts';

/**
 * The state that changes with every tick or pointer move. Components write it straight to the DOM, without rendering.
 */
export interface LiveState extends Omit<Status, 'canUndo' | 'canRedo' | 'revision' | 'looped'> {
  /** The last generation of a run that loops or stops, whether or not it has been reached. Otherwise 0. */
  readonly end: bigint;
  /** Generations a second, as measured. */
  readonly rate: number;
  /** The running task's progress, from 0 to 1. Null if it is unknown. */
  readonly progress: number | null;
  /** The camera's CSS pixels a cell. */
  readonly scale: number;
  /** The cell under the pointer or the keyboard cursor. */
  readonly focus: Point | null;
  /** The text for screen readers' live region. */
  readonly announcement: string;
  /** The id of the last toast that has faded. It is in this store so that a toast's fading causes no React render. */
  readonly fadedToast: number;
}

const INITIAL_LIVE: LiveState = {
  generation: 0n,
  population: 0n,
  box: null,
  first: 0n,
  last: 0n,
  start: 0n,
  end: 0n,
  settled: null,
  charting: false,
  rate: 0,
  progress: null,
  scale: 12,
  focus: null,
  announcement: '',
  fadedToast: 0,
};

export type LiveStore = StoreApi<LiveState>;

export const createLiveStore = (): LiveStore => createStore(() => INITIAL_LIVE);
