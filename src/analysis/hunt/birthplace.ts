import { commonPeriod } from '../../life/bits.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { crop, sameCells } from '../../life/pattern/combine.ts';
import { translate, type Pattern } from '../../life/pattern/pattern.ts';
import { grows } from '../census/describe.ts';
import { objectsOf, type SoupRunner } from '../ash/soup-runner.ts';

/** Where an object is once it has formed for good, and a generation within two of its periods of that. */
export interface Birthplace {
  readonly rect: Rect;
  readonly generation: number;
}

/** Null if the soup does not leave such an object, or if it is one that grows. */
export function* birthplaceOf(apgcode: string, soup: Pattern, lab: SoupRunner): Job<Birthplace | null> {
  const { engine: dish } = lab;
  const object = objectsOf(yield* lab.endingOf(soup)).find((each) => each.apgcode === apgcode);
  if (!object || grows(object)) return null;
  const { rect, period, dx, dy } = object;
  const end = dish.age;
  const shape = crop(dish.cells, rect);
  const stride = commonPeriod(period, 2);
  let birthplace: Birthplace | null = null;
  dish.load(soup);
  dish.advance(end % stride);
  for (; dish.age <= end; dish.advance(stride)) {
    const laps = (dish.age - end) / period;
    const then = { ...rect, x: rect.x + laps * dx, y: rect.y + laps * dy };
    const isThere = sameCells(crop(dish.cells, then), translate(shape, laps * dx, laps * dy));
    birthplace = isThere ? (birthplace ?? { rect: then, generation: dish.age }) : null;
    yield;
  }
  return birthplace;
}
