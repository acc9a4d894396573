// Decides what each lane of a search tries, with which strategy, and how its time is shared out.
import { decide, withScope, type Attempt, type AttemptContext } from './attempt.ts';
import type { SearchScope } from './encode.ts';
import { canCountUpTo, findFewest, improveInWindows } from './fewest.ts';
import { findObjects } from './objects.ts';
import type { SolverStrategy } from './sat-solver.ts';
import { guessingScopeOf, narrowScopesOf, wholeScopesOf, type ScopeSeries } from './scopes.ts';
import type { LaneOrder, SearchAim } from './search.ts';

/** The shares of a lane's time that some groups of attempts get, where the others get 1. */
const SHARES = { wholeOnHelpers: 0.1, windows: 4, windowsOnFirstLane: 0.02, guessing: 0.3, guessingForFewest: 8 };
/** Guessing that little has changed works soon or not at all. It gets this long for each of the question's live cells. */
const GUESSING_MS_A_CELL = 5;

/** The strategies of the lanes in order, which were chosen by trial. */
const STRATEGIES_BY_USE = {
  sparse: ['plain', 'plain', 'shortMemory', 'rephasing'],
  dense: ['dense', 'denseReversed'],
  periodic: ['latest', 'rephasing', 'plain', 'reversed'],
} satisfies Record<string, SolverStrategy[]>;

/** How the first lane searches the whole of a question about some cells. It is twice as quick as starting from nothing. */
const FROM_THE_CELLS = { guessesNoChange: true, strategy: 'reversed' } as const;

export function strategyOf({ question, isDense, lane }: LaneOrder): SolverStrategy {
  const use = isDense ? 'dense' : 'sparse';
  const strategies = STRATEGIES_BY_USE[question.kind === 'periodic' ? 'periodic' : use];
  return strategies[lane % strategies.length];
}

export interface ScheduledAttempt {
  readonly work: Attempt;
  /** Whether the attempt is worth a turn just now, given the time that it has had. */
  readonly canRun: (spentMs: number) => boolean;
  /** The attempt's place among the whole scopes, if its end rules one out. */
  readonly wholeScope?: number;
  spentMs: number;
}

/** Attempts that together get a share of the lane's time, for as long as any of them is left. */
export interface AttemptGroup {
  readonly attempts: Set<ScheduledAttempt>;
  readonly share: number;
  spentMs: number;
}

function attemptOn(context: AttemptContext, aim: SearchAim, scope: SearchScope): Attempt {
  if (context.question.kind === 'periodic') return findObjects(context, context.question, scope, 'contains');
  return aim === 'fewest' ? findFewest(context, scope) : findOne(context, scope);
}

function findOne(context: AttemptContext, scope: SearchScope): Attempt {
  return withScope(context, scope, function* ({ formula, solution }) {
    if (yield* decide(context, formula)) yield solution();
  });
}

/** The first lane keeps to the whole question. The others share out the narrow scopes, and a lone lane does both. */
export function groupsOf({ aim, lane, laneCount, isDense }: LaneOrder, context: AttemptContext): AttemptGroup[] {
  const { question, known } = context;
  function* workThrough(series: ScopeSeries): Attempt {
    for (const scope of series) yield* attemptOn(context, aim, scope);
  }
  /** Variations on a known object would crowd out the others, so a list of objects gets those last. */
  function* workOnWhole(scope: SearchScope): Attempt {
    const isFirstAroundCells = lane === 0 && question.kind !== 'periodic' && !isDense;
    yield* attemptOn(context, aim, isFirstAroundCells ? { ...scope, ...FROM_THE_CELLS } : scope);
    if (question.kind === 'periodic' && known.length > 0) yield* findObjects(context, question, scope, 'apart');
  }
  const groupOf = (share: number, attempts: Omit<ScheduledAttempt, 'spentMs'>[]) => ({
    attempts: new Set(attempts.map((attempt) => ({ ...attempt, spentMs: 0 }))),
    share,
    spentMs: 0,
  });

  const canRun = () => aim !== 'fewest' || canCountUpTo(known.at(-1), question);
  const whole = wholeScopesOf(question).map((scope, index) => ({
    work: workOnWhole(scope),
    canRun,
    wholeScope: index,
  }));
  const windows = aim === 'fewest' ? [{ work: improveInWindows(context, lane), canRun: () => known.length > 0 }] : [];
  if (lane === 0 && laneCount > 1) return [groupOf(1, whole), groupOf(SHARES.windowsOnFirstLane, windows)];

  const guessingMs = question.kind === 'parent' ? GUESSING_MS_A_CELL * question.cells.length : 0;
  const isWorthGuessing = (spentMs: number) => spentMs < guessingMs;
  const helpers = Math.max(1, laneCount - 1);
  const narrow = narrowScopesOf(question)
    .filter((_, index) => index % helpers === lane % helpers)
    .map((series) => ({ work: workThrough(series), canRun }));
  const wholeShare = lane === 0 ? 1 : SHARES.wholeOnHelpers;
  const guessingScope = lane === laneCount - 1 && !isDense ? guessingScopeOf(question) : null;
  const guessing = guessingScope ? [{ work: findOne(context, guessingScope), canRun: isWorthGuessing }] : [];
  return [
    groupOf(aim === 'fewest' ? SHARES.guessingForFewest : SHARES.guessing, guessing),
    groupOf(wholeShare, whole),
    groupOf(1, narrow),
    groupOf(SHARES.windows, windows),
  ];
}
