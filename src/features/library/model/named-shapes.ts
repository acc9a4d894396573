// The built-in patterns as Identify needs them. They are sent with each request, so that no worker has to hold them.
import type { NamedShape } from '../../../analysis/census/named-shapes.ts';
import { stripsInCensus } from './built-in/census-strips.ts';
import { LIBRARY } from './entries.ts';
import { gliders } from './place-cells.ts';

/** Every built-in object that the census cannot name by itself, and every eater and reflector. */
export function builtInShapes(): NamedShape[] {
  const shapes = new Map<string, NamedShape>();
  for (const { name, strips, category, period = 0, glider } of LIBRARY) {
    if (category === 'Showpieces') continue;
    // A pentadecathlon that is used as a reflector is still a pentadecathlon, so the first name for some cells stays.
    shapes.set(strips, {
      name: shapes.get(strips)?.name ?? name,
      strips,
      period: category === 'Puffers and rakes' ? 0 : period,
      isGun: category === 'Guns',
      glider: glider && gliders('SE', glider.x, glider.y, glider.age),
    });
  }
  return [...shapes.values()].filter(({ name, glider }) => glider || !stripsInCensus(name));
}
