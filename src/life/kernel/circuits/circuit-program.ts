import type { Program, StepWindow } from '../kernel.ts';
import type { Circuit } from './circuit.ts';
import { emitWasm } from './emit-wasm.ts';
import { interpret } from './interpret.ts';

/** With two circuits, the first steps even generations and the second odd ones. */
export function circuitProgram(circuits: readonly Circuit[]): Program {
  let module: WebAssembly.Module | undefined;
  return {
    planes: circuits[0].outputs.length,
    inWasm(memory) {
      module ??= new WebAssembly.Module(emitWasm(circuits));
      return new WebAssembly.Instance(module, { env: { memory } }).exports.step as StepWindow;
    },
    inTypeScript: (words) => interpret(circuits, words),
  };
}
