// Writes the bytes of a Wasm module whose one export is a `StepWindow`. Each SIMD vector holds two rows of the window.
import { PARITY } from '../layout.ts';
import type { WasmBytes } from '../kernel.ts';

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
const I32_SUBTRACT = 0x6b;
const I32_AND = 0x71;

/** The indexes of the function's parameters. Its vectors come after them. */
const FROM = 0;
const TO = 1;
const GENERATION = 2;
export const FIRST_LOCAL = 3;

/** The SIMD opcodes of the logic gates. */
export const LOGIC = { and: 0x4e, andNot: 0x4f, or: 0x50, xor: 0x51 };

export const get = (local: number) => [0x20, ...unsigned(local)];
export const set = (local: number) => [0x21, ...unsigned(local)];
export const vector = (code: number, ...immediates: number[]) => [0xfd, ...unsigned(code), ...immediates];
const sixteen = (byteAt: (place: number) => number) => Array.from({ length: 16 }, (_, place) => byteAt(place));
export const constant = (byteAt: (place: number) => number) => vector(0x0c, ...sixteen(byteAt));

/** Moves the rows on the stack by so many cells: to the east, which is to higher bits, or if negative to the west. */
export const moveEast = (cells: number) => [I32_CONST, Math.abs(cells), ...vector(cells > 0 ? 0xcb : 0xcd)];
/** The two rows in the middle of four. */
export const middleRows = (upper: number, lower: number) => [
  ...get(upper),
  ...get(lower),
  ...vector(0x0d, ...sixteen((place) => place + 8)),
];

/** These two read and write the rows `offset` bytes after those that the loop is at. */
export const loadRows = (offset: number) => [...get(FROM), ...vector(0x00, 4, ...unsigned(offset))];
export const storeRows = (offset: number, value: number[]) => [
  ...get(FROM),
  ...value,
  ...vector(0x0b, 4, ...unsigned(offset)),
];

/** A loop over the window's pairs of rows. `passAt` gives the code for one pair, and is repeated `unrolled` times. */
export function rowLoop(start: number[], unrolled: number, passAt: (offset: number) => number[]): number[] {
  const after = (bytes: number) => [...get(FROM), I32_CONST, bytes, I32_ADD];
  const leaveAt = (offset: number) => [...after(offset), ...get(TO), I32_NOT_BELOW, BRANCH_IF, 1];
  const passes = Array.from({ length: unrolled }, (_, pass) => [...passAt(pass * 16), ...leaveAt(pass * 16 + 16)]);
  return [
    [[BLOCK, NO_RESULT], get(FROM), get(TO), [I32_NOT_BELOW, BRANCH_IF, 0], start],
    [[LOOP, NO_RESULT], ...passes, after(16 * unrolled), set(FROM), [BRANCH, 0, END]],
    [[END]],
  ].flat(2);
}

/** A loop that runs its body so many times, from 1 to 63. It counts in the parameter for the generation. */
export function repeated(times: number, body: number[]): number[] {
  const countDown = [...get(GENERATION), I32_CONST, 1, I32_SUBTRACT, ...set(GENERATION), ...get(GENERATION)];
  return [I32_CONST, times, ...set(GENERATION), LOOP, NO_RESULT, ...body, ...countDown, BRANCH_IF, 0, END];
}

/** With two loops, the first steps even generations and the second odd ones. */
export function stepModule([even, odd]: readonly number[][], vectors: number): WasmBytes {
  const isOdd = [I32_CONST, PARITY, I32_LOAD, 2, 0, ...get(GENERATION), I32_ADD, I32_CONST, 1, I32_AND];
  const code = odd ? [...isOdd, IF, NO_RESULT, ...odd, ELSE, ...even, END] : even;
  return Uint8Array.from(
    [
      [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      // One type, the memory as an import, one function, its export and its code.
      section(1, [1, FUNCTION, 3, I32, I32, I32, 0]),
      section(2, [1, ...name('env'), ...name('memory'), 2, 0, 0]),
      section(3, [1, 0]),
      section(7, [1, ...name('step'), 0, 0]),
      section(10, [1, ...sized([1, ...unsigned(vectors), V128, ...code, END])]),
    ].flat(),
  );
}

/** Puts off writing a module until it is first needed, and then gives the same bytes each time. */
export function writtenOnce(write: () => WasmBytes): () => WasmBytes {
  let bytes: WasmBytes | undefined;
  return () => {
    bytes ??= write();
    return bytes;
  };
}
