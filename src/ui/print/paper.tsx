// The parts of a printed page. The browser's Print and worksheets are both made of them.
import { useRef, type ReactNode } from 'react';
import type { Overview } from '../../analysis/overview.ts';
import { BoardRenderer, CLOSEST_LINES_PX, DOTS_BELOW_PX } from '../../canvas/board-renderer.ts';
import { paletteOf } from '../../canvas/cells/palettes.ts';
import type { CanvasContributions } from '../../canvas/contributions.ts';
import { onPaper, readTheme } from '../../canvas/theme.ts';
import { titleOf } from '../../editor/exchange/file-name.ts';
import { formatCount } from '../../editor/text/numbers.ts';
import { noteOf } from '../../formats/script/notes.ts';
import { cameraAt, middleOf, type Camera } from '../../life/geometry/camera.ts';
import { cornersOf, grow, rectAround, type Rect, type Size } from '../../life/geometry/geometry.ts';
import { projectRect } from '../../life/geometry/hexagons.ts';
import { marksAt, pathOf } from '../../life/geometry/marks.ts';
import type { Board } from '../../life/topology/board.ts';
import type { BoardInfo } from '../../simulation/protocol.ts';
import { useClientLayoutEffect, useEditor, useUi } from '../context.ts';

/** The room for boards on A4 or Letter paper, under a title, in CSS pixels. */
export const PAPER_AREA: Size = { width: 680, height: 800 };
/** A CSS pixel is 1/96 of an inch, so this prints at about 300 dots an inch. */
const PRINT_RATIO = 3;
/** Cells are printed no larger than about a centimetre. */
const LARGEST_CELL_PX = 40;
const EDGE_PX = 2;
/** Where cells share a sample, its shade is made this much darker, since faint greys are lost on paper. */
const DARKENING = 90;

export interface PaperBoardProps {
  /** The cells to draw, which are those of its `area`. */
  readonly shown: Overview;
  readonly board: Board;
  /** The most room that the board may take. */
  readonly limit: Size;
  readonly hasMarks?: boolean;
}

/** A board in black on white, with its grid. */
export function PaperBoard({ shown, board, limit, hasMarks }: PaperBoardProps) {
  const { features } = useEditor();
  const rule = useUi((state) => state.info.rule);
  const ref = useRef<HTMLCanvasElement>(null);
  const world = projectRect(rule.hexagonal ? grow(shown.area, 0.25) : shown.area, rule.hexagonal);
  const fitting = Math.min(LARGEST_CELL_PX, limit.width / world.width, limit.height / world.height);
  const cellPixels = fitting * PRINT_RATIO;
  const scale = (cellPixels >= 2 ? Math.floor(cellPixels) : cellPixels) / PRINT_RATIO;
  const width = Math.ceil(world.width * scale) + 2 * EDGE_PX;
  const height = Math.ceil(world.height * scale) + 2 * EDGE_PX;

  useClientLayoutEffect(() => {
    const context = ref.current?.getContext('2d');
    if (!context) return;
    const size = { width, height };
    const middle = { x: world.x + world.width / 2, y: world.y + world.height / 2 };
    const camera: Camera = {
      ...cameraAt(middle, middleOf(size), scale, scale),
      hexagonal: rule.hexagonal || undefined,
    };
    const painter = new BoardRenderer().draw(
      context,
      {
        picture: { ...shown, epoch: 0 },
        values: shown.samples,
        version: 0,
        camera,
        size,
        ratio: PRINT_RATIO,
        rule,
        board,
      },
      {
        theme: onPaper(readTheme(context.canvas)),
        colourMode: 'flat',
        palette: shown.view.shrink > 0 ? paletteOf((shade) => [0, 0, 0, shade + DARKENING]) : undefined,
        grid: scale >= CLOSEST_LINES_PX,
        glow: false,
        dots: scale * PRINT_RATIO < DOTS_BELOW_PX,
        outline: false,
        gluedEdges: false,
      },
    );
    painter.fillAround(shown.area, '#fff');
    painter.outline(shown.area, '#000');
    const moment = { generation: shown.generation, cameraGeneration: Number(shown.generation), isRefitted: true };
    const started: readonly CanvasContributions[] = hasMarks ? features.started.getState() : [];
    for (const { drawOnPicture } of started) drawOnPicture?.(painter, moment);
  });

  return <canvas ref={ref} width={width * PRINT_RATIO} height={height * PRINT_RATIO} style={{ width }} />;
}

/** A page, under the board's title and note unless it has a `heading` of its own. */
export function PaperPage({ heading, children }: { heading?: string; children: ReactNode }) {
  const info = useUi((state) => state.info);
  const title = heading ?? titleOf(info.name);
  const note = heading ? '' : noteOf(info.comments);
  return (
    <section className="lc-paper">
      {title && <h2>{title}</h2>}
      {children}
      {note && <p>{note}</p>}
    </section>
  );
}

/** The area to print of a board without edges: its cells and its marks, with a margin. */
function withMarks(cells: Rect, { annotations = {} }: BoardInfo, generation: bigint): Rect {
  const points = marksAt(annotations, Number(generation)).flatMap(pathOf);
  const all = rectAround([...cornersOf(cells), ...points.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }))]);
  // Labels need room beside their positions.
  return grow(all, Math.ceil(Math.max(all.width, all.height) * (points.length > 0 ? 0.12 : 0.02)) + 1);
}

/** The page that the browser's Print gives. */
export function BoardPage({ overview, isWhole = true }: { overview: Overview; isWhole?: boolean }) {
  const info = useUi((state) => state.info);
  const { board, rule } = info;
  const { generation } = overview;
  const area = board.kind === 'plane' && isWhole ? withMarks(overview.area, info, generation) : overview.area;
  return (
    <PaperPage>
      <figure>
        <PaperBoard shown={{ ...overview, area }} board={board} limit={PAPER_AREA} hasMarks />
        <figcaption>
          Generation {formatCount(generation)}, rule {rule.text}
          {!isWhole && '. Only the part in view is shown.'}
        </figcaption>
      </figure>
    </PaperPage>
  );
}
