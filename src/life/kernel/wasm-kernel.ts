import { bytesOfDataUrl } from './data-url.ts';
import { TYPESCRIPT_KERNELS } from './fallback/typescript-kernel.ts';
import type { Kernel, Kernels, Program, WasmBytes } from './kernel.ts';
import { moduleOf, WasmInstance } from './wasm-instance.ts';
import wasmDataUrl from './wasm/kernel.wasm?url&inline';

function instantiate(main: WasmBytes, program?: Program): Kernel {
  const window = program?.inWasm?.();
  const stepWindow = window ? undefined : program?.inTypeScript(() => kernel.words);
  const kernel: Kernel = new WasmInstance({ main, window }, stepWindow);
  return kernel;
}

/**
 * The Wasm SIMD kernels if they compile, and otherwise the TypeScript ones. Compiling is the only reliable test, since
 * `WebAssembly.validate` succeeds even under a CSP that forbids Wasm.
 */
export function fastestKernels(): Kernels {
  const main = bytesOfDataUrl(wasmDataUrl);
  try {
    moduleOf(main);
  } catch {
    return TYPESCRIPT_KERNELS;
  }
  return {
    name: 'wasm',
    create(program) {
      try {
        return instantiate(main, program);
      } catch {
        // Each Wasm memory reserves gigabytes of address space, which some devices run out of.
        return TYPESCRIPT_KERNELS.create(program);
      }
    },
  };
}
