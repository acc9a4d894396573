import { commonPeriod } from '../../life/bits.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { crop, sameCells } from '../../life/pattern/combine.ts';
import { translate, type Pattern } from '../../life/pattern/pattern.ts';
import { objectsOf, type SoupRunner } from '../ash/soup-runner.ts';
import { grows } from '../census/describe.ts';

/** Where an object is once it has formed for good, and a generation within two of its periods of that. */
export interface Birthplace {
  readonly rect: Rect;
  readonly generation: number;
}

/**
 * Runs a soup again to find where an object forms. Gives null if the soup leaves no such object, or if the object
 * grows.
 */
export function* birthplaceOf(apgcode: string, soup: Pattern, runner: SoupRunner): Job<Birthplace | null> {
  const { engine } = runner;
  const object = objectsOf(yield* runner.endingOf(soup)).find((each) => each.apgcode === apgcode);
  if (!object || grows(object)) return null;
  const { rect, period, dx, dy } = object;
  const end = engine.age;
  const shape = crop(engine.cells, rect);
  const stride = commonPeriod(period, 2);
  let birthplace: Birthplace | null = null;
  engine.load(soup);
  engine.advance(end % stride);
  for (; engine.age <= end; engine.advance(stride)) {
    const periods = (engine.age - end) / period;
    const earlierRect = { ...rect, x: rect.x + periods * dx, y: rect.y + periods * dy };
    const isThere = sameCells(crop(engine.cells, earlierRect), translate(shape, periods * dx, periods * dy));
    birthplace = isThere ? (birthplace ?? { rect: earlierRect, generation: engine.age }) : null;
    yield;
  }
  return birthplace;
}
