import { bitRange, countBits } from '../../bits.ts';
import type { Kernel, Kernels, Program, StepWindow } from '../kernel.ts';
import { HEAP, PLANES, WINDOW, WINDOW_WORDS } from '../layout.ts';
import * as batches from '../shared/node-batches.ts';
import { indexNodes, joinParts, joinQuads } from '../shared/node-index.ts';
import { listAwakeGroups, runRounds } from '../shared/tile-rounds.ts';
import { TYPESCRIPT_QUADS as QUADS } from './typescript-quads.ts';
import { stepTile } from './typescript-tile.ts';
import { runWindow } from './typescript-window.ts';

const QUARTER_WORDS = 32;

/** Shifts left by `count`, or right if that is negative. Unlike the operators, it gives 0 for a shift of 32 or more. */
function shifted(word: number, count: number): number {
  if (count >= 32 || count <= -32) return 0;
  return count >= 0 ? word << count : word >>> -count;
}

/** The kernel for where Wasm is blocked. `KernelCode` in ../kernel.ts says what each function does. */
class TypeScriptKernel implements Kernel, TileStepper {
  words = new Int32Array(HEAP >> 2);
  private readonly step: StepWindow;

  constructor(program?: Program) {
    this.step = program?.inTypeScript(() => this.words) ?? (() => {});
  }

  readonly code: Kernel['code'] = {
    runRounds: () => runRounds(this.words, this),
    listAwakeGroups: (most) => listAwakeGroups(this.words, most),

    stepQuarters: (nw, ne, sw, se, generations, target) => {
      const { words } = this;
      const planes = words[PLANES >> 2];
      for (let plane = 0, at = 0; plane < planes; plane++) {
        for (let row = 0, into = (WINDOW >> 2) + plane * WINDOW_WORDS; row < QUARTER_WORDS; row++, into += 2, at++) {
          words[into] = words[(nw >> 2) + at];
          words[into + 1] = words[(ne >> 2) + at];
          words[into + 64] = words[(sw >> 2) + at];
          words[into + 65] = words[(se >> 2) + at];
        }
      }
      runWindow(words, 64, generations, this.step);
      const result = (WINDOW >> 2) + (16 - generations) * 2;
      for (let plane = 0, at = target >> 2; plane < planes; plane++) {
        for (let row = 0, from = result + plane * WINDOW_WORDS; row < QUARTER_WORDS; row++, from += 2)
          words[at++] = (words[from] >>> 16) | (words[from + 1] << 16);
      }
    },

    addRows: (from, to, rows, shift, left, right) => {
      const { words } = this;
      const lowMask = bitRange(left, right);
      const highMask = bitRange(left - 32, right - 32);
      let added = 0;
      for (let i = 0; i < rows * 2; i += 2) {
        const low = words[(from >> 2) + i];
        const high = words[(from >> 2) + i + 1];
        const movedLow = (shifted(low, shift) | shifted(high, shift + 32)) & lowMask;
        const movedHigh = (shifted(low, shift - 32) | shifted(high, shift)) & highMask;
        words[(to >> 2) + i] |= movedLow;
        words[(to >> 2) + i + 1] |= movedHigh;
        added |= movedLow | movedHigh;
      }
      return added === 0 ? 0 : 1;
    },

    clipRows: (from, rows, left, right) => {
      const lowMask = bitRange(left, right);
      const highMask = bitRange(left - 32, right - 32);
      for (let at = from >> 2; at < (from >> 2) + rows * 2; at += 2) {
        this.words[at] &= lowMask;
        this.words[at + 1] &= highMask;
      }
    },

    hashQuarter: (quarter, bytes) => {
      let hash = 0;
      for (let row = 0; row < bytes >> 2; row++) {
        hash = Math.imul(hash ^ this.words[(quarter >> 2) + row], 0x9e3779b1);
        hash ^= hash >>> 15;
      }
      return hash;
    },

    sameQuarter: (a, b, bytes) => {
      for (let row = 0; row < bytes >> 2; row++)
        if (this.words[(a >> 2) + row] !== this.words[(b >> 2) + row]) return 0;
      return 1;
    },

    countCells: (from, bytes) => {
      let count = 0;
      for (let at = from >> 2; at < (from + bytes) >> 2; at++) count += countBits(this.words[at]);
      return count;
    },

    joinQuads: (from, count, to) => joinQuads(this.words, QUADS, from, count, to),
    joinParts: () => joinParts(this.words, QUADS),
    indexNodes: (first, places) => indexNodes(this.words, QUADS, first, places),
    pickUnknown: (from, end, to, result, key) => batches.pickUnknown(this.words, from, end, to, result, key),
    listNines: (nodes, count, parts) => batches.listNines(this.words, QUADS, nodes, count, parts),
    listFours: (parts, count) => batches.listFours(this.words, parts, count),
    listMiddles: (nodes, count) => batches.listMiddles(this.words, QUADS, nodes, count),
    takeResults: (nodes, count, result) => batches.takeResults(this.words, nodes, count, result),
    keepResults: (nodes, count, from, result, key) => batches.keepResults(this.words, nodes, count, from, result, key),
  };

  /** This kernel has no helper threads, so its scratch is always at address 0. */
  stepTile(tile: number, phase: number, pairs: number, generations: number): void {
    stepTile(this.words, tile, phase, pairs, generations, this.step);
  }

  reserve(bytes: number): void {
    if (bytes <= this.words.byteLength) return;
    const larger = new Int32Array(Math.ceil(bytes / 4));
    larger.set(this.words);
    this.words = larger;
  }
}

export const TYPESCRIPT_KERNELS: Kernels = {
  name: 'typescript',
  create: (program) => new TypeScriptKernel(program),
};
