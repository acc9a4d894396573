// A Wasm module says whether the memory that it imports is shared, and links to no other kind. So helpers run the
// kernels' own bytes, with that one declaration changed.
import type { WasmBytes } from '../life/kernel/kernel.ts';

const HEADER_BYTES = 8;
const IMPORT_SECTION = 2;
/** The flags of a shared memory with a maximum, a minimum of no pages, and as LEB128 a maximum of 65,536. */
const SHARED_LIMITS = [3, 0, 0x80, 0x80, 0x04];
/** The limits that they replace: no flags, and a minimum below 128 pages. */
const PRIVATE_LIMITS_BYTES = 2;

/**
 * The memory must be the module's last import, and the sections up to the imports shorter than 128 bytes, so that each
 * has its length in one byte. Any other module fails to compile.
 */
function withSharedMemory(bytes: WasmBytes): WasmBytes {
  let section = HEADER_BYTES;
  while (section < bytes.length && bytes[section] !== IMPORT_SECTION) section += 2 + bytes[section + 1];
  const end = section + 2 + bytes[section + 1];
  const limits = end - PRIVATE_LIMITS_BYTES;
  const shared = Uint8Array.from([...bytes.subarray(0, limits), ...SHARED_LIMITS, ...bytes.subarray(end)]);
  shared[section + 1] += SHARED_LIMITS.length - PRIVATE_LIMITS_BYTES;
  return shared;
}

const sharedModules = new WeakMap<WasmBytes, WebAssembly.Module>();

/** Compiles each array once. */
export function sharedModuleOf(bytes: WasmBytes): WebAssembly.Module {
  const module = sharedModules.get(bytes) ?? new WebAssembly.Module(withSharedMemory(bytes));
  sharedModules.set(bytes, module);
  return module;
}
