// Compiles a two-state rule to Wasm that looks each cell up in the rule's table, at the same cost for any rule.
//
// `swizzle` looks up 16 bytes at once in a table of 16. So one lookup takes a cell from each byte of a pair of rows,
// and eight cover them all. The six cells above and level with a cell choose one of 64 bytes, which takes
// four swizzles. The three cells below choose a bit of that byte.
import type { WasmBytes } from '../kernel.ts';
import {
  constant,
  FIRST_LOCAL,
  get,
  loadRows,
  LOGIC,
  moveEast,
  repeated,
  rowLoop,
  set,
  stepModule,
  storeRows,
  vector,
  writtenOnce,
} from './wasm-writer.ts';

const SWIZZLE = vector(0x0e);
const BYTES_EQUAL = vector(0x23);
const BYTES_SUBTRACT = vector(0x71);
const BYTES_AVERAGE = vector(0x7b);
const AND = vector(LOGIC.and);
const OR = vector(LOGIC.or);

const ABOVE = FIRST_LOCAL;
const LEVEL = FIRST_LOCAL + 1;
const BELOW = FIRST_LOCAL + 2;
const INDEX = FIRST_LOCAL + 3;
const BIT = FIRST_LOCAL + 4;
const RESULT = FIRST_LOCAL + 5;
/** The locals from here on are constants. */
const LOW_THREE = FIRST_LOCAL + 6;
const SIXTEEN = FIRST_LOCAL + 7;
const POWERS_OF_TWO = FIRST_LOCAL + 8;
const FIRST_QUARTER = FIRST_LOCAL + 9;
const VECTORS = 13;

const QUARTERS = [0, 1, 2, 3];
const BITS = [0, 1, 2, 3, 4, 5, 6, 7];

function setConstants(table: Uint8Array): number[] {
  const byteFor = (upperSix: number) => BITS.reduce((byte, below) => byte | (table[upperSix + below * 64] << below), 0);
  return [
    [constant(() => 0b111), set(LOW_THREE)],
    [constant(() => 16), set(SIXTEEN)],
    [constant((place) => (1 << place) & 255), set(POWERS_OF_TWO)],
    ...QUARTERS.map((quarter) => [constant((place) => byteFor(quarter * 16 + place)), set(FIRST_QUARTER + quarter)]),
  ].flat(2);
}

/** Leaves 255 in each byte whose cell at bit 1 is alive next, and otherwise 0. */
function lookUp(): number[] {
  const lowThree = (rows: number) => [...get(rows), ...get(LOW_THREE), ...AND];
  // An index outside 0 to 15 gives 0, so of the four quarters only the right one answers.
  const laterQuarter = (quarter: number) =>
    [
      get(INDEX),
      get(SIXTEEN),
      BYTES_SUBTRACT,
      set(INDEX),
      get(FIRST_QUARTER + quarter),
      get(INDEX),
      SWIZZLE,
      OR,
    ].flat();
  return [
    [lowThree(ABOVE), lowThree(LEVEL), moveEast(3), OR, set(INDEX)],
    [get(POWERS_OF_TWO), lowThree(BELOW), SWIZZLE, set(BIT)],
    [get(FIRST_QUARTER), get(INDEX), SWIZZLE, ...QUARTERS.slice(1).map(laterQuarter)],
    [get(BIT), AND, get(BIT), BYTES_EQUAL],
  ].flat(2);
}

function passAt(offset: number): number[] {
  // Averaging with 255 or 0 moves a byte's bits down by one, and sets or clears the top one.
  const addBit = [get(RESULT), lookUp(), BYTES_AVERAGE, set(RESULT)].flat();
  const nextCell = [ABOVE, LEVEL, BELOW].flatMap((rows) => [...get(rows), ...moveEast(-1), ...set(rows)]);
  return [
    [loadRows(offset), set(ABOVE), loadRows(offset + 8), set(LEVEL), loadRows(offset + 16), set(BELOW)],
    // Written out eight times, V8 interleaves the lookups and runs out of registers.
    [constant(() => 0), set(RESULT), repeated(8, [...addBit, ...nextCell])],
    [storeRows(offset, [...get(RESULT), ...moveEast(1)])],
  ].flat(2);
}

/** Each table has the next state for the 512 blocks of 3 × 3. With two, the second steps odd generations. */
export function lookupModule(tables: readonly Uint8Array[]): () => WasmBytes {
  const loopOf = (table: Uint8Array) => rowLoop(setConstants(table), 1, passAt);
  return writtenOnce(() => stepModule(tables.map(loopOf), VECTORS));
}
