// Explains the fate of cells, for the Why lens and for what the keyboard cursor announces.
import { describeCell, explainFate } from '../../../analysis/fate.ts';
import { neighbourhoodOf } from '../../../analysis/neighbourhood.ts';
import { canPreviewChanges, nextChangesIn, type NextChanges } from '../../../analysis/next-changes.ts';
import type { UiStore } from '../../../editor/state/ui-state.ts';
import type { Frames, Picture } from '../../../editor/view/frames.ts';
import { toStage, type Camera } from '../../../life/geometry/camera.ts';
import { contains, grow, oneCell, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import { sampleOrState } from '../../../life/geometry/raster.ts';
import type { StateAt } from '../../../life/rules/next-state.ts';
import { portionsOf } from '../../../life/topology/board.ts';
import { resolveCell } from '../../../life/topology/resolve.ts';

/**
 * A cell's sentence is placed outside its neighbourhood. If that reaches further than this, it avoids only 3 × 3 cells.
 */
const FURTHEST_SENTENCE_PX = 160;

/** Makes a cache of one value, which is computed again only when one of its inputs has changed. */
function memoiseLast<T>(): (inputs: readonly unknown[], compute: () => T) => T {
  let last: { inputs: readonly unknown[]; value: T } | undefined;
  return (inputs, compute) => {
    if (!last || last.inputs.some((input, i) => input !== inputs[i])) last = { inputs, value: compute() };
    return last.value;
  };
}

/**
 * Makes a function that reads the states around a cell. Null unless the picture has every single cell within `range`.
 */
function statesAround({ view, samples }: Picture, { x, y }: Point, range: number, states: number): StateAt | null {
  if (view.shrink > 0 || !contains(grow({ ...view, width: view.columns, height: view.rows }, -range), { x, y }))
    return null;
  const middle = (y - view.y) * view.columns + x - view.x;
  // The picture may still be of an earlier rule that had more states, so the state is capped.
  return (dx, dy) => Math.min(sampleOrState(samples[middle + dy * view.columns + dx]), states - 1);
}

/** A sentence about a cell, and the part of the canvas that it must not cover. */
export interface Explanation {
  readonly text: string;
  readonly avoid: Rect;
}

/** Reads the picture on screen under the board's rule. */
export class Explainer {
  private readonly lastChanges = memoiseLast<NextChanges | null>();
  private readonly lastNeighbourhood = memoiseLast<Rect[]>();
  private readonly lastSentence = memoiseLast<string | null>();

  constructor(
    private readonly frames: Pick<Frames, 'picture' | 'version'>,
    private readonly ui: UiStore,
  ) {}

  /**
   * The cells that change in the next generation, as indices into the picture. Null if the picture is zoomed out too
   * far, or the rule is too wide.
   */
  get changes(): NextChanges | null {
    const { picture, version } = this.frames;
    const { info } = this.ui.getState();
    return this.lastChanges([version, info], () =>
      picture?.view.shrink === 0 && canPreviewChanges(info.rule)
        ? nextChangesIn(picture.view, picture.samples, { ...info, generation: picture.generation })
        : null,
    );
  }

  /** The cells that a cell's fate depends on. Across a wrapped edge, they are on the far side of the board. */
  neighboursOf(cell: Point): Rect[] {
    const { rule, board } = this.ui.getState().info;
    return this.lastNeighbourhood([rule], () => neighbourhoodOf(rule)).flatMap((offsets) => {
      const rect = { ...offsets, x: cell.x + offsets.x, y: cell.y + offsets.y };
      if (rule.family === 'larger') return portionsOf(rect, board).map((portion) => portion.rect);
      const resolved = resolveCell(rect, board);
      return resolved ? { ...rect, ...resolved } : [];
    });
  }

  /** The sentence for a cell, and the area that it must not cover. Null until a picture with that cell has arrived. */
  explain(cell: Point, camera: Camera): Explanation | null {
    const { picture, version } = this.frames;
    const { rule } = this.ui.getState().info;
    const sentence = () => {
      const stateAt = picture && statesAround(picture, cell, rule.range, rule.states);
      return stateAt && explainFate(rule, stateAt, picture.generation);
    };
    const text =
      camera.scale < 1 ? 'Zoom in to see single cells' : this.lastSentence([version, rule, cell.x, cell.y], sentence);
    const marginCells = rule.range * camera.scale > FURTHEST_SENTENCE_PX ? 1 : rule.range;
    return text === null ? null : { text, avoid: toStage(camera, grow(oneCell(cell), marginCells)) };
  }

  /** What the keyboard cursor announces, such as "Column 3, row 4: dead, 2 neighbours". */
  describe(cell: Point): string {
    const { picture } = this.frames;
    const {
      info: { rule },
      why,
    } = this.ui.getState();
    const stateAt = picture && statesAround(picture, cell, rule.range, rule.states);
    return `Column ${cell.x}, row ${cell.y}${stateAt ? `: ${describeCell(rule, stateAt, picture.generation, why)}` : ''}`;
  }
}
