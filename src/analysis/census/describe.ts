import { decodeStrips, encodeStrips } from '../../formats/text/strips.ts';
import type { Point, Rect } from '../../life/geometry/geometry.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import { HEXAGONAL, type Rule } from '../../life/rules/rule.ts';
import { moves, type Behaviour } from '../behaviour.ts';
import { patchHas, pointsOf, type Patch } from '../patch.ts';
import { NAMES } from './names.ts';
import { GUNS } from './shapes.ts';

export interface Identity {
  readonly kind: 'still life' | 'oscillator' | 'spaceship' | 'gun' | 'unsettled';
  readonly apgcode: string;
  readonly name?: string;
  /** 0 for what has not settled. */
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

/** One object on a board. On a wrapped board its rectangle may reach past an edge. */
export interface Found extends Identity {
  readonly rect: Rect;
  readonly population: number;
}

export const UNSETTLED: Identity = {
  kind: 'unsettled',
  apgcode: 'zz_UNSETTLED',
  name: 'not settled',
  period: 0,
  dx: 0,
  dy: 0,
};

/** The first four are the ones that keep a hexagonal neighbourhood. */
export const ORIENTATIONS: readonly ((point: Point) => Point)[] = [
  (point) => point,
  ({ x, y }) => ({ x: -x, y: -y }),
  ({ x, y }) => ({ x: y, y: x }),
  ({ x, y }) => ({ x: -y, y: -x }),
  ({ x, y }) => ({ x: -x, y }),
  ({ x, y }) => ({ x, y: -y }),
  ({ x, y }) => ({ x: -y, y: x }),
  ({ x, y }) => ({ x: y, y: -x }),
];

function canonicalStrips({ phases }: Behaviour, rule: Rule): string {
  const orientations = ORIENTATIONS.slice(0, rule.neighbours === HEXAGONAL ? 4 : 8);
  return phases
    .map(pointsOf)
    .flatMap((points) => orientations.map((orient) => encodeStrips(points.map(orient))))
    .reduce((best, code) => (code.length < best.length || (code.length === best.length && code < best) ? code : best));
}

export const genericGunName = (period: number): string => `period-${period} gun`;

/** Whether it has a name of its own, rather than a description. */
export const isNamed = ({ name, period }: Identity): boolean =>
  name !== undefined && name !== UNSETTLED.name && name !== genericGunName(period);

function gunName({ period, phases }: Behaviour): string {
  const holds = (phase: Patch, shape: Point[]) =>
    pointsOf(phase).some((anchor) =>
      shape.every(({ x, y }) => patchHas(phase, { x: anchor.x + x - shape[0].x, y: anchor.y + y - shape[0].y })),
    );
  const known = GUNS.find((gun) => {
    const shapes =
      gun.period === period ? ORIENTATIONS.map((orient) => cellsOf(decodeStrips(gun.strips)).map(orient)) : [];
    // A larger machine may have the gun inside it.
    return shapes.some((shape) => phases.some((phase) => phase.population < shape.length * 1.5 && holds(phase, shape)));
  });
  return known?.name ?? genericGunName(period);
}

export function identityOf(behaviour: Behaviour, rule: Rule): Identity {
  const { period, dx, dy, phases } = behaviour;
  if (behaviour.isGun) return { kind: 'gun', apgcode: `zz_GUN_p${period}`, name: gunName(behaviour), period, dx, dy };
  const [kind, prefix] = moves(behaviour)
    ? (['spaceship', `xq${period}`] as const)
    : period > 1
      ? (['oscillator', `xp${period}`] as const)
      : (['still life', `xs${phases[0].population}`] as const);
  const apgcode = `${prefix}_${canonicalStrips(behaviour, rule)}`;
  return { kind, apgcode, name: NAMES.get(apgcode), period, dx, dy };
}
