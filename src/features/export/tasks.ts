import type { TaskSet } from '../../tasks/task.ts';
import { countPopulation } from './worker/count-population.ts';
import { encodeGif } from './worker/encode-gif.ts';
import { expose } from './worker/expose.ts';
import { pictures } from './worker/pictures.ts';
import { boundsAlong, findObject, findRepetition, overviewAt } from './worker/survey.ts';
import { worksheet } from './worker/worksheet.ts';

export const tasks = {
  boundsAlong,
  countPopulation,
  encodeGif,
  expose,
  findObject,
  findRepetition,
  overviewAt,
  pictures,
  worksheet,
} satisfies TaskSet;
