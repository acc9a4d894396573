import { useEffect, useRef } from 'react';
import { patchOf, stepCost, stepPatch } from '../../../analysis/patch.ts';
import { stateColours } from '../../../canvas/cells/state-colours.ts';
import { drawPatch, styleOf } from '../../../canvas/cells/thumbnails.ts';
import { readTheme } from '../../../canvas/theme.ts';
import { cellsUnderRule, type Stamp } from '../../../editor/patterns/catalogue.ts';
import { grow } from '../../../life/geometry/geometry.ts';
import { cellsOf } from '../../../life/pattern/measure.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { useSetting } from '../../../ui/context.ts';
import { wantsLessMotion } from '../../../ui/device.ts';
import { stepOnTorus } from '../model/animations.ts';
import type { PatternAnimation } from '../model/built-in/showpieces.ts';

const MOST_FRAMES_A_SECOND = 20;
/** How long the first frame of each loop is held, so that the viewer can take it in. */
const HOLD_MS = 600;
/**
 * A preview stops at this `stepCost`. It runs on the page's thread, where other rule families cost far more than
 * Life's.
 */
const MOST_STEP_COST = 10_000;

interface PreviewProps {
  stamp: Stamp;
  rule?: Rule;
  animation?: PatternAnimation;
  isOutline?: boolean;
}

/**
 * A picture of a stamp. Given a rule and an animation, it runs while it is in view, unless the user has asked for less
 * motion.
 */
export function Preview({ stamp, rule, animation, isOutline }: PreviewProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  // The effect depends on this only so that the picture is drawn again when the colours change.
  const colourSettings = `${useSetting('accent')} ${useSetting('theme')}`;
  useEffect(() => {
    const canvas = ref.current;
    const firstStyle = canvas && styleOf(canvas);
    if (!firstStyle) return undefined;
    let style = firstStyle;
    const ownCells = cellsOf(rule ? cellsUnderRule(stamp, rule) : stamp.cells);
    const start = patchOf([...ownCells, ...(animation?.extraCells ?? [])]);
    const area = animation?.area ?? grow(start, 1);
    let patch = start;
    let generation = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const colours = rule && rule.states > 2 ? stateColours(rule, readTheme(canvas)) : undefined;
    const draw = () => drawPatch(canvas, style, patch, area, { hexagonal: rule?.hexagonal, colours, isOutline });

    function scheduleFrame(): void {
      if (!animation || !rule || animation.generations === 1 || wantsLessMotion()) return;
      const isTooCostly = () => rule.family !== 'life' && stepCost(patch, rule) > MOST_STEP_COST;
      if (isTooCostly()) return;
      const stepsPerFrame = Math.ceil(animation.speed / MOST_FRAMES_A_SECOND);
      const advance = () => {
        for (let i = 0; i < stepsPerFrame; i++)
          patch = animation.wraps
            ? stepOnTorus(patch, rule, area, generation + i)
            : stepPatch(patch, rule, undefined, generation + i);
        generation += stepsPerFrame;
        if (generation >= animation.generations || isTooCostly()) {
          patch = start;
          generation = 0;
        }
        draw();
        scheduleFrame();
      };
      const holdsFirstFrame = generation === 0 && animation.generations > 50;
      timer = setTimeout(advance, holdsFirstFrame ? HOLD_MS : (1000 * stepsPerFrame) / animation.speed);
    }
    // The observer also draws the first picture, once the effects of all of a list's cards have read their styles.
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      style = { ...style, width: contentRect.width, height: contentRect.height };
      draw();
    });
    const visibility = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      if (entries.at(-1)?.isIntersecting) scheduleFrame();
    });
    for (const observer of [resizes, visibility]) observer.observe(canvas);
    return () => {
      clearTimeout(timer);
      for (const observer of [resizes, visibility]) observer.disconnect();
    };
  }, [stamp, rule, animation, isOutline, colourSettings]);
  return <canvas ref={ref} className="lc-preview" aria-hidden />;
}
