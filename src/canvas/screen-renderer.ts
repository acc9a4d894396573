import { CellMemory, colourModeFor, type ColourMode } from '../analysis/cell-memory.ts';
import { cellPxForGrid, showsGrid } from '../editor/state/settings.ts';
import { BoardRenderer, DOTS_BELOW_PX, type BoardLook } from './board-renderer.ts';
import { CellLayer } from './cells/cell-layer.ts';
import type { CanvasContributions } from './contributions.ts';
import type { DrawnState } from './drawn-state.ts';
import { marksGluedEdges } from './overlays/edges.ts';
import { drawOverlays } from './overlays/overlays.ts';
import { readTheme, type Theme } from './theme.ts';

/** Draws the editor's current picture on its canvas, with the overlays of the tools and the features. */
export class ScreenRenderer {
  private readonly boardRenderer = new BoardRenderer();
  private readonly ghost = new CellLayer();
  private readonly memory = new CellMemory();
  /** The values that the cells are coloured by, and what they were worked out from. */
  private remembered: { values: Uint8Array; version: number; mode: ColourMode } | null = null;
  private theme: Theme | null = null;
  /** Names the accent and the theme that `theme` was read under, so that a change can be noticed. */
  private themeKey = '';

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly editor: DrawnState,
  ) {}

  draw(): void {
    const { editor } = this;
    const { camera, size, arrangement } = editor.viewport;
    const { info, gridOverride } = editor.ui.getState();
    const settings = editor.settings.getState();
    const { picture, version } = editor.frames;
    const look: BoardLook = {
      theme: this.currentTheme(),
      colourMode: settings.colourMode,
      grid: showsGrid(settings, cellPxForGrid(info.layout.kind, camera.scale), gridOverride),
      glow: settings.glow,
      // A greeting's lone blocks are part of its picture, and must not look larger than the others.
      dots: camera.scale < DOTS_BELOW_PX && !(info.annotations?.greeting && picture?.view.shrink === 0),
      outline: !arrangement.fills,
      gluedEdges: marksGluedEdges(info),
    };
    const values = this.valuesFor(colourModeFor(info.rule, settings.colourMode));
    const frame = {
      picture,
      values,
      version,
      camera,
      size,
      ratio: this.fitBackingStore(),
      rule: info.rule,
      board: info.board,
    };
    const painter = this.boardRenderer.draw(this.context, frame, look, (overCells, states) =>
      drawOverlays(overCells, editor, this.ghost, states),
    );
    const started: readonly CanvasContributions[] = editor.features.started.getState();
    for (const { drawOnTop } of started) drawOnTop?.(painter);
  }

  /** Makes the next drawing read the CSS colours again, since a host may have changed them. */
  restyle(): void {
    this.theme = null;
  }

  private valuesFor(mode: ColourMode): Uint8Array {
    const { picture, version } = this.editor.frames;
    if (!picture) return new Uint8Array(0);
    if (this.remembered?.version !== version || this.remembered.mode !== mode)
      this.remembered = { values: this.memory.update(picture, mode), version, mode };
    return this.remembered.values;
  }

  private currentTheme(): Theme {
    const { canvas } = this.context;
    // These are read from the DOM and not the settings, since the CSS colours change only once React has written them.
    const { accent, theme } = canvas.closest<HTMLElement>('.lifecanvas')?.dataset ?? {};
    const themeKey = `${accent} ${theme}`;
    if (!this.theme || themeKey !== this.themeKey) this.theme = readTheme(canvas);
    this.themeKey = themeKey;
    return this.theme;
  }

  /** Makes the canvas a whole number of device pixels, so that the browser never resamples it. */
  private fitBackingStore(): number {
    const { canvas } = this.context;
    const ratio = window.devicePixelRatio || 1;
    for (const side of ['width', 'height'] as const) {
      const pixels = Math.round(this.editor.viewport.size[side] * ratio);
      if (canvas[side] !== pixels) canvas[side] = pixels;
      canvas.style[side] = `${pixels / ratio}px`;
    }
    return ratio;
  }
}
