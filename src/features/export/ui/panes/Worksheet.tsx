import type { CSSProperties } from 'react';
import { titleOf } from '../../../../editor/exchange/file-name.ts';
import { formatCount } from '../../../../editor/text/numbers.ts';
import type { Size } from '../../../../life/geometry/geometry.ts';
import { projectRect } from '../../../../life/geometry/hexagons.ts';
import { useUi } from '../../../../ui/context.ts';
import { PAPER_AREA, PaperBoard, PaperPage } from '../../../../ui/print/paper.tsx';
import { worksheetInstructions } from '../../model/worksheet-text.ts';
import type { WorksheetGrids } from '../../worker/worksheet.ts';

/** The room that the instructions take, and that each grid needs beside it and for its caption. */
const INSTRUCTIONS_PX = 60;
const GAP_PX = { width: 20, height: 40 };
/** Smaller cells than this, about 3.5 mm, are hard to fill in, so the grids then go on to another page. */
const SMALLEST_CELL_PX = 13;

/** The number of columns that gives the largest cells, and the room for each grid. */
function layOutGrids(count: number, area: Size): { columns: number; limit: Size } {
  const widthIn = (columns: number) => PAPER_AREA.width / columns - GAP_PX.width;
  const heightIn = (columns: number) =>
    (PAPER_AREA.height - INSTRUCTIONS_PX) / Math.ceil(count / columns) - GAP_PX.height;
  const cellPxIn = (columns: number) => Math.min(widthIn(columns) / area.width, heightIn(columns) / area.height);
  const choices = Array.from({ length: count }, (_, i) => i + 1);
  const best = choices.reduce((most, columns) => (cellPxIn(columns) > cellPxIn(most) ? columns : most));
  if (cellPxIn(best) >= SMALLEST_CELL_PX)
    return { columns: best, limit: { width: widthIn(best), height: heightIn(best) } };
  const columns = choices.findLast((each) => widthIn(each) / area.width >= SMALLEST_CELL_PX) ?? 1;
  return { columns, limit: { width: widthIn(columns), height: SMALLEST_CELL_PX * area.height } };
}

/** A page with the first generation and empty grids, and a page with the answers. */
export function Worksheet({ board, grids }: WorksheetGrids) {
  const { rule, name } = useUi((state) => state.info);
  const { columns, limit } = layOutGrids(grids.length, projectRect(grids[0].area, rule.hexagonal));
  const gridsOf = (hasAnswers: boolean) => (
    <div className="lc-worksheet-grids" style={{ '--columns': columns } as CSSProperties}>
      {grids.map((grid, i) => (
        <figure key={grid.generation}>
          <PaperBoard
            shown={hasAnswers || i === 0 ? grid : { ...grid, samples: new Uint8Array(grid.samples.length) }}
            board={board}
            limit={limit}
          />
          <figcaption>Generation {formatCount(grid.generation)}</figcaption>
        </figure>
      ))}
    </div>
  );
  const title = titleOf(name) || 'What happens next?';
  return (
    <>
      <PaperPage heading={title}>
        <p className="lc-worksheet-name">Name</p>
        <p>{worksheetInstructions(rule, board)}</p>
        {gridsOf(false)}
      </PaperPage>
      <PaperPage heading={`Answers: ${title}`}>{gridsOf(true)}</PaperPage>
    </>
  );
}
