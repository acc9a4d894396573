import { toStage, visibleRect } from '../../life/geometry/camera.ts';
import { grow, intersect, type Rect } from '../../life/geometry/geometry.ts';
import { HEXAGON_CORNERS } from '../../life/geometry/hexagons.ts';
import type { View } from '../../life/geometry/raster.ts';
import { PLANE } from '../../life/topology/board.ts';
import type { CellLayer } from '../cells/cell-layer.ts';
import { Painter } from '../painter.ts';
import { css } from '../theme.ts';
import type { OffsetRowImage } from './offset-row-image.ts';

/** Cells of fewer device pixels than this are too small to draw as hexagons. */
const SMALLEST_SHAPED_PX = 6;
/** A preview with more cells than this is drawn as an image, since a path for each would be slow. */
const MOST_SHAPED_GHOST_CELLS = 2000;

/** A painter for hexagonal rules, under which a rectangle of cells is a parallelogram of hexagons. */
export class HexPainter extends Painter {
  private readonly inView = grow(visibleRect(this.camera, this.size, PLANE), 2 + Math.ceil(16 / this.camera.scale));

  constructor(
    { context, camera, size, ratio, theme, coarseGlowContext }: Painter,
    private readonly ghostImage: OffsetRowImage,
  ) {
    super(context, camera, size, ratio, theme, coarseGlowContext);
  }

  get showsShapes(): boolean {
    return this.camera.scale >= Math.max(SMALLEST_SHAPED_PX / this.ratio, 4);
  }

  override fill(cells: Rect, style: string): void {
    this.context.beginPath();
    this.trace(cells);
    this.context.fillStyle = style;
    this.context.fill();
  }

  override outline(cells: Rect, style: string, hairlines = 1, outset = 0): void {
    const { context } = this;
    context.beginPath();
    this.trace(cells, outset);
    context.lineWidth = this.hairline * hairlines;
    context.strokeStyle = style;
    context.stroke();
  }

  override fillAround(cells: Rect, style: string): void {
    const { context, size } = this;
    context.beginPath();
    context.rect(0, 0, size.width + 1, size.height + 1);
    this.trace(cells);
    context.fillStyle = style;
    context.fill('evenodd');
  }

  override ghost(_: CellLayer, view: View, samples: Uint8Array, palette: Uint32Array, alpha: number): void {
    const { context } = this;
    const { x, y, columns } = view;
    if (!this.showsShapes || view.shrink > 0 || samples.filter(Boolean).length > MOST_SHAPED_GHOST_CELLS) {
      this.ghostImage.fill(this, view, samples, palette);
      this.ghostImage.draw(this, alpha);
      return;
    }
    for (const sample of new Set(samples)) {
      if (palette[sample] === 0) continue;
      context.beginPath();
      for (let i = samples.indexOf(sample); i >= 0; i = samples.indexOf(sample, i + 1))
        this.trace({ x: x + (i % columns), y: y + Math.floor(i / columns), width: 1, height: 1 });
      context.fillStyle = css([...new Uint8Array(palette.buffer, sample * 4, 3)], alpha);
      context.fill();
    }
  }

  /**
   * Adds the outline of some cells to the path, clipped just outside the canvas. `outset` applies only when the cells
   * are too small for a zigzag edge.
   */
  private trace(cells: Rect, outset = 0): void {
    const { context, camera, showsShapes } = this;
    const { x, y, width, height } = intersect(showsShapes ? cells : grow(cells, outset / camera.scale), this.inView);
    if (width === 0 || height === 0) return;
    let isBegun = false;
    const addPoint = (dx: number, dy: number) => {
      const at = toStage(camera, { x: x + dx, y: y + dy, width: 0, height: 0 });
      if (isBegun) context.lineTo(at.x, at.y);
      else context.moveTo(at.x, at.y);
      isBegun = true;
    };
    const addTwoCorners = (column: number, row: number, corner: number) => {
      for (const [dx, dy] of HEXAGON_CORNERS.slice(corner, corner + 2)) addPoint(column + dx / 6, row + dy / 6);
    };
    if (showsShapes) {
      for (let i = 0; i < width; i++) addTwoCorners(i, 0, 0);
      for (let i = 0; i < height; i++) addTwoCorners(width - 1, i, 1);
      for (let i = width - 1; i >= 0; i--) addTwoCorners(i, height - 1, 3);
      for (let i = height - 1; i >= 0; i--) addTwoCorners(0, i, 4);
    } else {
      addPoint(0, 0);
      addPoint(width, 0);
      addPoint(width, height);
      addPoint(0, height);
    }
    context.closePath();
  }
}
