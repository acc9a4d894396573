// A greeting is a board on which a drawing arrives: gliders write it, or a fleet carries it.
import {
  whyTooLarge,
  type ConstructionMethod,
  type ConstructionRequest,
} from '../../../analysis/construct/construct.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import type { Size } from '../../../life/geometry/geometry.ts';

export interface GreetingRequest extends ConstructionRequest {
  /** How long the writing takes, or one lap of the fleet. */
  readonly seconds: number;
}

/** These are also the boards' titles, which must not tell what the message is. */
export const METHOD_NAMES: Readonly<Record<ConstructionMethod, string>> = {
  gliders: 'Written by gliders',
  fleet: 'Carried by a fleet',
};

/** A wrapped board costs time for every cell, live or dead, so a fleet's board has a limit of its own. */
const MAX_FLEET_SIDE_DOTS = 400;

/** The empty columns between a fleet's tail and its head, as it goes round its board. */
export const fleetGapDots = ({ width }: Size): number => Math.max(12, Math.round(width * 0.3));

/** Why a greeting cannot be made of so many dots in a box of this size, or null if it can. */
export function whyNoGreeting(method: ConstructionMethod, count: number, size: Size): string | null {
  const side = Math.max(size.width, size.height);
  if (method === 'fleet' && side > MAX_FLEET_SIDE_DOTS)
    return `This is ${formatCount(side)} dots across, and the limit for a fleet is ${MAX_FLEET_SIDE_DOTS}.`;
  return whyTooLarge(count, size);
}
