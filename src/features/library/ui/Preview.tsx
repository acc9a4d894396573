import { useEffect, useRef } from 'react';
import { patchOf, stepCost, stepPatch } from '../../../analysis/patch.ts';
import { stateColours } from '../../../canvas/cells/state-colours.ts';
import { drawPatch } from '../../../canvas/cells/thumbnails.ts';
import { readTheme } from '../../../canvas/theme.ts';
import { cellsUnderRule, type Stamp } from '../../../editor/patterns/catalogue.ts';
import type { PatternAnimation } from '../model/showpieces.ts';
import { stepOnTorus } from '../model/animations.ts';
import { grow } from '../../../life/geometry/geometry.ts';
import { cellsOf } from '../../../life/pattern/measure.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { wantsLessMotion } from '../../../ui/device.ts';
import { useSetting } from '../../../ui/context.ts';

const MOST_FRAMES_A_SECOND = 20;
/** How long the first picture is held each time round, so that it can be taken in. */
const HOLD_MS = 600;
/** Previews run on the page's thread, and other families cost far more for each cell than Life's does. */
const MOST_STEP_COST = 10_000;

/** A picture of a stamp. With a show it runs while it is in view, unless the person has asked for less motion. */
export function Preview({
  stamp,
  rule,
  animation,
  isOutline,
}: {
  stamp: Stamp;
  rule?: Rule;
  animation?: PatternAnimation;
  isOutline?: boolean;
}) {
  const ref = useRef<HTMLCanvasElement>(null);
  const look = `${useSetting('accent')} ${useSetting('theme')}`;
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return undefined;
    const start = patchOf(cellsOf(rule ? cellsUnderRule(stamp, rule) : stamp.cells));
    const area = animation?.area ?? grow(start, 1);
    let patch = start;
    let generation = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const colours =
      rule && rule.states > 2 && canvas.clientWidth > 0 ? stateColours(rule, readTheme(canvas)) : undefined;
    const draw = () => drawPatch(canvas, patch, area, rule?.hexagonal, colours, isOutline);
    draw();
    if (canvas.clientWidth === 0) return undefined;

    function run(): void {
      if (!animation || !rule || animation.generations === 1 || wantsLessMotion()) return;
      const isTooCostly = () => rule.family !== 'life' && stepCost(patch, rule) > MOST_STEP_COST;
      if (isTooCostly()) return;
      const stride = Math.ceil(animation.speed / MOST_FRAMES_A_SECOND);
      const advance = () => {
        for (let i = 0; i < stride; i++)
          patch = animation.wraps
            ? stepOnTorus(patch, rule, area, generation + i)
            : stepPatch(patch, rule, undefined, generation + i);
        if ((generation += stride) >= animation.generations || isTooCostly()) [patch, generation] = [start, 0];
        draw();
        run();
      };
      timer = setTimeout(
        advance,
        generation === 0 && animation.generations > 50 ? HOLD_MS : (1000 * stride) / animation.speed,
      );
    }
    const sizes = new ResizeObserver(draw);
    const visibility = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      if (entries.at(-1)?.isIntersecting) run();
    });
    for (const observer of [sizes, visibility]) observer.observe(canvas);
    return () => {
      clearTimeout(timer);
      for (const observer of [sizes, visibility]) observer.disconnect();
    };
  }, [stamp, rule, animation, isOutline, look]);
  return <canvas ref={ref} className="lc-preview" aria-hidden />;
}
