// The only file that knows which SAT solver is used: CaDiCaL, compiled to WebAssembly.
import { Cadical, createModule, type SolverOptions } from 'cadical-wasm';
import { bytesOfDataUrl } from '../../life/kernel/data-url.ts';

/** The number of a variable, or its negative for "not". */
export type Literal = number;

export interface SatSolver {
  /** Requires at least one of the literals to be true. */
  add(clause: readonly Literal[]): void;
  /** Whether the clauses and the assumptions can all hold. Undefined if the time ran out. What was learnt is kept. */
  solve(assumptions: readonly Literal[], budgetMs: number): boolean | undefined;
  /** A literal's value after `solve` has returned true. */
  isTrue(literal: Literal): boolean;
  /** Assumptions that cannot hold together, after `solve` has returned false. */
  failedAssumptions(): Literal[];
  dispose(): void;
}

/** Makes solvers that share one heap. */
export interface SatSolvers {
  create(strategy: SolverStrategy): SatSolver;
  heapBytes(): number;
}

/**
 * Most answers are sparse, and are reached by mending the best assignment so far. So cells start dead, and the solver
 * neither restarts often nor forgets that assignment. Its rewriting of clauses costs more here than it saves.
 */
const OPTIONS: SolverOptions = {
  quiet: true,
  profile: 0,
  phase: false,
  stabilizeonly: true,
  rephase: 0,
  walk: false,
  lucky: false,
  inprocessing: false,
  shrink: 0,
  reducetarget: 90,
};

/** Each strategy searches in another order, and which is the luckiest differs from one question to the next. */
const STRATEGIES = {
  plain: {},
  reversed: { reverse: true },
  shortMemory: { scorefactor: 900 },
  /** Goes on from the latest assignment, and not from the best. */
  latest: { target: 0, chrono: 0 },
  rephasing: { rephase: 1 },
  /** Guesses false every time, and guesses the cells first. */
  stubborn: { forcephase: true, reverse: true },
  /** Cells start alive, so the answers look like noise. */
  dense: { phase: true },
  denseReversed: { phase: true, reverse: true },
} satisfies Record<string, SolverOptions>;

export type SolverStrategy = keyof typeof STRATEGIES;

let compiled: WebAssembly.Module | undefined;

async function compile(wasmDataUrl: string): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(bytesOfDataUrl(wasmDataUrl));
  } catch (error) {
    throw new Error('Solving needs WebAssembly, which is blocked or missing here.', { cause: error });
  }
}

function wrap(cadical: Cadical, now: () => number): SatSolver {
  let deadline = 0;
  cadical.setTerminate(() => now() >= deadline);
  return {
    add: (clause) => cadical.addClause(clause),
    solve(assumptions, budgetMs) {
      deadline = now() + budgetMs;
      const status = cadical.solve({ assumptions });
      return status === 'unknown' ? undefined : status === 'satisfiable';
    },
    isTrue: (literal) => cadical.value(Math.abs(literal)) === literal > 0,
    failedAssumptions: () => cadical.failedAssumptions(),
    dispose: () => cadical.dispose(),
  };
}

/** Each call has a heap of its own, which is freed whole once nothing refers to its solvers. */
export async function loadSolvers(wasmDataUrl: string, now: () => number): Promise<SatSolvers> {
  compiled ??= await compile(wasmDataUrl);
  const code = compiled;
  const module = await createModule({
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) {
      receive(new WebAssembly.Instance(code, imports));
    },
  });
  return {
    create: (strategy) => wrap(new Cadical(module, { ...OPTIONS, ...STRATEGIES[strategy] }), now),
    heapBytes: () => module.HEAP32.byteLength,
  };
}
