import { construct, writingOrder } from '../../analysis/construct/construct.ts';
import { encodeBoard } from '../../formats/stored/saved-board.ts';
import type { Job } from '../../life/jobs.ts';
import type { Bytes } from '../../simulation/protocol.ts';
import type { TaskContext, TaskSet } from '../../tasks/task.ts';
import { METHOD_NAMES, type GreetingRequest } from './model/greeting.ts';
import { drawingDots } from './worker/drawing-dots.ts';
import { fleetOnTorus } from './worker/fleet-board.ts';
import { writingScript } from './worker/writing-script.ts';

/** Builds and checks a greeting, and saves it as a board that plays by itself. */
function* greeting(request: GreetingRequest & { cellPx: number }, { resources, progress }: TaskContext): Job<Bytes> {
  const { method, seconds, rightToLeft = false, cellPx } = request;
  const { scene: built } = yield* construct(request, resources, progress);
  const staged =
    method === 'fleet'
      ? fleetOnTorus(built, request)
      : { ...built, annotations: writingScript(writingOrder(request), seconds, rightToLeft) };
  const annotations = { ...staged.annotations, autoplay: true, grid: false, greeting: true };
  return encodeBoard({
    scene: { ...staged, name: METHOD_NAMES[method], annotations },
    layout: { kind: method === 'fleet' ? 'custom' : 'infinite', cellPx },
    viewpoint: null,
  });
}

export const tasks = { greeting, drawingDots } satisfies TaskSet;
