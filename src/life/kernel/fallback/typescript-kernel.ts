import { countBits, lowestBit } from '../../bits.ts';
import { installProgram, type Kernel, type Kernels, type Program, type StepWindow } from '../kernel.ts';
import {
  EAST_CHANGES,
  HEAP,
  PENDING,
  POPULATION,
  TILE_HEADER,
  TILE_HEIGHT,
  TILE_PLANE,
  UNCOUNTED,
  VISIT_WORDS,
  VISITS,
  WEST_CHANGES,
  WINDOW,
  WINDOW_BYTES,
} from '../layout.ts';
import * as batches from '../shared/node-batches.ts';
import { indexNodes, joinQuads } from '../shared/node-index.ts';
import { wakeTiles } from '../shared/wake-tiles.ts';
import { runWindow } from './typescript-window.ts';

const QUARTER_WORDS = 32;
const WINDOW_WORDS = WINDOW_BYTES >> 2;

/** Unlike the operators, it takes any count, and leaves nothing from 32 on. */
const shifted = (word: number, count: number) =>
  count >= 32 || count <= -32 ? 0 : count >= 0 ? word << count : word >>> -count;

/** Fills a window with rows of a tile, which may reach into the tiles above and below, and four cells each side. */
function gather(words: Int32Array, into: number, tile: number, cells: number, firstRow: number, endRow: number): void {
  for (let row = firstRow; row < endRow; row++, into += 2) {
    const three = (tile >> 2) + 3 + 3 * (row >> 6);
    const at = cells + (row & (TILE_HEIGHT - 1)) * 2;
    const middle = (words[three + 1] >> 2) + at;
    words[into] = (words[middle] << 4) | (words[(words[three] >> 2) + at + 1] >>> 20);
    words[into + 1] = (words[middle] >>> 28) | (words[middle + 1] << 4) | (words[(words[three + 2] >> 2) + at] << 28);
  }
}

class TypeScriptKernel implements Kernel {
  words = new Int32Array(HEAP >> 2);
  private readonly planes: number;
  private readonly step?: StepWindow;

  constructor(program?: Program | null) {
    this.planes = program?.planes ?? 1;
    this.step = program?.inTypeScript(() => this.words);
  }

  readonly code: Kernel['code'] = {
    stepTile: (tile, phase, pairs, generations) => {
      const { words, planes } = this;
      const first = lowestBit(pairs) * 2;
      const end = (32 - Math.clz32(pairs)) * 2;
      for (let plane = 0; plane < planes; plane++) {
        const cells = (TILE_HEADER + (phase * planes + plane) * TILE_PLANE) >> 2;
        gather(words, (WINDOW >> 2) + plane * WINDOW_WORDS, tile, cells, first - generations, end + generations);
      }
      const result = runWindow(words, end - first + 2 * generations, generations, this.step);
      let changes = 0;
      let westChanges = 0;
      let eastChanges = 0;
      for (let plane = 0; plane < planes; plane++) {
        const target = (tile + TILE_HEADER + ((phase ^ 1) * planes + plane) * TILE_PLANE) >> 2;
        for (let row = first, from = result + plane * WINDOW_WORDS; row < end; row++, from += 2) {
          const left = (words[from] >>> 4) | (words[from + 1] << 28);
          const right = (words[from + 1] >>> 4) & 0xffffff;
          const leftDifference = left ^ words[target + row * 2];
          const rightDifference = right ^ words[target + row * 2 + 1];
          words[target + row * 2] = left;
          words[target + row * 2 + 1] = right;
          if (leftDifference | rightDifference) changes |= 1 << (row >> 1);
          if (leftDifference & 15) westChanges |= 1 << (row >> 1);
          if (rightDifference >>> 20) eastChanges |= 1 << (row >> 1);
        }
      }
      words[WEST_CHANGES >> 2] = westChanges;
      words[EAST_CHANGES >> 2] = eastChanges;
      return changes;
    },

    visitTiles: (count, phase, generations) => {
      const { words } = this;
      for (let at = VISITS >> 2; at < (VISITS >> 2) + count * VISIT_WORDS; at += VISIT_WORDS) {
        const header = words[at] >> 2;
        const changes = this.code.stepTile(words[at], phase, words[header + PENDING + phase], generations);
        words[header + PENDING + phase] = 0;
        if (changes !== 0) words[header + POPULATION + (phase ^ 1)] = UNCOUNTED;
        words[at + 1] = words[WEST_CHANGES >> 2];
        words[at + 2] = changes;
        words[at + 3] = words[EAST_CHANGES >> 2];
      }
    },

    stepQuarters: (nw, ne, sw, se, generations, target) => {
      const { words, planes } = this;
      for (let plane = 0, at = 0; plane < planes; plane++) {
        for (let row = 0, into = (WINDOW >> 2) + plane * WINDOW_WORDS; row < QUARTER_WORDS; row++, into += 2, at++) {
          words[into] = words[(nw >> 2) + at];
          words[into + 1] = words[(ne >> 2) + at];
          words[into + 64] = words[(sw >> 2) + at];
          words[into + 65] = words[(se >> 2) + at];
        }
      }
      const result = runWindow(words, 64, generations, this.step) + (16 - generations) * 2;
      for (let plane = 0, at = target >> 2; plane < planes; plane++) {
        for (let row = 0, from = result + plane * WINDOW_WORDS; row < QUARTER_WORDS; row++, from += 2)
          words[at++] = (words[from] >>> 16) | (words[from + 1] << 16);
      }
    },

    addRows: (from, to, rows, shift, width) => {
      const { words } = this;
      const inside = width === 64 ? -1 : 0xffffff;
      let added = 0;
      for (let i = 0; i < rows * 2; i += 2) {
        const low = words[(from >> 2) + i];
        const high = words[(from >> 2) + i + 1];
        const left = shifted(low, shift) | shifted(high, shift + 32);
        const right = (shifted(low, shift - 32) | shifted(high, shift)) & inside;
        words[(to >> 2) + i] |= left;
        words[(to >> 2) + i + 1] |= right;
        added |= left | right;
      }
      return added === 0 ? 0 : 1;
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

    wakeTiles: (first, end, phase) => wakeTiles(this.words, first, end, phase),
    joinQuads: (count, to) => joinQuads(this.words, count, to),
    indexNodes: (first, places) => indexNodes(this.words, first, places),
    pickUnknown: (from, end, to, result, step) => batches.pickUnknown(this.words, from, end, to, result, step),
    joinNines: (nodes, count, parts) => batches.joinNines(this.words, nodes, count, parts),
    joinFours: (parts, count) => batches.joinFours(this.words, parts, count),
    joinOnes: (parts, count) => batches.joinOnes(this.words, parts, count),
    takeMiddles: (nodes, count) => batches.takeMiddles(this.words, nodes, count),
    takeResults: (nodes, count, result) => batches.takeResults(this.words, nodes, count, result),
    keepResults: (nodes, count, from, result, step) =>
      batches.keepResults(this.words, nodes, count, from, result, step),
  };

  reserve(bytes: number): void {
    if (bytes <= this.words.byteLength) return;
    const larger = new Int32Array(Math.ceil(bytes / 4));
    larger.set(this.words);
    this.words = larger;
  }
}

export const TYPESCRIPT_KERNELS: Kernels = {
  name: 'typescript',
  create: (program) => installProgram(new TypeScriptKernel(program), program),
};
