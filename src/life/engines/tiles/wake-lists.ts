import type { Kernel } from '../../kernel/kernel.ts';
import {
  AWAKE_GROUPS,
  FRONTIER,
  GROUP_CAPACITY,
  GROUP_SHIFT,
  GROUP_SLOTS,
  GROUPS,
  GROUPS_DONE,
  HEAP,
  HELPER_SCRATCH,
  NEXT_FRONTIER,
  PHASE,
  ROUND_VISITS,
  SLOT_SHIFT,
  THREADS,
  WAKE_LIST_WORDS,
  WAKE_LISTS,
} from '../../kernel/layout.ts';
import { scratchOf } from '../../kernel/shared/tile-rounds.ts';
import { awakeIn, wakeListOf, wakeTile } from '../../kernel/shared/wake-lists.ts';
import { allocating } from '../memory.ts';

const ALL_ROWS = -1;
/** Two cache lines, since processors fetch them in pairs. What different threads write starts this far apart. */
const LINE_WORDS = 32;

const inWholeLines = (words: number) => Math.ceil(words / LINE_WORDS) * LINE_WORDS;
const scratchWordsFor = (threads: number) => Math.max(0, threads - 1) * (HEAP >> 2);
const groupOf = (address: number) => address >> (SLOT_SHIFT + GROUP_SHIFT);

/** Keeps the part of a kernel's memory that lies after the tiles: each thread's wake lists, and the helpers' scratch. */
export class WakeLists {
  private tilesEnd = 0;

  constructor(private readonly kernel: Kernel) {}

  get threads(): number {
    return this.kernel.words[THREADS >> 2];
  }

  /** Marks all of a tile to be stepped from the current buffer. */
  wake(tile: number): void {
    const { words } = this.kernel;
    wakeTile(words, wakeListOf(words, 0, words[PHASE >> 2]), tile, ALL_ROWS);
  }

  isAwake(tile: number): boolean {
    const { words } = this.kernel;
    const place = (tile >> SLOT_SHIFT) & (GROUP_SLOTS - 1);
    return ((awakeIn(words, groupOf(tile), words[PHASE >> 2]) >>> place) & 1) === 1;
  }

  /** Empties the lists, and drops what a round that is under way has noted. */
  sleepAll(): void {
    const { words } = this.kernel;
    words.fill(0, wakeListOf(words, 0, 0), wakeListOf(words, this.threads, 0));
    words[GROUPS_DONE >> 2] = 0;
    for (let thread = 0; thread < this.threads; thread++) {
      words[(scratchOf(words, thread) + ROUND_VISITS) >> 2] = 0;
      words[(scratchOf(words, thread) + FRONTIER) >> 2] = 0;
    }
  }

  /** Empties the lists of the tiles whose changes have reached a tile that does not exist, and returns those. */
  takeFrontier(): number[] {
    const { words } = this.kernel;
    const tiles: number[] = [];
    for (let thread = 0; thread < this.threads; thread++) {
      const first = (scratchOf(words, thread) + FRONTIER) >> 2;
      for (let tile = words[first]; tile !== 0; tile = words[(tile >> 2) + NEXT_FRONTIER]) tiles.push(tile);
      words[first] = 0;
    }
    return tiles;
  }

  /** Makes rounds look at the tiles up to this one. */
  coverUpTo(lastTile: number): void {
    this.kernel.words[GROUPS >> 2] = groupOf(lastTile) + 1;
  }

  ensureThreads(threads: number): void {
    if (threads > this.threads) this.moveAfter(this.tilesEnd, threads);
  }

  /** Moves the lists behind the address at which the space for tiles now ends. */
  moveAfter(tilesEnd: number, threads = Math.max(1, this.threads)): void {
    const capacity = inWholeLines(groupOf(tilesEnd) + 1);
    const listWords = capacity * (1 + GROUP_SLOTS);
    const start = inWholeLines(tilesEnd >> 2);
    const awakeGroups = start + threads * 2 * listWords;
    const scratch = awakeGroups + capacity;
    const end = scratch + scratchWordsFor(threads);
    allocating(() => this.kernel.reserve(end << 2));

    const { words } = this.kernel;
    const old = words.slice(wakeListOf(words, 0, 0), wakeListOf(words, this.threads, 0));
    const oldScratch = words.subarray(words[HELPER_SCRATCH >> 2] >> 2).slice(0, scratchWordsFor(this.threads));
    const oldCapacity = words[GROUP_CAPACITY >> 2];
    const oldListWords = words[WAKE_LIST_WORDS >> 2];
    words.fill(0, start, end);
    words.set(oldScratch, scratch);
    for (let from = 0, to = start; from < old.length; from += oldListWords, to += listWords) {
      words.set(old.subarray(from, from + oldCapacity), to);
      words.set(old.subarray(from + oldCapacity, from + oldListWords), to + capacity);
    }
    words[GROUP_CAPACITY >> 2] = capacity;
    words[WAKE_LISTS >> 2] = start;
    words[WAKE_LIST_WORDS >> 2] = listWords;
    words[THREADS >> 2] = threads;
    words[AWAKE_GROUPS >> 2] = awakeGroups;
    words[HELPER_SCRATCH >> 2] = scratch << 2;
    this.tilesEnd = tilesEnd;
  }
}
