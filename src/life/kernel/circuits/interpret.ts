// Runs circuits in TypeScript, for where Wasm is blocked.
import type { StepWindow } from '../kernel.ts';
import { PARITY, WINDOW_WORDS } from '../layout.ts';
import { ONE, type Circuit } from './circuit.ts';

const ROW_OFFSETS: Readonly<Record<string, number | undefined>> = { above: 0, level: 2, below: 4 };

/**
 * Evaluates one gate at a time over all the rows, so that choosing its operation costs next to nothing. Each gate has a
 * window of its own in `values`. A gate that only selects another row is its input's window at an offset.
 */
function interpreterOf({ gates, outputs }: Circuit): (words: Int32Array, from: number, count: number) => void {
  const values = new Int32Array(gates.length * WINDOW_WORDS).fill(-1, ONE * WINDOW_WORDS, (ONE + 1) * WINDOW_WORDS);
  const places = gates.map(({ operation, a }, signal) => {
    const offset = ROW_OFFSETS[operation];
    return offset === undefined ? signal * WINDOW_WORDS : a * WINDOW_WORDS + offset;
  });
  const steps = gates.map(({ operation, a, b, c, isPerRow }, signal) => ({
    operation,
    start: places[signal],
    extraWords: isPerRow ? 4 : 0,
    // `a`, `b` and `c` are the distances from a word of the result to the same word of each input.
    a: (operation === 'plane' ? a * WINDOW_WORDS : places[a]) - places[signal],
    b: places[b] - places[signal],
    c: places[c] - places[signal],
  }));
  return (words, from, count) => {
    for (const { operation, start, extraWords, a, b, c } of steps) {
      const end = start + count + extraWords;
      switch (operation) {
        case 'plane':
          for (let i = start; i < end; i++) values[i] = words[from + i + a];
          break;
        case 'west':
          for (let i = start; i < end; i += 2) {
            values[i] = values[i + a] << 1;
            values[i + 1] = (values[i + a + 1] << 1) | (values[i + a] >>> 31);
          }
          break;
        case 'east':
          for (let i = start; i < end; i += 2) {
            values[i] = (values[i + a] >>> 1) | (values[i + a + 1] << 31);
            values[i + 1] = values[i + a + 1] >>> 1;
          }
          break;
        case 'not':
          for (let i = start; i < end; i++) values[i] = ~values[i + a];
          break;
        case 'and':
          for (let i = start; i < end; i++) values[i] = values[i + a] & values[i + b];
          break;
        case 'andNot':
          for (let i = start; i < end; i++) values[i] = values[i + a] & ~values[i + b];
          break;
        case 'or':
          for (let i = start; i < end; i++) values[i] = values[i + a] | values[i + b];
          break;
        case 'xor':
          for (let i = start; i < end; i++) values[i] = values[i + a] ^ values[i + b];
          break;
        case 'select':
          for (let i = start; i < end; i++)
            values[i] = values[i + b] ^ ((values[i + a] ^ values[i + b]) & values[i + c]);
          break;
        default:
      }
    }
    for (let plane = 0; plane < outputs.length; plane++) {
      const source = places[outputs[plane]];
      const target = from + plane * WINDOW_WORDS;
      for (let i = 0; i < count; i++) words[target + i] = values[source + i];
    }
  };
}

/** With two circuits, the first steps even generations and the second odd ones. */
export function interpret(circuits: readonly Circuit[], memory: () => Int32Array): StepWindow {
  const interpreters = circuits.map(interpreterOf);
  return (from, to, generation) => {
    const words = memory();
    interpreters[(words[PARITY >> 2] + generation) % interpreters.length](words, from >> 2, (to - from) >> 2);
  };
}
