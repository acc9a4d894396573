import { batched, SLICE_MS, type Job, type Scheduler } from '../../life/jobs.ts';
import { visitDistinctNodes } from '../../life/pattern/measure.ts';
import type { Node } from '../../life/pattern/pattern.ts';
import { MAX_CELLS_COPIED_AT_ONCE, type Universe } from '../../life/universe.ts';
import type { History } from '../document/history.ts';
import { bytesOf } from '../document/memory-counter.ts';

/** A keyframe is kept after this much running, or after `COST_FACTOR` times what the last one took if that is longer. */
const INTERVAL_MS = 80;
const COST_FACTOR = 30;
/** The history's count of shared memory takes a frame's time for this many nodes, so larger scenes stay out of it. */
const MAX_NODES_COUNTED_AS_SHARED = 30_000;

/** Adds scenes of the run to the history now and then. A large one is copied between frames, while the run goes on. */
export class KeyframeKeeper {
  /** How long the universe has run since the last keyframe, and how long that took to make. */
  private runningMs = 0;
  private costMs = 0;
  private isCopying = false;

  constructor(
    private readonly universe: Universe,
    private readonly history: () => History,
    private readonly now: () => number,
    private readonly scheduler: Scheduler,
  ) {}

  noteRunning(ms: number): void {
    this.runningMs += ms;
  }

  keepIfDue(): void {
    if (this.runningMs >= Math.max(INTERVAL_MS, COST_FACTOR * this.costMs)) this.keep();
  }

  /** Keeps the present scene if that is much quicker than coming here again, which has just taken so long. */
  keepIfCheaperThan(ms: number): void {
    if (ms >= Math.max(INTERVAL_MS, 2 * this.costMs)) this.keep();
  }

  private keep(): void {
    if (this.isCopying) return;
    this.isCopying = true;
    this.runningMs = 0;
    this.costMs = 0;
    // A keyframe only saves time, so one that there is no memory for is left out.
    const end = () => {
      this.isCopying = false;
    };
    this.scheduler.run(this.timed(batched(this.addPresent(), this.now, SLICE_MS)), end, end).hurry();
  }

  private *timed(job: Job): Job {
    for (;;) {
      const startedAt = this.now();
      const { done } = job.next();
      this.costMs += this.now() - startedAt;
      if (done) return;
      yield;
    }
  }

  private *addPresent(): Job {
    const { universe } = this;
    const history = this.history();
    const { head } = history;
    const population = universe.population();
    history.notePopulation(universe.generation, population);
    const scene = yield* universe.copyScene();
    const nodes = new Set<Node>();
    let bytes = 0;
    if (population > MAX_CELLS_COPIED_AT_ONCE) {
      yield* visitDistinctNodes(scene.cells.root, nodes, (node) => {
        bytes += bytesOf(node);
      });
    }
    // After an edit, the scene may be on the timeline no longer.
    if (history.head === head) history.addKeyframe(scene, nodes.size > MAX_NODES_COUNTED_AS_SHARED ? bytes : undefined);
  }
}
