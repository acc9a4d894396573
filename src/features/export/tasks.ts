import type { Job } from '../../life/jobs.ts';
import type { BoardInput, TaskContext, TaskSet } from '../../tasks/task.ts';
import type { Gif, GifOptions } from './model/gif-options.ts';
import { encodeGif } from './worker/encode-gif.ts';
import { listShapes } from './worker/list-shapes.ts';

function gif({ board, options }: BoardInput & { options: GifOptions }, context: TaskContext): Job<Gif> {
  return encodeGif(context.sceneOf(board), options, context.resources, context.progress);
}

export const tasks = { gif, listShapes } satisfies TaskSet;
