// Builds Life patterns that show a drawing.
import type { Construction, ConstructionMethod } from '../analysis/construct/construct.ts';
import { convertCells } from '../life/pattern/states.ts';
import { LIFE } from '../life/rules/rule.ts';
import type { Scene } from '../life/scene.ts';
import type { TaskContext } from '../tasks/task.ts';
import { checkScene, quoted } from './arguments.ts';
import { run } from './run-task.ts';

export interface ConstructOptions {
  method: ConstructionMethod;
  signal?: AbortSignal;
  /** Called with the share of the work that is done, which ends at 1. */
  onProgress?: (share: number) => void;
}

/**
 * A Life scene with one object for each live cell of `drawing`: a block that two gliders leave, or a spaceship. It has
 * been run and checked. Rejects with a `PatternError` if the drawing is empty or too large.
 */
export async function construct(drawing: Scene, options: ConstructOptions): Promise<Construction> {
  checkScene(drawing);
  const { method, signal, onProgress = () => {} } = options ?? {};
  const building = await import('../analysis/construct/construct.ts');
  if (!building.isConstructionMethod(method))
    throw new RangeError(`The method must be gliders or fleet, not ${quoted(method)}.`);
  const dots = building.dotsOf(convertCells(drawing.cells, drawing.rule, LIFE));
  const task = (_: null, { resources }: TaskContext) => building.construct({ dots, method }, resources, onProgress);
  return run(task, null, LIFE, { signal });
}
