// The task that works out the kind, the period and the speed of a collection's patterns.
import type { Behaviour } from '../../../analysis/behaviour.ts';
import { identify } from '../../../analysis/census/census.ts';
import { grows } from '../../../analysis/census/describe.ts';
import { moves, speedOf, type Motion } from '../../../analysis/census/motion.ts';
import { patternsInFile, readFirst } from '../../../formats/read.ts';
import { RuleBook } from '../../../formats/rule-book.ts';
import type { Resources } from '../../../life/engines/engine.ts';
import { PatternError, RunLimitError } from '../../../life/errors.ts';
import type { Job } from '../../../life/jobs.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import type { Scene } from '../../../life/scene.ts';
import { areaOf } from '../../../life/topology/board.ts';
import { Universe } from '../../../life/universe.ts';
import type { TaskContext } from '../../../tasks/task.ts';
import type { CollectionCard, MeasuredFacts, PatternText } from '../model/collections/stored-types.ts';
import { codeUnderRule } from '../model/object-codes.ts';
import { describeCells, describeComments } from './cards.ts';
import { codedObjectOf } from './object-code.ts';

const RULE_FILE_PATH = 'collection.rule';
const STRETCHES = 4n;
/** This is a multiple of the commonest periods, so that an oscillator's population is the same after each stretch. */
const STRETCH_GENERATIONS = 720n;
const MOST_CELLS_GROWN = 40_000n;
const MOST_CELLS_FOR_CENSUS = 3000;
/** A census is given up after yielding so many times. Counting yields, and not time, gives every machine the same facts. */
const MOST_CENSUS_YIELDS = 3000;

interface CardToMeasure extends PatternText {
  readonly card: CollectionCard;
}

function ruleBookWith(ruleFile?: string): RuleBook {
  const rules = new RuleBook();
  if (ruleFile !== undefined) patternsInFile({ path: '', text: () => ruleFile }, rules, RULE_FILE_PATH);
  return rules;
}

function motionOf(motion: Motion, { hexagonal }: Rule): MeasuredFacts {
  const { period, dx, dy } = motion;
  if (!moves(motion)) return { period };
  const speed = speedOf(motion, hexagonal);
  if (hexagonal) return { period, speed };
  const slantedDirection = Math.abs(dx) === Math.abs(dy) ? 'diagonal' : 'oblique';
  return { period, speed, direction: dx === 0 || dy === 0 ? 'orthogonal' : slantedDirection };
}

function kindOf(behaviour: Behaviour): MeasuredFacts['kind'] {
  if (behaviour.isGun) return 'gun';
  if (moves(behaviour)) return 'spaceship';
  return behaviour.period === 1 ? 'still life' : 'oscillator';
}

/** The quick measure runs the pattern as one object. It runs on the plane, so it says nothing of a pattern on a grid. */
function* measureQuickly(card: CollectionCard, scene: Scene): Job<CollectionCard> {
  const object = areaOf(scene.board) ? null : yield* codedObjectOf(scene);
  if (!object) return { ...card, facts: {} };
  const { code, behaviour } = object;
  if (behaviour) return { ...card, facts: { code, kind: kindOf(behaviour), ...motionOf(behaviour, scene.rule) } };
  return { ...card, facts: { code }, needsCensus: card.population <= MOST_CELLS_FOR_CENSUS };
}

/** Runs a job, and gives null if it has not ended by its last allowed yield. */
function* withinYields<T>(job: Job<T>, mostYields: number): Job<T | null> {
  for (let yields = 0; yields < mostYields; yields++) {
    const next = job.next();
    if (next.done) return next.value;
    yield;
  }
  return null;
}

/** Whether the population rises from each stretch of a run to the next. Ash and most methuselahs are spared a census. */
function* keepsGrowing(scene: Scene, resources: Resources): Job<boolean> {
  const universe = new Universe(scene, resources);
  let before = 0n;
  for (let stretch = 1n; stretch <= STRETCHES; stretch++) {
    yield* universe.advanceTo(scene.generation + stretch * STRETCH_GENERATIONS);
    const population = universe.population();
    if (population <= before || population > MOST_CELLS_GROWN) return false;
    before = population;
  }
  return true;
}

/** The slow measure finds a puffer or a rake, if the rest of the pattern is only ash and ships. */
function* measureByCensus(card: CollectionCard, scene: Scene, { resources }: TaskContext): Job<CollectionCard> {
  const isGrowing = yield* withinYields(keepsGrowing(scene, resources), MOST_CENSUS_YIELDS);
  const objects = isGrowing ? yield* withinYields(identify(scene, resources), MOST_CENSUS_YIELDS) : null;
  const notAsh = objects?.filter((object) => grows(object) || object.kind === 'unsettled') ?? [];
  const [only] = notAsh.length === 1 ? notAsh : [];
  if (only?.kind !== 'puffer' && only?.kind !== 'rake') return { ...card, needsCensus: false };
  const flightCode = only.growthCode && codeUnderRule(only.growthCode, scene.rule);
  const facts = { ...card.facts, kind: only.kind, ...motionOf(only, scene.rule), flightCode };
  return { ...card, facts, needsCensus: false };
}

function* measure(pattern: CardToMeasure, rules: RuleBook, context: TaskContext): Job<CollectionCard> {
  const { card, text } = pattern;
  try {
    const scene = readFirst(patternsInFile({ path: '', text: () => text }, rules, '')).scene;
    if (card.needsCensus) return yield* measureByCensus(card, scene, context);
    if (!card.lacksRuleFile) return yield* measureQuickly(card, scene);
    const described = { ...describeComments(scene, text), ...describeCells(scene), name: scene.name || card.name };
    return yield* measureQuickly({ ...card, ...described, lacksRuleFile: false }, scene);
  } catch (error) {
    if (!(error instanceof PatternError || error instanceof RunLimitError)) throw error;
    return card.lacksRuleFile ? card : { ...card, facts: card.facts ?? {}, needsCensus: false };
  }
}

/** Takes each card one stage further: from no facts to the quick measure, or from there to the slow one. */
export function* measureCards(
  { patterns }: { patterns: readonly CardToMeasure[] },
  context: TaskContext,
): Job<CollectionCard[]> {
  const booksByRuleFile = new Map<string | undefined, RuleBook>();
  const measured: CollectionCard[] = [];
  for (const pattern of patterns) {
    const { ruleFile } = pattern;
    const rules = booksByRuleFile.get(ruleFile) ?? ruleBookWith(ruleFile);
    booksByRuleFile.set(ruleFile, rules);
    measured.push(yield* measure(pattern, rules, context));
  }
  return measured;
}
