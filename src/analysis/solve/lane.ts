// A lane is one thread's share of a search. It gives its attempts turns, and trades answers with the other lanes.
import type { Resources } from '../../life/engines/engine.ts';
import { RunLimitError } from '../../life/errors.ts';
import { finish, type Job } from '../../life/jobs.ts';
import { identityOf } from '../census/describe.ts';
import { patchOf } from '../patch.ts';
import { checkByRunning } from './check.ts';
import { isCheaper } from './cost.ts';
import { groupsOf, strategyOf, type AttemptGroup, type ScheduledAttempt } from './lane-plan.ts';
import type { Question, Solution } from './question.ts';
import { loadSolvers } from './sat-solver.ts';
import type { LaneNews, LaneOrder, LaneReport } from './search.ts';

/** An attempt's turn is a quarter of the time that it has had so far, since every pause restarts its solver. */
const SHORTEST_TURN_MS = 10;
const LONGEST_TURN_MS = 250;
const TURN_SHARE = 0.25;
/** A lane starts no more narrow scopes once this share of its memory is in use. */
const MEMORY_SHARE_TO_START = 0.5;

function leastBy<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>((a, b) => (a === undefined || measure(b) < measure(a) ? b : a), undefined);
}

function* identified(question: Question, solution: Solution): Job<Solution> {
  if (question.kind !== 'periodic') return solution;
  const { dx, dy, rule, generations: period } = question;
  const behaviour = { isGun: false, period, dx, dy, phases: solution.phases.map(patchOf) };
  return { ...solution, identity: yield* identityOf(behaviour, { rule, parity: 0 }) };
}

/** Reports at least every `longestTurnMs` or so, and ends when it is answered with null. */
export async function* runLane(order: LaneOrder, resources: Resources): AsyncGenerator<LaneReport, void, LaneNews> {
  const { question, aim, longestTurnMs = LONGEST_TURN_MS } = order;
  const { now } = resources;
  const solvers = await loadSolvers(order.solverWasm, now);
  const memoryBytes = resources.budgetBytes / order.laneCount;
  const known: Solution[] = [];
  let turnEndsAt = 0;
  const sliceMs = () => turnEndsAt - now();
  const context = { question, solvers, known, sliceMs, strategy: strategyOf(order) };
  const groups = groupsOf(order, context);

  function learn(solution: Solution): boolean {
    const best = known.at(-1);
    const isWanted = aim !== 'fewest' || !best || isCheaper(question, solution, best);
    if (isWanted) known.push(solution);
    return isWanted;
  }

  function isReady({ canRun, wholeScope, spentMs }: ScheduledAttempt): boolean {
    const needsNoRoom = spentMs > 0 || wholeScope !== undefined;
    return canRun(spentMs) && (needsNoRoom || solvers.heapBytes() < MEMORY_SHARE_TO_START * memoryBytes);
  }

  /** Runs the attempt that is most behind, until its turn is over or it has an answer. */
  function takeTurn(): LaneReport {
    const readyIn = (group: AttemptGroup) => [...group.attempts].filter(isReady);
    const waiting = groups.filter((each) => readyIn(each).length > 0);
    const group = leastBy(waiting, ({ spentMs, share }) => spentMs / share);
    const attempt = group && leastBy(readyIn(group), ({ spentMs }) => spentMs);
    if (!group || !attempt) return { isFinished: true };

    const startedAt = now();
    turnEndsAt = startedAt + Math.min(longestTurnMs, Math.max(SHORTEST_TURN_MS, TURN_SHARE * attempt.spentMs));
    let next = attempt.work.next();
    while (!next.done && !next.value && now() < turnEndsAt && solvers.heapBytes() <= memoryBytes)
      next = attempt.work.next();
    attempt.spentMs += now() - startedAt;
    group.spentMs += now() - startedAt;

    if (next.done) group.attempts.delete(attempt);
    if (next.done) return { ruledOutScope: attempt.wholeScope };
    if (!next.value || !learn(next.value)) return {};
    finish(checkByRunning(question, next.value, resources));
    return { found: aim === 'all' ? finish(identified(question, next.value)) : next.value };
  }

  for (const solution of order.known) learn(solution);
  let reportAt = now() + longestTurnMs;
  for (;;) {
    const report = takeTurn();
    if (solvers.heapBytes() > memoryBytes && !report.found)
      throw new RunLimitError(`The search has outgrown its ${Math.ceil(memoryBytes / 2 ** 20)} MiB of memory.`);
    if (!report.found && report.ruledOutScope === undefined && !report.isFinished && now() < reportAt) continue;
    const news = yield report;
    if (!news || report.isFinished) return;
    for (const solution of news) learn(solution);
    reportAt = now() + longestTurnMs;
  }
}
