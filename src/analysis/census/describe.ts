// Gives an object its kind, apgcode and name.
import { decodeStrips } from '../../formats/text/strips.ts';
import type { Point, Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import { LIFE } from '../../life/rules/rule.ts';
import type { Behaviour } from '../behaviour.ts';
import type { Environment } from '../environment.ts';
import { patchHas, pointsOf, type Patch } from '../patch.ts';
import { ORIENTATIONS } from '../symmetries.ts';
import { canonicalCode, leastCode, runsAlike } from './codes.ts';
import { KNOWN_GUNS } from './known-guns.ts';
import { moves } from './motion.ts';
import { OBJECT_NAMES, NAMES_BY_RULE } from './names.ts';

export interface Identity {
  readonly kind: 'still life' | 'oscillator' | 'spaceship' | 'gun' | 'puffer' | 'rake' | 'unsettled';
  readonly apgcode: string;
  readonly name?: string;
  /** The period, or 0 for something that has not settled. */
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  /** Whether this is an eater or a reflector in the middle of its work, whose cells are not those of its apgcode. */
  readonly isBusy?: boolean;
  /** For a puffer or a rake, a text that is the same in every phase and orientation, and differs between puffers. */
  readonly growthCode?: string;
}

/** One object on a board. On a wrapped board its rectangle may reach past an edge. */
export interface FoundObject extends Identity {
  readonly rect: Rect;
  readonly population: number;
}

/** The cells of one object, and what it is. */
export interface IdentifiedCells {
  readonly cells: readonly Point[];
  readonly identity: Identity;
}

export const UNSETTLED: Identity = {
  kind: 'unsettled',
  apgcode: 'zz_UNSETTLED',
  name: 'not settled',
  period: 0,
  dx: 0,
  dy: 0,
};

export const grows = ({ kind }: Pick<Identity, 'kind'>): boolean =>
  kind === 'gun' || kind === 'puffer' || kind === 'rake';

/** The name of a gun, puffer or rake that has none of its own. */
export const genericName = (kind: Identity['kind'], period: number): string => `period-${period} ${kind}`;

/** Whether an object has a name of its own, rather than a description. */
export const isNamed = ({ kind, name, period }: Identity): boolean =>
  name !== undefined && name !== UNSETTLED.name && name !== genericName(kind, period);

/** The name of a known gun that some phase contains, if that phase has fewer than `maxRatio` times the gun's cells. */
function gunIn({ period, phases }: Behaviour, maxRatio: number): string | undefined {
  const holds = (phase: Patch, shape: Point[]) =>
    pointsOf(phase).some((anchor) =>
      shape.every(({ x, y }) => patchHas(phase, { x: anchor.x + x - shape[0].x, y: anchor.y + y - shape[0].y })),
    );
  const known = KNOWN_GUNS.find((gun) => {
    const shapes =
      gun.period === period ? ORIENTATIONS.map((orient) => cellsOf(decodeStrips(gun.strips)).map(orient)) : [];
    return shapes.some((shape) =>
      phases.some((phase) => phase.population < shape.length * maxRatio && holds(phase, shape)),
    );
  });
  return known?.name;
}

/** Whether an object goes through the same phases as it would in Life, so that its name there applies. */
function* isAsInLife(behaviour: Behaviour, { rule }: Environment): Job<boolean> {
  if (rule.text === LIFE.text) return true;
  if (rule.hexagonal || rule.background !== 'dead') return false;
  return yield* runsAlike(behaviour, { rule: LIFE, parity: 0 }, ORIENTATIONS[0]);
}

function kindAndPrefixOf(behaviour: Behaviour): { kind: Identity['kind']; prefix: string } {
  const { period, phases } = behaviour;
  if (moves(behaviour)) return { kind: 'spaceship', prefix: `xq${period}` };
  if (period > 1) return { kind: 'oscillator', prefix: `xp${period}` };
  return { kind: 'still life', prefix: `xs${phases[0].population}` };
}
export function* identityOf(behaviour: Behaviour, environment: Environment): Job<Identity> {
  const { period, dx, dy, phases } = behaviour;
  const { text } = environment.rule;
  const isOfLife = yield* isAsInLife(behaviour, environment);
  if (behaviour.isGun) {
    // A larger machine may have the gun inside it, and must not take its name.
    const name = (isOfLife && gunIn(behaviour, 1.5)) || genericName('gun', period);
    return { kind: 'gun', apgcode: `zz_GUN_p${period}`, name, period, dx, dy };
  }
  const { kind, prefix } = kindAndPrefixOf(behaviour);
  const apgcode = `${prefix}_${yield* canonicalCode(behaviour, environment)}`;
  // A rule with fewer symmetries than Life may have several codes for what Life calls by one name.
  const name = isOfLife
    ? OBJECT_NAMES.get(text === LIFE.text ? apgcode : `${prefix}_${yield* leastCode(phases, ORIENTATIONS)}`)
    : NAMES_BY_RULE.get(text)?.get(apgcode);
  // With an eater right at its mouth, a gun is an oscillator.
  const gun = !name && isOfLife && kind === 'oscillator' && gunIn(behaviour, 1.8);
  return { kind, apgcode, name: gun ? `capped ${gun}` : name, period, dx, dy };
}
