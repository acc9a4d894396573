// Finds the ways in which a part, which is a still life or an oscillator, survives a spaceship: by running each one.
import type { Resources } from '../../life/engines/engine.ts';
import { PatternError } from '../../life/errors.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { sameCells, subtract } from '../../life/pattern/combine.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { BLANK_SCENE } from '../../life/scene.ts';
import { lastNear, type Body } from '../ash/bodies.ts';
import { ScratchEngine } from '../ash/scratch-engine.ts';
import type { PlacedBehaviour } from '../census/confirm.ts';
import { interactionRangeOf, type Environment } from '../environment.ts';
import { stateReader } from '../state-reader.ts';
import { symmetriesOf, type Orientation } from '../symmetries.ts';
import { approaches, bodyOf } from './approaches.ts';
import { laneOf, trackOf } from './lanes.ts';
import { advancedBy, atOrigin, boxOf, distinctTurnsOf, movedBy, turnedBy } from './placed.ts';
import { cellsAfter, standClear } from './presence.ts';
import { containsAll } from './scenarios.ts';
import { ShipFinder } from './streams.ts';
import { RECOVERY_GENERATIONS } from './touches.ts';

/** How long a part has to recover in, once the ship would have passed it. The fewer the ways, the longer each has. */
const LONGEST_RECOVERY = 768;
const SHORTEST_RECOVERY = 96;
const SURVEY_GENERATIONS = 500_000;
const MAX_WAYS = 150_000;
/** A sparky oscillator may eat in hundreds of ways, of which a few are enough. */
const MAX_EATING_LANES = 6;
/** The generations between two looks at a reaction. It is even, so every look has the parity of the start. */
const LOOK_STRIDE = 48;
/** How many ships are sent one behind another, to see whether a part keeps up with them. */
const TRAIN_LENGTH = 4;

/** A ship that a reaction sends out, taken back along its lane to age 0. It is there from `clearAge` on. */
export interface ReactionOutput {
  readonly ship: PlacedBehaviour;
  readonly clearAge: number;
}

/** A part, and a ship that it survives. Nothing is left but the part, in its place and phase, and the `outputs`. */
export interface Reaction {
  readonly part: PlacedBehaviour;
  readonly ship: PlacedBehaviour;
  /** The last age at which the two are as each would be alone. */
  readonly contactAge: number;
  /** The part is whole from this age on. */
  readonly recoveredAge: number;
  /** There are none if the part eats the ship. */
  readonly outputs: readonly ReactionOutput[];
}

function mapReaction(reaction: Reaction, change: (object: PlacedBehaviour) => PlacedBehaviour): Reaction {
  const outputs = reaction.outputs.map((output) => ({ ...output, ship: change(output.ship) }));
  return { ...reaction, part: change(reaction.part), ship: change(reaction.ship), outputs };
}

export const movedReaction = (reaction: Reaction, by: Point): Reaction =>
  mapReaction(reaction, (object) => movedBy(object, by));

export const turnedReaction = (reaction: Reaction, orient: Orientation): Reaction =>
  mapReaction(reaction, (object) => turnedBy(object, orient));

/** An engine is quickest near the origin, and cannot be refilled far from it. */
function nearOrigin(reaction: Reaction): Reaction {
  const [phase] = reaction.part.behaviour.phases;
  return movedReaction(reaction, { x: -reaction.part.x - phase.x, y: -reaction.part.y - phase.y });
}

const bodyAt = (object: PlacedBehaviour): Body => bodyOf(object.behaviour, object);

/** A part with what every run against it needs, worked out once. */
interface PreparedPart {
  readonly part: PlacedBehaviour;
  readonly body: Body;
  readonly phases: readonly Pattern[];
}

const prepared = (part: PlacedBehaviour): PreparedPart => ({
  part,
  body: bodyAt(part),
  phases: part.behaviour.phases.map((_, age) => patternOf(cellsAfter(part, age))),
});

/** A reaction that is over by the age `end`, and has not been timed yet. */
interface Survival extends Pick<Reaction, 'part' | 'ship'> {
  readonly outputs: readonly PlacedBehaviour[];
  readonly end: number;
}

function laneKeyOf(ship: PlacedBehaviour): string {
  const track = trackOf(ship);
  return `${track.vx} ${track.vy} ${laneOf({ x: 0, y: 0 }, track).toFixed(2)}`;
}

/** Runs parts against ships with nothing else on the plane. */
export class ReactionRunner {
  private readonly engine: ScratchEngine;
  private readonly finder: ShipFinder;
  private readonly reach: number;

  constructor(
    private readonly environment: Environment,
    resources: Resources,
  ) {
    this.engine = new ScratchEngine(environment.rule, resources, environment.parity);
    this.finder = new ShipFinder(environment);
    this.reach = interactionRangeOf(environment.rule);
  }

  /** Sends a ship at a part from each direction, on each lane and in each phase. Gives all that turn it, and some that eat it. */
  *survey(part: PlacedBehaviour, ship: PlacedBehaviour): Job<Reaction[]> {
    const bodies: Body[] = [];
    for (const turned of distinctTurnsOf(ship, symmetriesOf(this.environment.rule))) {
      for (const body of approaches(turned.behaviour, part.behaviour, this.reach)) {
        if (bodies.push(body) > MAX_WAYS) throw new PatternError('There are too many ways to try for this stamp.');
        if (bodies.length % 256 === 0) yield;
      }
    }
    const recovery = Math.max(SHORTEST_RECOVERY, Math.min(LONGEST_RECOVERY, SURVEY_GENERATIONS / bodies.length));
    const target = prepared(atOrigin(part.behaviour));
    const turning: Survival[] = [];
    const eatingByLane = new Map<string, Survival[]>();
    for (const body of bodies) {
      yield;
      const survival = yield* this.run(target, body, recovery);
      if (!survival) continue;
      const lane = laneKeyOf(survival.ship);
      if (survival.outputs.length > 0) turning.push(survival);
      else eatingByLane.set(lane, [...(eatingByLane.get(lane) ?? []), survival]);
    }
    // The more timings a lane eats in, the more streams it suits.
    const eating = [...eatingByLane.values()].sort((a, b) => b.length - a.length).map(([first]) => first);
    return [...turning, ...eating.slice(0, MAX_EATING_LANES)].flatMap((survival) => this.timed(survival) ?? []);
  }

  /** What becomes of one part and one ship. Null if they miss each other, or if the part does not survive cleanly. */
  *reactionOf(part: PlacedBehaviour, ship: PlacedBehaviour): Job<Reaction | null> {
    const { x, y } = boxOf(part);
    const toOrigin = (object: PlacedBehaviour) => movedBy(object, { x: -x, y: -y });
    const survival = yield* this.run(prepared(toOrigin(part)), bodyAt(toOrigin(ship)), LONGEST_RECOVERY);
    const reaction = survival && this.timed(survival);
    return reaction && movedReaction(reaction, { x, y });
  }

  /** Whether a ship that is at a reaction's `age`, and has not been touched yet, gets past the part untouched. */
  getsPast(reaction: Reaction, age: number, partAge: number): boolean {
    const { part, ship } = nearOrigin(reaction);
    const { engine } = this;
    const bothAt = (later: number) =>
      patternOf([...cellsAfter(part, partAge + later), ...cellsAfter(ship, age + later)]);
    const remaining = Math.ceil(lastNear(bodyAt(ship), bodyAt(part), this.reach)) - age;
    if (remaining < 0) return true;
    engine.load(bothAt(0));
    engine.advance(remaining + 2);
    return sameCells(engine.cells, bothAt(engine.age));
  }

  /** Whether a reaction works for every one of some ships that come `spacing` generations apart. */
  keepsUp(reaction: Reaction, spacing: number): boolean {
    const { part, ship, outputs, recoveredAge } = nearOrigin(reaction);
    const { engine } = this;
    const delays = Array.from({ length: TRAIN_LENGTH }, (_, i) => i * spacing);
    const trainAt = (age: number, leader: PlacedBehaviour) =>
      delays.flatMap((delay) => cellsAfter(leader, age - delay));
    const end = delays[TRAIN_LENGTH - 1] + Math.max(recoveredAge, ...outputs.map(({ clearAge }) => clearAge));
    engine.load(patternOf([...cellsAfter(part, 0), ...trainAt(0, ship)]));
    engine.advance(end + LOOK_STRIDE);
    const sent = outputs.flatMap((output) => trainAt(engine.age, output.ship));
    return sameCells(engine.cells, patternOf([...cellsAfter(part, engine.age), ...sent]));
  }

  private *run(target: PreparedPart, body: Body, recovery: number): Job<Survival | null> {
    const { engine } = this;
    const { part, phases } = target;
    const ship = { x: body.x, y: body.y, behaviour: body.shape.parts[0].behaviour };
    const passedAge = 2 * Math.ceil(lastNear(body, target.body, this.reach) / 2);
    engine.load(patternOf([...cellsAfter(part, 0), ...cellsAfter(ship, 0)]));
    engine.advance(passedAge);
    while (engine.age < passedAge + recovery) {
      engine.advance(LOOK_STRIDE);
      const phase = engine.age % phases.length;
      if (engine.population < part.behaviour.phases[phase].population) continue;
      const { cells } = engine;
      if (!containsAll(cells, phases[phase])) continue;
      const others = subtract(cells, phases[phase]);
      if (sameCells(others, patternOf(cellsAfter(ship, engine.age)))) return null;
      const { ships, rest } = yield* this.finder.split(cellsOf(others));
      if (rest.length > 0 || !this.areLeaving(ships, target.body)) continue;
      const end = engine.age;
      const outputs = ships.map((output) => advancedBy(output, -end));
      return { part, ship, outputs, end };
    }
    return null;
  }

  /** Whether some ships will never again be near a part, or near each other. */
  private areLeaving(ships: readonly PlacedBehaviour[], part: Body): boolean {
    const bodies = [part, ...ships.map(bodyAt)];
    return bodies.every((body, i) => bodies.slice(0, i).every((other) => lastNear(body, other, this.reach) < 0));
  }

  /** Runs a reaction again, a generation at a time, to find when each thing happens. */
  private timed({ part, ship, outputs: ships, end }: Survival): Reaction | null {
    const { engine } = this;
    const bothAt = (age: number) => patternOf([...cellsAfter(part, age), ...cellsAfter(ship, age)]);
    const lasting = [part, ...ships];
    const wholeFrom = lasting.map(() => 0);
    let contactAge = 0;
    engine.load(bothAt(0));
    for (let age = 1; age <= end; age++) {
      engine.advance(1);
      const scene = { ...BLANK_SCENE, rule: engine.rule, cells: engine.cells };
      if (contactAge === age - 1 && sameCells(scene.cells, bothAt(age))) contactAge = age;
      const stateAt = stateReader(scene);
      for (const [i, object] of lasting.entries())
        if (!standClear(cellsAfter(object, age), stateAt, scene)) wholeFrom[i] = age + 1;
    }
    const [recoveredAge, ...clearAges] = wholeFrom.map((age) => Math.max(age, contactAge + 1));
    // The forecast calls it eating only if the part recovers in this time.
    if (ships.length === 0 && recoveredAge > contactAge + RECOVERY_GENERATIONS) return null;
    const outputs = ships.map((output, i) => ({ ship: output, clearAge: clearAges[i] }));
    return { part, ship, contactAge, recoveredAge, outputs };
  }
}

/** Why a part that can turn a ship cannot turn a stream whose ships are `spacing` generations apart. */
export type Mismatch = { readonly spacing: number } & (
  | { readonly kind: 'wrong period'; readonly period: number }
  /** The part keeps up at `leastSpacing`, and at any greater multiple of its period. */
  | { readonly kind: 'too slow'; readonly leastSpacing: number }
  /** However far apart the ships are, those that the part sends back hit those that follow. */
  | { readonly kind: 'sends back' }
);

/** The least spacing from which a reaction keeps up, or Infinity if it never does. */
function* leastSpacingOf(reaction: Reaction, runner: ReactionRunner): Job<number> {
  const { part, contactAge, recoveredAge, outputs } = reaction;
  const { period } = part.behaviour;
  const duration = Math.max(recoveredAge, ...outputs.map(({ clearAge }) => clearAge)) - contactAge;
  let least = Infinity;
  for (let spacing = period * Math.ceil((duration + 2 * LOOK_STRIDE) / period); spacing > 0; spacing -= period) {
    if (!runner.keepsUp(reaction, spacing)) break;
    least = spacing;
    yield;
  }
  return least;
}

/** Explains why none of a part's `reactions`, of which there is at least one, keeps up at a spacing. */
export function* mismatchOf(reactions: readonly Reaction[], spacing: number, runner: ReactionRunner): Job<Mismatch> {
  const { period } = reactions[0].part.behaviour;
  let leastSpacing = Infinity;
  for (const reaction of reactions) leastSpacing = Math.min(leastSpacing, yield* leastSpacingOf(reaction, runner));
  if (leastSpacing === Infinity) return { kind: 'sends back', spacing };
  return spacing % period === 0
    ? { kind: 'too slow', spacing, leastSpacing }
    : { kind: 'wrong period', spacing, period };
}
