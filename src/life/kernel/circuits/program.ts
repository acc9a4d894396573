// Compiles a rule of range 1 to a `Program`, which either kind of kernel can run.
import { planesFor } from '../../pattern/pattern.ts';
import type { Rule, TableRule } from '../../rules/rule.ts';
import type { Program } from '../kernel.ts';
import type { Circuit } from './circuit.ts';
import { compiled } from './emit-wasm.ts';
import { interpret } from './interpret.ts';
import { lifeLikeCircuits } from './life-like-circuits.ts';
import { tableCircuit } from './table-circuit.ts';
import { walkWindow } from './walk-window.ts';

/** With more gates than this, walking a table's diagram cell by cell is faster. */
const MAX_GATES = { wasm: 2000, typescript: 500 };

const circuitProgram = (circuits: readonly Circuit[]): Program => ({
  planes: circuits[0].outputs.length,
  inWasm: compiled(circuits),
  inTypeScript: (words) => interpret(circuits, words),
});

export function walkingProgram(rule: TableRule): Program {
  return {
    planes: planesFor(rule.states),
    inWasm(memory) {
      let words = new Int32Array(0);
      // Growing a Wasm memory detaches the views of it, which leaves them empty.
      return walkWindow(rule, () => {
        if (words.length === 0) words = new Int32Array(memory.buffer);
        return words;
      });
    },
    inTypeScript: (words) => walkWindow(rule, words),
  };
}

/** `effort` is the share of the usual time to spend on making a circuit small. */
export function compileRule(rule: Rule, effort: number): Program {
  if (rule.family === 'larger') throw new RangeError('Larger than Life has an engine of its own, and no circuit.');
  if (rule.family !== 'table') return circuitProgram(lifeLikeCircuits(rule, effort));
  const circuit = tableCircuit(rule);
  const within = (gates: number) =>
    circuit && circuit.gates.length <= gates ? circuitProgram([circuit]) : walkingProgram(rule);
  return { ...within(MAX_GATES.wasm), inTypeScript: within(MAX_GATES.typescript).inTypeScript };
}
