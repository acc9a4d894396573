import { lowestBit } from '../../bits.ts';
import { planeBitsOf, planesFor } from '../../pattern/pattern.ts';
import type { TableRule } from '../../rules/rule.ts';
import { DiagramWalker } from '../diagram-walker.ts';
import type { StepWindow } from '../kernel.ts';
import { WINDOW, WINDOW_WORDS } from '../layout.ts';

/**
 * Spare bytes before and after the cells. A cell at the end of a row reads the far end of the next row, which is
 * harmless because results at the window's edges are never used.
 */
const PADDING = 1;

/**
 * Steps a window cell by cell, for a table too large to be a circuit. The states are kept as bytes from one generation
 * to the next, without moving up as the window's rows do. Only cells next to one that has just changed are stepped.
 */
export function walkWindow(rule: TableRule, memory: () => Int32Array): StepWindow {
  const planes = planesFor(rule.states);
  const walker = new DiagramWalker(rule, 64);
  const cells = new Uint8Array(WINDOW_WORDS * 32 + 2 * PADDING);
  /** A bit for each cell that has just changed, laid out as in a window. */
  const changed = new Int32Array(WINDOW_WORDS);
  /** Each entry has a changing cell's index, with its next state in the lowest byte. */
  const changes = new Int32Array(WINDOW_WORDS * 32);

  function unpack(words: Int32Array, first: number, end: number): void {
    cells.fill(0);
    changed.fill(0);
    for (let at = first; at < end; at++) {
      changed[at] = words[(WINDOW >> 2) + at];
      for (let plane = 0; plane < planes; plane++) {
        const weight = plane === 0 ? 1 : 1 << (plane - 1);
        for (let word = words[(WINDOW >> 2) + plane * WINDOW_WORDS + at]; word !== 0; word &= word - 1)
          cells[PADDING + at * 32 + lowestBit(word)] += weight;
      }
    }
  }

  function listChanges(first: number, end: number): number {
    let count = 0;
    for (let at = first; at < end; at++) {
      const column = changed[at - 2] | changed[at] | changed[at + 2];
      const other = changed[(at ^ 1) - 2] | changed[at ^ 1] | changed[(at ^ 1) + 2];
      const near = column | (column << 1) | (column >>> 1) | (at & 1 ? other >>> 31 : other << 31);
      for (let word = near; word !== 0; word &= word - 1) {
        const place = at * 32 + lowestBit(word);
        const next = walker.nextState(cells, PADDING + place);
        if (next !== cells[PADDING + place]) changes[count++] = (place << 8) | next;
      }
    }
    return count;
  }

  return (from, to, generation) => {
    const words = memory();
    const first = (from - WINDOW) >> 2;
    const end = (to - WINDOW) >> 2;
    if (generation === 0) unpack(words, first, end + 4);
    // How far the window's rows will have moved up, in words.
    const moved = 2 * (generation + 1);
    const count = listChanges(first + moved, end + moved);
    for (let plane = 0, at = from >> 2; plane < planes; plane++, at += WINDOW_WORDS)
      words.copyWithin(at, at + 2, at + 2 + end - first);
    changed.fill(0);
    for (let i = 0; i < count; i++) {
      const place = changes[i] >> 8;
      const state = changes[i] & 255;
      let flips = planeBitsOf(state) ^ planeBitsOf(cells[PADDING + place]);
      for (let at = (WINDOW >> 2) + (place >> 5) - moved; flips !== 0; flips >>= 1, at += WINDOW_WORDS)
        words[at] ^= (flips & 1) << place;
      cells[PADDING + place] = state;
      changed[place >> 5] |= 1 << place;
    }
  };
}
