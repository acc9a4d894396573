import { rectAround } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { cellsOf, roughPopulationOf } from '../../life/pattern/measure.ts';
import type { Scene } from '../../life/scene.ts';
import { behaviourOf, type Behaviour } from '../behaviour.ts';
import { canRun, environmentOf, liveCellsOnly, scaledWork } from '../environment.ts';
import { unwrapped } from '../measures/recurrence.ts';
import { patchOf, sameShape, type Patch } from '../patch.ts';
import { LONGEST_PERIOD } from './horizon.ts';

const MAX_CELLS = 3000;
/** The cells that may be stepped in one generation, and in all. The latter is enough for the longest period in a box of 150 × 150. */
const STEP_WORK = 300_000;
const TOTAL_WORK = 6e6;

/** Finds what some cells do alone on the plane. It keeps its last answer, since a stamp is asked about wherever it goes. */
export class HeldBehaviours {
  private last: { conditions: string; start: Patch; behaviour: Behaviour | null } | null = null;

  /** Null unless the scene's cells are seen to repeat. */
  *of(alone: Scene): Job<Behaviour | null> {
    const living = liveCellsOnly(alone);
    if (!living.cells.root || roughPopulationOf(living.cells) > MAX_CELLS) return null;
    const cells = cellsOf(unwrapped(living.cells, alone.board));
    if (!canRun(rectAround(cells), living.rule, STEP_WORK)) return null;
    const start = patchOf(cells);
    const environment = environmentOf(living);
    const conditions = `${living.rule.text} ${living.rule.background === 'alternating' ? environment.parity : 0}`;
    let { last } = this;
    if (last?.conditions !== conditions || !sameShape(last.start, start)) {
      const work = living.rule.range > 1 ? STEP_WORK : scaledWork(TOTAL_WORK, living.rule);
      const behaviour = yield* behaviourOf(start, { ...environment, work, longestPeriod: LONGEST_PERIOD });
      last = { conditions, start, behaviour };
      this.last = last;
    }
    const dx = start.x - last.start.x;
    const dy = start.y - last.start.y;
    const { behaviour } = last;
    return (
      behaviour && {
        ...behaviour,
        phases: behaviour.phases.map((phase) => ({ ...phase, x: phase.x + dx, y: phase.y + dy })),
      }
    );
  }
}
