import type { StepWindow, WasmBytes } from './kernel.ts';

/** A kernel's Wasm, as bytes or compiled. `window` is the rule's module, for a kernel that calls one. */
export interface WasmParts<Part> {
  readonly main: Part;
  readonly window?: Part;
}

export const PAGE_BYTES = 65_536;

const compiledModules = new WeakMap<WasmBytes, WebAssembly.Module>();

/** Compiles each array once. Throws where Wasm is blocked. */
export function moduleOf(bytes: WasmBytes): WebAssembly.Module {
  const module = compiledModules.get(bytes) ?? new WebAssembly.Module(bytes);
  compiledModules.set(bytes, module);
  return module;
}

export function mapParts<From, To>({ main, window }: WasmParts<From>, map: (part: From) => To): WasmParts<To> {
  return { main: map(main), window: window && map(window) };
}

/** Instantiates a kernel's modules over a memory, and returns its exports. `stepWindow` stands in for `window`. */
export function link(
  { main, window }: WasmParts<WebAssembly.Module>,
  memory: WebAssembly.Memory,
  stepWindow: StepWindow = () => {},
): WebAssembly.Exports {
  const env = { memory };
  const step = window ? new WebAssembly.Instance(window, { env }).exports.step : stepWindow;
  return { ...new WebAssembly.Instance(main, { env, window: { stepWindow: step } }).exports };
}

/** A Wasm kernel with its memory. It starts in a memory of its own, and can move to one that threads share, and back. */
export class WasmInstance<Code> {
  code: Code;
  /** The part of the memory that has been reserved. Growing and moving replace this array. */
  words: Int32Array;
  /** Words that a move need not copy. Pages that have never been written then still take no memory. */
  unused: readonly [from: number, to: number] = [0, 0];
  private memory = new WebAssembly.Memory({ initial: 1 });
  /** False for a kernel that calls JavaScript, which other threads cannot. */
  readonly canMove: boolean;

  constructor(
    readonly bytes: WasmParts<WasmBytes>,
    stepWindow?: StepWindow,
  ) {
    this.code = link(mapParts(bytes, moduleOf), this.memory, stepWindow) as Code;
    this.words = new Int32Array(this.memory.buffer);
    this.canMove = !stepWindow;
  }

  /**
   * Makes `words` at least this large. Throws a `RangeError` if the device has too little memory. The new part of a
   * shared memory may hold what an earlier kernel left.
   */
  reserve(bytes: number): void {
    if (bytes > this.words.byteLength) this.words = wordsOf(this.memory, bytes);
  }

  /** Copies the kernel's memory into a shared one, for which `modules` must have been compiled. */
  moveTo(memory: WebAssembly.Memory, modules: WasmParts<WebAssembly.Module>): void {
    const words = wordsOf(memory, this.words.byteLength);
    this.code = link(modules, memory) as Code;
    const [from, to] = this.unused;
    words.set(this.words.subarray(0, from));
    words.set(this.words.subarray(to), to);
    this.words = words;
    this.memory = memory;
  }

  moveToOwnMemory(): void {
    this.moveTo(new WebAssembly.Memory({ initial: 1 }), mapParts(this.bytes, moduleOf));
  }
}

/** A view of the whole pages that hold a memory's first bytes, after growing it if need be. */
function wordsOf(memory: WebAssembly.Memory, bytes: number): Int32Array {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  const missing = pages - memory.buffer.byteLength / PAGE_BYTES;
  if (missing > 0) memory.grow(missing);
  return new Int32Array(memory.buffer, 0, (pages * PAGE_BYTES) / 4);
}
