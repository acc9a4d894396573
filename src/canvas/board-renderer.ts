import { colourModeFor, type ColourMode } from '../analysis/cell-memory.ts';
import { GRIDLESS_PX } from '../editor/state/settings.ts';
import type { Picture } from '../editor/view/frames.ts';
import { clamp, modulo } from '../life/bits.ts';
import { visibleRect, type Camera } from '../life/geometry/camera.ts';
import type { Size } from '../life/geometry/geometry.ts';
import type { View } from '../life/geometry/raster.ts';
import type { Rule } from '../life/rules/rule.ts';
import { areaOf, type Board } from '../life/topology/board.ts';
import { CellLayer } from './cells/cell-layer.ts';
import { drawIsolatedSamples } from './cells/isolated-samples.ts';
import { paletteFor } from './cells/palettes.ts';
import { type StateLook, stateLook } from './cells/state-look.ts';
import { HexCellRenderer } from './hexagons/hex-cell-renderer.ts';
import { drawEdges } from './overlays/edges.ts';
import { Painter } from './painter.ts';
import { css, mix, scratchContext, type Colour, type Theme } from './theme.ts';

/** Where cells are smaller than this, only every second gridline is drawn, or every fourth, and so on. */
export const CLOSEST_LINES_PX = 4;
/** Below this many pixels a cell, a glider on its own is drawn as a dot. */
export const DOTS_BELOW_PX = 1.25;

/** In an enlarged picture, the cheap glow of small cells would show as squares once a cell has this many pixels. */
const SMOOTH_GLOW_FROM_PIXELS = 8;

/** What to draw: some cells, and where they lie on the canvas. */
export interface BoardFrame {
  readonly picture: Picture | null;
  /** For each sample, the value that it is coloured by. A `CellMemory` gives these. */
  readonly values: Uint8Array;
  /** Changes whenever the values do. */
  readonly version: number;
  readonly camera: Camera;
  /** The area to draw, in CSS pixels, and the device pixels in each of those. */
  readonly size: Size;
  readonly ratio: number;
  readonly rule: Rule;
  readonly board: Board;
}

/** How to draw it. */
export interface BoardLook {
  readonly theme: Theme;
  readonly colourMode: ColourMode;
  /** A colour for each value of a sample, in place of those of the colour mode and of the rule's states. */
  readonly palette?: Uint32Array;
  readonly grid: boolean;
  readonly glow: boolean;
  /** Whether things that are too small to see get a dot. */
  readonly dots: boolean;
  /** Whether a board with edges is set off from what lies around it, and whether its glued edges are marked. */
  readonly outline: boolean;
  readonly gluedEdges: boolean;
  /** Leaves out the background. Gridlines are then gaps between the cells. */
  readonly transparent?: boolean;
  /** Whether the picture may be looked at much larger than its CSS pixels, as a poster is. */
  readonly isEnlarged?: boolean;
  /** A spare canvas, on which glows are drawn at half the resolution to save time. */
  readonly coarseGlowContext?: CanvasRenderingContext2D;
}

/** The colours of cells under one theme, colour mode and rule. */
export interface CellColours {
  /** The theme, with the cell colour that suits the rule. */
  readonly theme: Theme;
  readonly palette: Uint32Array;
  /** How states look, under a rule that has more than two. */
  readonly states?: StateLook;
}

export function cellColoursOf(rule: Rule, look: Pick<BoardLook, 'theme' | 'colourMode' | 'palette'>): CellColours {
  if (look.palette) return { theme: look.theme, palette: look.palette };
  const states = rule.states > 2 ? stateLook(rule, look.theme) : undefined;
  const theme = { ...look.theme, cell: states?.zoomedOutColour ?? look.theme.cell };
  return { theme, palette: paletteFor(colourModeFor(rule, look.colourMode), theme), states };
}

/** When several cells share a sample, the sample is a density, and the colours of states do not apply. */
export const paletteOfView = ({ palette, states }: CellColours, view?: View): Uint32Array =>
  (view?.shrink === 0 && states?.palette) || palette;

/** The cells from one gridline to the next. */
export const gridSpacingOf = ({ scale }: Camera): number =>
  2 ** Math.max(0, Math.ceil(Math.log2(CLOSEST_LINES_PX / scale)));

/** Gridlines are opaque, and stronger between large cells. */
export const gridColourOf = ({ background, gridLine }: Theme, cellPx: number): Colour =>
  mix(background, gridLine, Math.min(1, (gridLine[3] / 255) * clamp(cellPx / 12, 1, 2)));

/**
 * Draws a board on a canvas: the screen's, or that of an export or a print. It knows no editor, and allocates nothing
 * for each cell.
 */
export class BoardRenderer {
  private readonly cells = new CellLayer();
  private readonly glowContext = scratchContext();
  private readonly hexagons = new HexCellRenderer();
  private colours: CellColours | null = null;
  /** All that `colours` was made from, so that a change can be noticed. */
  private colourSources: readonly unknown[] = [];
  /** The `version` that `cells` was last filled from. */
  private filledVersion = -1;

  /**
   * Draws a frame, and returns a painter for drawing on top of it. `drawOverCells` draws what the board's edges should
   * cut off.
   */
  draw(
    context: CanvasRenderingContext2D,
    frame: BoardFrame,
    look: BoardLook,
    drawOverCells?: (painter: Painter, states?: StateLook) => void,
  ): Painter {
    const { picture, values, camera, size, ratio, rule, board } = frame;
    const { glow, transparent } = look;
    const colours = this.coloursFor(rule, look);
    const { theme } = colours;
    const squarePainter = new Painter(context, camera, size, ratio, theme, look.coarseGlowContext);
    const hexPainter = camera.hexagonal && this.hexagons.painterLike(squarePainter);
    const painter = hexPainter ?? squarePainter;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.fillStyle = css(theme.background);
    context[transparent ? 'clearRect' : 'fillRect'](0, 0, size.width + 1, size.height + 1);

    const lines = look.grid ? gridColourOf(theme, camera.scale) : null;
    const palette = paletteOfView(colours, picture?.view);
    if (picture && !hexPainter && this.filledVersion !== frame.version) {
      this.cells.fill(picture.view, values, palette);
      this.filledVersion = frame.version;
    }
    if (!hexPainter) this.drawSquares(painter, frame, look, lines);
    else if (picture) this.hexagons.draw(hexPainter, picture.view, values, { palette, lines, glow, transparent });
    if (picture && look.dots) drawIsolatedSamples(painter, picture);
    drawOverCells?.(painter, colours.states);

    // What was drawn beyond the board is covered over, which costs less than clipping to hexagons.
    const area = areaOf(board, 2 ** 300);
    if (!area) return painter;
    const surround = css(look.outline ? theme.surface : theme.background);
    erasingIf(context, transparent, () => painter.fillAround(area, surround));
    if (look.outline) painter.outline(area, css(theme.text, 0.18), 1, 1);
    if (look.gluedEdges) drawEdges(painter, board);
    return painter;
  }

  private coloursFor(rule: Rule, look: BoardLook): CellColours {
    // All rules of two states look alike.
    const sources = [look.theme, look.colourMode, look.palette, rule.states > 2 && rule];
    if (!this.colours || sources.some((source, i) => source !== this.colourSources[i])) {
      this.colours = cellColoursOf(rule, look);
      this.colourSources = sources;
      this.filledVersion = -1;
    }
    return this.colours;
  }

  private drawSquares(painter: Painter, frame: BoardFrame, look: BoardLook, lines: Colour | null): void {
    const { picture, camera, board, ratio } = frame;
    const { scale } = camera;
    const view = picture?.view;
    const drawLines = (colour: Colour) =>
      erasingIf(painter.context, look.transparent, () => drawGrid(painter, board, colour));
    const isEnlarged = look.isEnlarged && scale >= 2 && scale * ratio >= SMOOTH_GLOW_FROM_PIXELS;
    const small = scale <= GRIDLESS_PX && !isEnlarged;
    const hasWideGlow = look.glow && !small;
    // Over the cells, the glow of one state would tint its neighbours of another.
    const isGlowUnder = Boolean(this.colours?.states ?? look.palette);
    // A large picture has whole pixels for cells that would be less than one on screen.
    const isSmooth = scale < 1 && !(view?.shrink === 0 && scale * ratio >= 2);

    // Gridlines that are several cells apart go under the cells, since they would hide some.
    if (lines && scale < CLOSEST_LINES_PX) drawLines(lines);
    if (view && hasWideGlow && isGlowUnder) this.drawGlow(painter, view);
    if (view && look.glow && small && scale >= 2) this.drawSmallGlowing(painter, view);
    else if (view) painter.image(this.cells.canvas, view, isSmooth, 1);
    if (lines && scale >= CLOSEST_LINES_PX) drawLines(lines);
    if (view && hasWideGlow && !isGlowUnder) this.drawGlow(painter, view);
  }

  /** Clears the canvas for the glow, which is a smoothed, faint copy of the cells at a cheap two pixels a cell. */
  private blankGlowContext({ columns, rows }: View): CanvasRenderingContext2D {
    const { glowContext } = this;
    const width = columns * 2;
    const height = rows * 2;
    if (glowContext.canvas.width !== width || glowContext.canvas.height !== height)
      Object.assign(glowContext.canvas, { width, height });
    glowContext.clearRect(0, 0, width, height);
    glowContext.imageSmoothingEnabled = true;
    return glowContext;
  }

  /** Draws small cells and their glow as one image, so that the whole canvas is covered only once. */
  private drawSmallGlowing(painter: Painter, view: View): void {
    const glowContext = this.blankGlowContext(view);
    glowContext.globalCompositeOperation = 'source-over';
    for (const alpha of [painter.theme.glow, 1]) {
      glowContext.globalAlpha = alpha;
      glowContext.imageSmoothingEnabled = alpha < 1;
      glowContext.drawImage(this.cells.canvas, 0, 0, view.columns * 2, view.rows * 2);
    }
    painter.image(glowContext.canvas, view, false, 1);
  }

  private drawGlow(painter: Painter, view: View): void {
    const glowContext = this.blankGlowContext(view);
    glowContext.globalCompositeOperation = 'lighter';
    glowContext.globalAlpha = 0.25;
    for (let corner = 0; corner < 4; corner++) {
      glowContext.drawImage(
        this.cells.canvas,
        corner & 1 ? 0.6 : -0.6,
        corner & 2 ? 0.6 : -0.6,
        view.columns * 2,
        view.rows * 2,
      );
    }
    painter.glow(glowContext.canvas, view, painter.theme.glow);
  }
}

/** With `erases`, what `draw` paints becomes transparent instead. */
function erasingIf(context: CanvasRenderingContext2D, erases: boolean | undefined, draw: () => void): void {
  if (erases) context.globalCompositeOperation = 'destination-out';
  draw();
  context.globalCompositeOperation = 'source-over';
}

/** Draws the gridlines. They are opaque, so they also separate live cells from one another. */
function drawGrid(painter: Painter, board: Board, colour: Colour): void {
  const { context, camera, size, hairline } = painter;
  const visible = visibleRect(camera, size, board);
  const area = painter.place(visible);
  const spacing = gridSpacingOf(camera);
  context.fillStyle = css(colour);
  for (let i = modulo(-visible.x, spacing); i <= visible.width; i += spacing)
    context.fillRect(painter.snap((visible.x - camera.x + i) * camera.scale), area.y, hairline, area.height);
  for (let i = modulo(-visible.y, spacing); i <= visible.height; i += spacing)
    context.fillRect(area.x, painter.snap((visible.y - camera.y + i) * camera.scale), area.width, hairline);
}
