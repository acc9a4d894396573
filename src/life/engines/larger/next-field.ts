// One generation of Larger than Life. Its areas are shared among lists of calls, which threads can make side by side.
import { clamp } from '../../bits.ts';
import type { Job } from '../../jobs.ts';
import { stepPlanFor, type StepPlan } from '../../rules/larger/step-plan.ts';
import type { LargerRule } from '../../rules/rule.ts';
import type { BoundedBoard } from '../../topology/board.ts';
import { areasToStep, costOf, shareOut } from './areas.ts';
import { Field, type Area, type DraftTile } from './field.ts';
import { workPerCell, type CallList } from './larger-kernel.ts';
import { closeWindow, fillWindow, windowFor } from './windows.ts';

/** With less work than this in each list, in the units of `workPerCell`, sharing it takes longer than it saves. */
const MIN_WORK_PER_LIST = 2 ** 21;

interface FieldStep {
  readonly field: Field;
  readonly rule: LargerRule;
  readonly plan: StepPlan;
  readonly board: BoundedBoard | null;
  /** The new tiles that calls in the lists will write. */
  readonly drafts: DraftTile[];
}

/** Notes the calls for some areas, which all use the window at `scratch`. It yields for the lists to be run. */
function* stepAreas(step: FieldStep, areas: readonly Area[], calls: CallList, scratch: number): Job {
  const { field, rule, plan, board, drafts } = step;
  for (const area of areas) {
    if (calls.isFull && area !== areas[0]) yield;
    const window = windowFor(field.store, plan, area, scratch);
    yield* fillWindow(calls, window, area.left - rule.range, area.top - rule.range, field, board);
    yield* calls.computeVerdicts(plan, window);
    closeWindow(calls, window, area, field, drafts, rule.states, board?.width ?? Infinity);
  }
}

/** More lists let a fast core take work from a slow one, but make for smaller areas, whose borders grow with the range. */
function listsPerThread(range: number): number {
  if (range <= 16) return 4;
  return range <= 64 ? 2 : 1;
}

/** Gives a job for each list of calls. */
function jobsFor(step: FieldStep, areas: Area[]): Job[] {
  const { plan } = step;
  const { store } = step.field;
  const cost = areas.reduce((sum, area) => sum + costOf(area, plan.range), 0);
  const windowWords = areas.reduce((most, area) => Math.max(most, windowFor(store, plan, area, 0).end), 0);
  const worthwhile = Math.floor((cost * workPerCell(plan)) / MIN_WORK_PER_LIST);
  const most = Math.min(worthwhile, store.affordableScratches(windowWords));
  const threads = store.kernel.threadsFor(most);
  const count = threads === 1 ? 1 : clamp(most, threads, threads * listsPerThread(plan.range));
  const lists = store.kernel.callLists(count);
  return shareOut(areas, plan.range, cost, count).map((share, i) =>
    stepAreas(step, share, lists[i], store.scratchSpace(i, windowWords)),
  );
}

/** Returns null if a thread was lost. */
function* tryStep(step: FieldStep, areas: Area[]): Job<Field | null> {
  const { drafts } = step;
  const { store } = step.field;
  const next = new Field(store);
  let isWhole = false;
  try {
    for (let jobs = jobsFor(step, areas); !isWhole;) {
      jobs = jobs.filter((job) => !job.next().done);
      if (!store.kernel.runLists((words) => store.scratchSpace('calls', words))) return null;
      for (const draft of drafts.splice(0)) next.keep(draft);
      isWhole = jobs.length === 0;
      yield;
    }
    return next;
  } finally {
    for (const { address } of drafts.splice(0)) store.release(address);
    if (!isWhole) next.release();
  }
}

/** `generation` is that of `field`, which is only read, so that the step can be tried again if a thread is lost. */
export function* nextField(field: Field, rule: LargerRule, board: BoundedBoard | null, generation: bigint): Job<Field> {
  const step = { field, rule, plan: stepPlanFor(rule, generation), board, drafts: [] };
  const areas = yield* areasToStep(field, rule.range, board);
  for (;;) {
    const next = yield* tryStep(step, areas);
    if (next) return next;
  }
}
