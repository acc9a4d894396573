import { birthplaceOf } from '../analysis/hunt/birthplace.ts';
import { search } from '../analysis/hunt/search.ts';
import { huntedRule, soupScene } from '../analysis/hunt/soups.ts';
import { SoupRunner } from '../analysis/ash/soup-runner.ts';
import { encodeBoard } from '../formats/stored/saved-board.ts';
import { ruleReader } from '../life/engines/engine.ts';
import { sameRule, type RuleSource } from '../life/rules/rule.ts';
import { rectOf } from '../life/pattern/measure.ts';
import type { HuntCalls } from './protocol.ts';
import type { Workshop } from './workshop.ts';

export function huntCalls({ resources, inSlices }: Workshop): HuntCalls {
  /** It is kept from call to call, with all the shapes that it has learnt. A worker has one call at a time. */
  let lab: SoupRunner | undefined;
  function labFor(source: RuleSource): SoupRunner {
    const rule = huntedRule(ruleReader(resources)(source));
    return (lab = lab && sameRule(lab.rule, rule) ? lab : new SoupRunner(rule, resources));
  }
  return {
    hunt(rule, stretch, budgetMs) {
      const deadline = resources.now() + budgetMs;
      return inSlices(search(stretch, labFor(rule), () => resources.now() >= deadline));
    },
    async soup(rule, { seed, symmetry, apgcode }, cellPx) {
      const scene = soupScene(seed, symmetry, labFor(rule).rule);
      return {
        bytes: encodeBoard({ scene, layout: { kind: 'infinite', cellPx }, viewpoint: null }),
        bounds: rectOf(scene.cells) ?? { x: 0, y: 0, width: 1, height: 1 },
        birthplace: apgcode ? await inSlices(birthplaceOf(apgcode, scene.cells, labFor(rule))) : null,
      };
    },
  };
}
