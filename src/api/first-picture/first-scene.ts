// Works out, without waiting for a worker, what an instance will show first.
import { CLASSIC_BOARD } from '../../editor/board/layout.ts';
import type { InitialOptions } from '../../editor/state/initial-options.ts';
import { patternsInFile, readFirst } from '../../formats/read.ts';
import { RuleBook } from '../../formats/rule-book.ts';
import type { BoardState } from '../../formats/stored/saved-board.ts';
import type { Resources } from '../../life/engines/engine.ts';
import { createFamilies } from '../../life/families.ts';
import { centreOf, sameSize } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { fastestKernels } from '../../life/kernel/wasm-kernel.ts';
import { rectOf } from '../../life/pattern/measure.ts';
import { createResources } from '../../life/resources.ts';
import { parseRuleWithoutFiles } from '../../life/rules/parse-rule.ts';
import { PLANE } from '../../life/topology/board.ts';
import { applyEdit } from '../../simulation/document/edits.ts';

/** A server runs a pattern for at most this long to make one picture. */
const MOST_RUN_MS = 100;
const BUDGET_BYTES = 2 ** 27;

/** Holds compiled code and no state, so it serves every figure of every request. */
let sharedResources: Resources | undefined;

/** Gives a job's result, or null if it takes too long. */
export function runBriefly<T>(start: (resources: Resources) => Job<T>): T | null {
  if (!sharedResources) {
    const families = createFamilies();
    sharedResources = { ...createResources(fastestKernels(), BUDGET_BYTES), families: () => families };
  }
  const job = start(sharedResources);
  const deadline = performance.now() + MOST_RUN_MS;
  while (performance.now() < deadline) {
    const next = job.next();
    if (next.done) return next.value;
  }
  return null;
}

/**
 * Reads a pattern, and gives it the rule and the board of the props as the loader does. A Fit board has no size yet, so
 * its pattern is left on the plane. Throws a `PatternError`.
 */
export function firstBoardOf(pattern: string, { rule, board: kind }: InitialOptions): BoardState {
  const { scene } = readFirst(patternsInFile({ path: '', text: () => pattern }, new RuleBook(), ''));
  const ownKind = scene.board.kind === 'plane' ? 'infinite' : 'custom';
  const layout = { kind: kind ?? ownKind, cellPx: 12 } as const;
  const read = { scene, layout };
  const ruled = rule ? applyEdit(read, { kind: 'rule', rule: parseRuleWithoutFiles(rule) }, null) : read;
  if (!kind) return ruled;

  const board = kind === 'classic' ? CLASSIC_BOARD : PLANE;
  const keepsPlace = scene.board.kind === 'bounded' && sameSize(scene.board, CLASSIC_BOARD);
  const focus = centreOf(rectOf(scene.cells) ?? { x: 0, y: 0, ...CLASSIC_BOARD });
  return applyEdit(ruled, { kind: 'board', board, layout, focus, centre: !keepsPlace }, null);
}
