import { Rewinder, type Rewound } from '../../analysis/rewind/rewinder.ts';
import type { Job } from '../../life/jobs.ts';
import { sameCells } from '../../life/pattern/combine.ts';
import type { Scene } from '../../life/scene.ts';
import { sceneAfter } from '../../life/universe.ts';
import type { BoardInput, TaskContext, TaskSet } from '../../tasks/task.ts';

/** The work that `isHurried` allows. It is enough for all but the largest objects, and a soup is refused unnoticeably. */
const HURRIED_WORK = 600_000;

/** Remembers the objects of its last board, so that a held key finds them only once in this worker. */
const rewinder = new Rewinder();

interface RewindInput extends BoardInput {
  readonly generations: bigint;
  readonly isHurried?: boolean;
}

/** `isStill` says that the cells are the same in every generation. */
function* rewind(
  { board, generations, isHurried }: RewindInput,
  { sceneOf, resources }: TaskContext,
): Job<Rewound & { isStill: boolean }> {
  const scene = sceneOf(board);
  const run = (from: Scene, by: bigint) => sceneAfter(from, by, resources);
  const work = isHurried ? HURRIED_WORK : undefined;
  const rewound = yield* rewinder.rewind(scene, generations, { run, allowsTrail: true, work });
  const isUnchanged = !rewound.obstacle && sameCells(rewound.cells, scene.cells);
  return { ...rewound, isStill: isUnchanged && sameCells((yield* run(scene, 1n)).cells, scene.cells) };
}

export const tasks = { rewind } satisfies TaskSet;
