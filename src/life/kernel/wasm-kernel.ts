import { bytesOfDataUrl } from './data-url.ts';
import { TYPESCRIPT_KERNELS } from './fallback/typescript-kernel.ts';
import type { Kernel, Kernels, Program } from './kernel.ts';
import { HEAP } from './layout.ts';
import wasmDataUrl from './wasm/kernel.wasm?url&inline';

const PAGE_BYTES = 65_536;

function instantiate(module: WebAssembly.Module, program?: Program): Kernel {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(HEAP / PAGE_BYTES) });
  const stepWindow = program?.inWasm(memory) ?? (() => {});
  const { exports } = new WebAssembly.Instance(module, { env: { memory }, window: { stepWindow } });
  return {
    code: { ...exports } as unknown as Kernel['code'],
    words: new Int32Array(memory.buffer),
    reserve(bytes) {
      if (bytes <= this.words.byteLength) return;
      memory.grow(Math.ceil((bytes - this.words.byteLength) / PAGE_BYTES));
      this.words = new Int32Array(memory.buffer);
    },
  };
}

/**
 * The Wasm SIMD kernels if they compile, and otherwise the TypeScript ones. Compiling is the only reliable test, since
 * `WebAssembly.validate` succeeds even under a CSP that forbids Wasm.
 */
export function fastestKernels(): Kernels {
  let module: WebAssembly.Module;
  try {
    module = new WebAssembly.Module(bytesOfDataUrl(wasmDataUrl));
  } catch {
    return TYPESCRIPT_KERNELS;
  }
  return {
    name: 'wasm',
    create(program) {
      try {
        return instantiate(module, program);
      } catch {
        // Each Wasm memory reserves gigabytes of address space, which some devices run out of.
        return TYPESCRIPT_KERNELS.create(program);
      }
    },
  };
}
