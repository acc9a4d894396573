// Compiles circuits to Wasm, with one vector instruction for each gate.
import { WINDOW_BYTES } from '../layout.ts';
import type { WasmBytes } from '../kernel.ts';
import { isOwnPlane, type Circuit, type Gate } from './circuit.ts';
import {
  constant,
  FIRST_LOCAL,
  get,
  loadRows,
  LOGIC,
  middleRows,
  moveEast,
  rowLoop,
  set,
  stepModule,
  storeRows,
  vector,
  writtenOnce,
} from './wasm-writer.ts';

/** Each gate has two locals: for this pair of rows, and for the pair above. */
const lower = (signal: number) => FIRST_LOCAL + signal * 2;
const upper = (signal: number) => lower(signal) + 1;

/** Circuits up to this size take three pairs of rows per loop, which saves moving carried signals between locals. */
const MAX_GATES_TO_UNROLL = 150;

/** The code that leaves a gate's value on the stack. Planes are read `offset` bytes after the loop's rows. */
function codeOf({ operation, a, b, c }: Gate, offset: number): number[] {
  switch (operation) {
    case 'zero':
    case 'one':
      return constant(() => (operation === 'one' ? 255 : 0));
    case 'plane':
      return loadRows(a * WINDOW_BYTES + offset);
    case 'west':
    case 'east':
      return [...get(lower(a)), ...moveEast(operation === 'west' ? 1 : -1)];
    case 'above':
      return get(upper(a));
    case 'level':
      return middleRows(upper(a), lower(a));
    case 'below':
      return get(lower(a));
    case 'not':
      return [...get(lower(a)), ...vector(0x4d)];
    case 'select':
      return [...get(lower(a)), ...get(lower(b)), ...get(lower(c)), ...vector(0x52)];
    default:
      return [...get(lower(a)), ...get(lower(b)), ...vector(LOGIC[operation])];
  }
}

function loopOf({ gates, outputs }: Circuit): number[] {
  const evaluate = (offset: number, onlyRows: boolean) =>
    gates.flatMap((gate, signal) => {
      if (onlyRows && !gate.isPerRow) return [];
      const value = isOwnPlane(gates, gate) ? codeOf(gates[gate.a], offset - 8) : codeOf(gate, offset);
      return [...value, ...set(lower(signal))];
    });
  const carried = new Set(
    gates.flatMap((gate) => (['above', 'level'].includes(gate.operation) && !isOwnPlane(gates, gate) ? gate.a : [])),
  );
  const moveDown = [...carried].flatMap((signal) => [...get(lower(signal)), ...set(upper(signal))]);
  const store = (offset: number) =>
    outputs.flatMap((signal, plane) => storeRows(plane * WINDOW_BYTES + offset, get(lower(signal))));
  const passAt = (offset: number) => [...evaluate(offset + 16, false), ...store(offset), ...moveDown];
  return rowLoop([...evaluate(0, true), ...moveDown], gates.length > MAX_GATES_TO_UNROLL ? 1 : 3, passAt);
}

/** With two circuits, the first steps even generations and the second odd ones. */
export const compiled = (circuits: readonly Circuit[]): (() => WasmBytes) =>
  writtenOnce(() => stepModule(circuits.map(loopOf), 2 * Math.max(...circuits.map(({ gates }) => gates.length))));
