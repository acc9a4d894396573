import { decodeBoard } from '../../../formats/stored/saved-board.ts';
import { ruleReader, type Resources } from '../../../life/engines/engine.ts';
import { contains, cornersOf, type Rect } from '../../../life/geometry/geometry.ts';
import { Raster, renderPattern, type View } from '../../../life/geometry/raster.ts';
import type { Job } from '../../../life/jobs.ts';
import type { Scene } from '../../../life/scene.ts';
import { areaOf } from '../../../life/topology/board.ts';
import { cellsInArea, cellsInOnePiece, type SelectedArea } from '../../../life/topology/selected-area.ts';
import { Universe } from '../../../life/universe.ts';

/** The input of every task that reads a run. `run` is the `bytes` of a `RunCopy`. */
export interface RunInput {
  readonly run: Uint8Array;
}

/** Empties the samples that lie wholly outside a rectangle of cells. */
function clearAround(window: Rect, { x, y, columns, rows, shrink }: View, samples: Uint8Array): void {
  const side = 2 ** shrink;
  const left = Math.max(0, Math.min(columns, Math.floor((window.x - x) / side)));
  const right = Math.max(0, Math.ceil((window.x + window.width - x) / side));
  const top = Math.floor((window.y - y) / side);
  const bottom = Math.ceil((window.y + window.height - y) / side);
  for (let row = 0; row < rows; row++) {
    const start = row * columns;
    samples.fill(0, start, start + (row >= top && row < bottom ? left : columns));
    samples.fill(0, start + right, start + columns);
  }
}

/** Reaches the generations of a run in any order, with its edits applied on the way. */
export class RunReader {
  readonly universe: Universe;
  /** The edited scenes and the present, oldest first. */
  private readonly scenes: readonly Scene[];
  /** Scenes that make going back quick, oldest first. Each lies halfway from the one before to a wanted generation. */
  private checkpoints: Scene[] = [];
  private readonly raster = new Raster();

  constructor(run: Uint8Array, resources: Resources) {
    const { scene, timeline } = decodeBoard(run, ruleReader(resources));
    this.scenes = [...(timeline?.edits.map((edit) => edit.scene) ?? []), scene];
    this.universe = new Universe(scene, resources);
  }

  /**
   * Moves the universe to a generation. Going back through n generations in equal steps runs each about log n times,
   * and keeps about log n scenes.
   */
  *seek(target: bigint): Job {
    const { universe } = this;
    const stepBack = universe.generation - target;
    const latest = this.scenes.findLast(({ generation }) => generation <= target) ?? this.scenes[0];
    this.checkpoints = this.checkpoints.filter(
      ({ generation }) => generation <= target && generation > latest.generation,
    );
    const nearest = this.checkpoints.at(-1) ?? latest;
    if (stepBack > 0n || universe.generation < nearest.generation) universe.scene = nearest;
    while (stepBack > 0n && target - universe.generation >= 2n * stepBack) {
      const stepsLeft = (target - universe.generation) / stepBack;
      yield* universe.advanceTo(target - (stepsLeft / 2n) * stepBack);
      this.checkpoints.push(universe.scene);
    }
    yield* universe.advanceTo(target);
  }

  /** Draws the universe. With a `window`, only those cells are drawn, and they may lie across wrapped edges. */
  draw(view: View, window?: SelectedArea, samples = new Uint8Array(view.columns * view.rows)): Uint8Array<ArrayBuffer> {
    const { universe, raster } = this;
    const { board } = universe.setting;
    const area = areaOf(board);
    const crossesEdge = window && area && !cornersOf(window).every((corner) => contains(area, corner));
    if (window?.only || crossesEdge) {
      const cellsIn = window.only ? cellsInArea : cellsInOnePiece;
      samples.set(renderPattern(cellsIn(universe.scene.cells, window, board), view));
      return samples;
    }
    raster.render(view, samples, () => universe.draw(raster));
    if (window) clearAround(window, view, samples);
    return samples;
  }
}
