import { CellMemory, type ColourMode, type Colouring } from '../analysis/cell-memory.ts';
import { GRIDLESS_PX, showsGrid } from '../editor/state/settings.ts';
import type { Picture } from '../editor/view/frames.ts';
import { clamp, modulo } from '../life/bits.ts';
import type { View } from '../life/geometry/raster.ts';
import type { Rule } from '../life/rules/rule.ts';
import { areaOf } from '../life/topology/board.ts';
import { CellLayer } from './cells/cell-layer.ts';
import { drawIsolatedSamples } from './cells/isolated-samples.ts';
import { flattened, paletteFor } from './cells/palettes.ts';
import { type StateLook, stateLook } from './cells/state-look.ts';
import type { CanvasContributions } from './contributions.ts';
import type { DrawnState } from './drawn-state.ts';
import { HexCellRenderer } from './hexagons/hex-cell-renderer.ts';
import { drawEdges } from './overlays/edges.ts';
import { drawOverlays } from './overlays/overlays.ts';
import { Painter } from './painter.ts';
import { css, mix, readTheme, scratchContext, type Colour, type Theme } from './theme.ts';

/** Where cells are smaller than this, only every second gridline is drawn, or every fourth, and so on. */
const CLOSEST_LINES_PX = 4;
/** Below this many pixels a cell, a glider on its own is drawn as a dot. */
const DOTS_BELOW_PX = 1.25;

/** Draws the editor's current picture and its overlays on the canvas. It allocates nothing for each cell. */
export class Renderer {
  private theme: Theme;
  private readonly cells = new CellLayer();
  private readonly ghost = new CellLayer();
  private readonly glowContext = scratchContext();
  private readonly memory = new CellMemory();
  private palette: Uint32Array = new Uint32Array(256);
  /** How states look, under a rule that has more than two. */
  private states: StateLook | undefined;
  private mode: ColourMode = 'flat';
  private rule: Rule | null = null;
  /** Names all that the theme and the palette were made from, so that a change can be noticed. */
  private styleKey = '';
  /** The `frames.version` that `values` and `cells` were last filled from. */
  private filledVersion = -1;
  private hasSquares = false;
  /** The picture's samples as indices into the palette. Under the other colour modes they are trails or ages. */
  private values: Uint8Array = new Uint8Array(0);
  private readonly hexagons = new HexCellRenderer();

  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly editor: DrawnState,
  ) {
    this.theme = readTheme(context.canvas);
  }

  /** Draws everything. With `overlays` false, draws only what belongs in an exported picture. */
  draw(overlays = true): void {
    const { context, editor } = this;
    const { camera, size, arrangement } = editor.viewport;
    const { info, gridOverride } = editor.ui.getState();
    const { board, layout } = info;
    const { glow } = editor.settings.getState();
    const { picture } = editor.frames;
    this.refreshStyle();
    const { theme } = this;
    const squarePainter = new Painter(context, camera, size, this.fitBackingStore(), theme);
    const hexagons = camera.hexagonal ? this.hexagons : undefined;
    const hexPainter = hexagons?.painterLike(squarePainter);
    const painter = hexPainter ?? squarePainter;
    context.fillStyle = css(theme.background);
    context.fillRect(0, 0, size.width + 1, size.height + 1);

    const prominence = clamp(camera.scale / 12, 1, 2);
    const lines = showsGrid(editor.settings.getState(), camera.scale, gridOverride)
      ? mix(theme.background, theme.gridLine, (theme.gridLine[3] / 255) * prominence)
      : null;
    // When several cells share a sample, the sample is a density, and the colours of states do not apply.
    const palette = (picture?.view.shrink === 0 && this.states?.palette) || this.palette;
    if (picture) this.refreshCells(picture, palette, !hexagons);
    if (!hexPainter) this.drawSquares(painter, picture, lines, glow);
    else if (picture) hexagons?.draw(hexPainter, picture.view, this.values, { palette, lines, glow });
    // A greeting's lone blocks are part of its picture, and must not look larger than the others.
    const showsDots = camera.scale < DOTS_BELOW_PX && !(info.annotations?.greeting && picture?.view.shrink === 0);
    if (picture && showsDots) drawIsolatedSamples(painter, picture);
    if (overlays) drawOverlays(painter, editor, this.ghost, this.states);

    // What was drawn beyond the board is covered over, which costs less than clipping to hexagons.
    const area = areaOf(board, 2 ** 300);
    if (area) painter.fillAround(area, css(arrangement.fills ? theme.background : theme.surface));
    if (area && !arrangement.fills) painter.outline(area, css(theme.text, 0.18), 1, 1);
    if (area && (board.kind === 'plane' || layout.kind === 'custom')) drawEdges(painter, board);
    const started: readonly CanvasContributions[] = editor.features.started.getState();
    for (const { drawOnTop } of started) drawOnTop?.(painter, overlays ? 'screen' : 'picture');
  }

  /** The colours in use, for code that must draw cells as the screen does. */
  get colouring(): Colouring {
    const {
      mode,
      states,
      theme: { background },
    } = this;
    const statePalette = states && flattened(states.palette, background);
    return { mode, palette: flattened(this.palette, background), statePalette, remembered: this.memory.last };
  }

  /** Makes the next drawing read the CSS colours again, since a host may have changed them. */
  restyle(): void {
    this.styleKey = '';
  }

  private refreshStyle(): void {
    const { rule } = this.editor.ui.getState().info;
    const hasStates = rule.states > 2;
    this.mode = hasStates ? 'flat' : this.editor.settings.getState().colourMode;
    // These are read from the DOM and not the settings, since the CSS colours change only once React has written them.
    const { accent, theme } = this.context.canvas.closest<HTMLElement>('.lifecanvas')?.dataset ?? {};
    const styleKey = `${this.mode} ${accent} ${theme} ${hasStates}`;
    if (styleKey === this.styleKey && (!hasStates || rule === this.rule)) return;
    this.styleKey = styleKey;
    this.rule = rule;
    this.theme = readTheme(this.context.canvas);
    this.states = hasStates ? stateLook(rule, this.theme) : undefined;
    this.theme = { ...this.theme, cell: this.states?.zoomedOutColour ?? this.theme.cell };
    this.palette = paletteFor(this.mode, this.theme);
    this.filledVersion = -1;
  }

  /** Makes the canvas a whole number of device pixels, so that the browser never resamples it. */
  private fitBackingStore(): number {
    const { context } = this;
    const { canvas } = context;
    const ratio = window.devicePixelRatio || 1;
    for (const side of ['width', 'height'] as const) {
      const pixels = Math.round(this.editor.viewport.size[side] * ratio);
      if (canvas[side] !== pixels) canvas[side] = pixels;
      canvas.style[side] = `${pixels / ratio}px`;
    }
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    return ratio;
  }

  private refreshCells(picture: Picture, palette: Uint32Array, asSquares: boolean): void {
    const { frames } = this.editor;
    if (this.filledVersion === frames.version && this.hasSquares === asSquares) return;
    this.values = this.memory.update(picture, this.mode);
    if (asSquares) this.cells.fill(picture.view, this.values, palette);
    this.filledVersion = frames.version;
    this.hasSquares = asSquares;
  }

  private drawSquares(painter: Painter, picture: Picture | null, lines: Colour | null, glow: boolean): void {
    const { scale } = painter.camera;
    // Gridlines that are several cells apart go under the cells, since they would hide some.
    if (lines && scale < CLOSEST_LINES_PX) this.drawGrid(painter, lines);
    const small = scale <= GRIDLESS_PX;
    // Over the cells, the glow of one state would tint its neighbours of another.
    if (picture && glow && !small && this.states) this.drawGlow(painter, picture);
    if (picture && glow && small && scale >= 2) this.drawSmallGlowing(painter, picture);
    else if (picture) painter.image(this.cells.canvas, picture.view, scale < 1, 1);
    if (lines && scale >= CLOSEST_LINES_PX) this.drawGrid(painter, lines);
    if (picture && glow && !small && !this.states) this.drawGlow(painter, picture);
  }

  /** Draws the gridlines. They are opaque, so they also separate live cells from one another. */
  private drawGrid(painter: Painter, colour: Colour): void {
    const { context, camera, hairline } = painter;
    const { visible } = this.editor.viewport;
    const area = painter.place(visible);
    const spacing = 2 ** Math.max(0, Math.ceil(Math.log2(CLOSEST_LINES_PX / camera.scale)));
    context.fillStyle = css(colour);
    for (let i = modulo(-visible.x, spacing); i <= visible.width; i += spacing)
      context.fillRect(painter.snap((visible.x - camera.x + i) * camera.scale), area.y, hairline, area.height);
    for (let i = modulo(-visible.y, spacing); i <= visible.height; i += spacing)
      context.fillRect(area.x, painter.snap((visible.y - camera.y + i) * camera.scale), area.width, hairline);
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
  private drawSmallGlowing(painter: Painter, { view }: Picture): void {
    const glowContext = this.blankGlowContext(view);
    glowContext.globalCompositeOperation = 'source-over';
    for (const alpha of [this.theme.glow, 1]) {
      glowContext.globalAlpha = alpha;
      glowContext.imageSmoothingEnabled = alpha < 1;
      glowContext.drawImage(this.cells.canvas, 0, 0, view.columns * 2, view.rows * 2);
    }
    painter.image(glowContext.canvas, view, false, 1);
  }

  private drawGlow(painter: Painter, { view }: Picture): void {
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
    painter.image(glowContext.canvas, view, true, this.theme.glow);
  }
}

/** The renderer of an instance's canvas. Null until that has been drawn. */
export const rendererOf = ({ screenHooks }: Pick<DrawnState, 'screenHooks'>): Renderer | null =>
  screenHooks.renderer instanceof Renderer ? screenHooks.renderer : null;
