// Compiles circuits to a Wasm module whose one export is a `StepWindow`. Each SIMD vector holds two rows of the window.
import type { Program, StepWindow } from '../kernel.ts';
import { PARITY, WINDOW_BYTES } from '../layout.ts';
import { isOwnPlane, type Circuit, type Gate } from './circuit.ts';

/** Encodes an unsigned integer as LEB128. */
function unsigned(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >> 7)];
}

const sized = (bytes: readonly number[]) => unsigned(bytes.length).concat(bytes);
const section = (id: number, bytes: readonly number[]) => [id].concat(sized(bytes));
const name = (text: string) => sized([...new TextEncoder().encode(text)]);

const I32 = 0x7f;
const V128 = 0x7b;
const FUNCTION = 0x60;
const NO_RESULT = 0x40;
const BLOCK = 0x02;
const LOOP = 0x03;
const IF = 0x04;
const ELSE = 0x05;
const END = 0x0b;
const BRANCH = 0x0c;
const BRANCH_IF = 0x0d;
const I32_LOAD = 0x28;
const I32_CONST = 0x41;
const I32_NOT_BELOW = 0x4f;
const I32_ADD = 0x6a;
const I32_AND = 0x71;
const get = (local: number) => [0x20, ...unsigned(local)];
const set = (local: number) => [0x21, ...unsigned(local)];
const vector = (code: number, ...immediates: number[]) => [0xfd, ...unsigned(code), ...immediates];
const sixteen = (byteAt: (place: number) => number) => Array.from({ length: 16 }, (_, place) => byteAt(place));

/**
 * The indexes of the function's parameters. After them each gate has two locals: for this pair of rows, and for the
 * pair above.
 */
const FROM = 0;
const TO = 1;
const GENERATION = 2;
const FIRST_LOCAL = 3;
const lower = (signal: number) => FIRST_LOCAL + signal * 2;
const upper = (signal: number) => lower(signal) + 1;

/** Circuits up to this size take three pairs of rows per loop, which saves moving carried signals between locals. */
const MAX_GATES_TO_UNROLL = 150;

/** The SIMD opcodes of the logic gates. */
const LOGIC = { and: 0x4e, andNot: 0x4f, or: 0x50, xor: 0x51 };

/** The code that leaves a gate's value on the stack. Planes are read `offset` bytes after `FROM`. */
function codeOf({ operation, a, b, c }: Gate, offset: number): number[] {
  switch (operation) {
    case 'zero':
    case 'one':
      return vector(0x0c, ...sixteen(() => (operation === 'one' ? 255 : 0)));
    case 'plane':
      return [...get(FROM), ...vector(0x00, 4, ...unsigned(a * WINDOW_BYTES + offset))];
    case 'west':
    case 'east':
      return [...get(lower(a)), I32_CONST, 1, ...vector(operation === 'west' ? 0xcb : 0xcd)];
    case 'above':
      return get(upper(a));
    case 'level':
      return [...get(upper(a)), ...get(lower(a)), ...vector(0x0d, ...sixteen((place) => place + 8))];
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
    outputs.flatMap((signal, plane) => [
      ...get(FROM),
      ...get(lower(signal)),
      ...vector(0x0b, 4, ...unsigned(plane * WINDOW_BYTES + offset)),
    ]);
  const after = (bytes: number) => [...get(FROM), I32_CONST, bytes, I32_ADD];
  const leaveAt = (offset: number) => [...after(offset), ...get(TO), I32_NOT_BELOW, BRANCH_IF, 1];
  const offsets = gates.length > MAX_GATES_TO_UNROLL ? [0] : [0, 16, 32];
  const passes = offsets.map((at) => [...leaveAt(at), ...evaluate(at + 16, false), ...store(at), ...moveDown]);
  return [
    [[BLOCK, NO_RESULT], evaluate(0, true), moveDown],
    [[LOOP, NO_RESULT], ...passes, after(16 * offsets.length), set(FROM), [BRANCH, 0, END]],
    [[END]],
  ].flat(2);
}

function emit(circuits: readonly Circuit[]): Uint8Array<ArrayBuffer> {
  const [even, odd] = circuits.map(loopOf);
  const isOdd = [I32_CONST, PARITY, I32_LOAD, 2, 0, ...get(GENERATION), I32_ADD, I32_CONST, 1, I32_AND];
  const code = odd ? [...isOdd, IF, NO_RESULT, ...odd, ELSE, ...even, END] : even;
  const locals = 2 * Math.max(...circuits.map(({ gates }) => gates.length));
  return Uint8Array.from(
    [
      [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      // One type, the memory as an import, one function, its export and its code.
      section(1, [1, FUNCTION, 3, I32, I32, I32, 0]),
      section(2, [1, ...name('env'), ...name('memory'), 2, 0, 0]),
      section(3, [1, 0]),
      section(7, [1, ...name('step'), 0, 0]),
      section(10, [1, ...sized([1, ...unsigned(locals), V128, ...code, END])]),
    ].flat(),
  );
}

/**
 * With two circuits, the first steps even generations and the second odd ones. The module is compiled when first
 * needed.
 */
export function compiled(circuits: readonly Circuit[]): Program['inWasm'] {
  let module: WebAssembly.Module | undefined;
  return (memory) => {
    module ??= new WebAssembly.Module(emit(circuits));
    return new WebAssembly.Instance(module, { env: { memory } }).exports.step as StepWindow;
  };
}
