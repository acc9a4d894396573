// Compiles a rule of range 1 to a `Program`, which either kind of kernel can run.
import { planesFor } from '../../pattern/pattern.ts';
import type { LifeLikeRule, Rule, TableRule } from '../../rules/rule.ts';
import type { Program } from '../kernel.ts';
import type { Circuit } from './circuit.ts';
import { hasNoOrder } from './disorder.ts';
import { lookupModule } from './emit-lookup.ts';
import { compiled } from './emit-wasm.ts';
import { interpret } from './interpret.ts';
import { lifeLikeCircuits, storedTables } from './life-like-circuits.ts';
import { tableCircuit } from './table-circuit.ts';
import { walkWindow } from './walk-window.ts';

/** With more gates than this, walking a table's diagram cell by cell is faster. */
const MAX_GATES = { wasm: 2000, typescript: 500 };

/** With more gates than this, looking each cell of a two-state rule up is faster. */
const MAX_GATES_WITHOUT_LOOKUP = 140;

const circuitProgram = (circuits: readonly Circuit[]): Program => ({
  planes: circuits[0].outputs.length,
  inWasm: compiled(circuits),
  inTypeScript: (words) => interpret(circuits, words),
});

/** The circuits are for the TypeScript kernel alone, so they are not searched for unless that runs. */
export function lookupProgram(rule: LifeLikeRule, effort: number): Program {
  let circuits: Circuit[] | undefined;
  return {
    planes: 1,
    inWasm: lookupModule(storedTables(rule)),
    inTypeScript: (words) => {
      circuits ??= lifeLikeCircuits(rule, effort);
      return interpret(circuits, words);
    },
  };
}

function lifeLikeProgram(rule: LifeLikeRule, effort: number): Program {
  if (rule.states === 2 && hasNoOrder(rule.table)) return lookupProgram(rule, effort);
  const circuits = lifeLikeCircuits(rule, effort);
  const isLarge = circuits.some(({ gates }) => gates.length > MAX_GATES_WITHOUT_LOOKUP);
  const program = circuitProgram(circuits);
  return rule.states === 2 && isLarge ? { ...program, inWasm: lookupModule(storedTables(rule)) } : program;
}

export const walkingProgram = (rule: TableRule): Program => ({
  planes: planesFor(rule.states),
  inTypeScript: (words) => walkWindow(rule, words),
});

/** `effort` is the share of the usual time to spend on making a circuit small. */
export function compileRule(rule: Rule, effort: number): Program {
  if (rule.family === 'larger') throw new RangeError('Larger than Life has an engine of its own, and no circuit.');
  if (rule.family !== 'table') return lifeLikeProgram(rule, effort);
  const circuit = tableCircuit(rule);
  const within = (gates: number) =>
    circuit && circuit.gates.length <= gates ? circuitProgram([circuit]) : walkingProgram(rule);
  return { ...within(MAX_GATES.wasm), inTypeScript: within(MAX_GATES.typescript).inTypeScript };
}
