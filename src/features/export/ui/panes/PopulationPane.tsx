import { useCallback, useMemo, useState, type CSSProperties, type PointerEvent } from 'react';
import { clamp } from '../../../../life/bits.ts';
import { Choice } from '../../../../ui/controls/Choice.tsx';
import { Switch } from '../../../../ui/controls/controls.tsx';
import {
  csvOf,
  describePopulation,
  describeRow,
  planPopulation,
  type PopulationTable,
} from '../../model/population.ts';
import { chartOf, type ChartDrawing } from '../drawing/chart-drawing.ts';
import { fileOf } from '../drawing/drawing.ts';
import { useBackgroundWork, useSession } from '../session.ts';
import { BlobImage } from './BlobImage.tsx';
import { GroundChoice, StretchFields } from './fields.tsx';
import { Pane } from './Pane.tsx';
import { useSaving } from './use-saving.tsx';

const FORMATS = { png: 'PNG', svg: 'SVG', csv: 'CSV' };
const TYPES = { png: 'image/png', svg: 'image/svg+xml', csv: 'text/csv' } as const;

interface ChartViewProps {
  readonly table: PopulationTable;
  readonly chart: ChartDrawing;
  readonly image: Blob;
  /** The index of the row that is read out. */
  readonly index: number | null;
  readonly onPoint: (index: number) => void;
}

/** The chart, with a line at the row that the pointer or the slider has chosen. */
function ChartView({ table: { from, to, stride, rows }, chart, image, index, onPoint }: ChartViewProps) {
  const { plot, pixels, style } = chart;
  function point({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = ((clientX - left) / width - plot.x) / plot.width;
    onPoint(clamp(Math.round((share * Number(to - from)) / Number(stride)), 0, rows.length - 1));
  }
  const share = index === null ? 0 : Number(rows[index].generation - from) / Number(to - from);
  const line = {
    left: `${100 * (plot.x + share * plot.width)}%`,
    top: `${100 * plot.y}%`,
    height: `${100 * plot.height}%`,
  };
  return (
    <div
      className="lc-export-chart"
      style={{ '--aspect': pixels.width / pixels.height } as CSSProperties}
      onPointerMove={point}
      onPointerDown={point}
    >
      <BlobImage file={image} alt="Chart of the population" isTransparent={style.transparent} />
      {index !== null && <span style={line} />}
    </div>
  );
}

export function PopulationPane() {
  const { options, set, style, run, measureText } = useSession();
  const { from, to, chartsChanges, populationFormat: format } = options;
  // Counting can take long, so a change of the chart's look does not start it again.
  const counting = useBackgroundWork(
    useCallback(
      (signal: AbortSignal) => run(signal, (context) => planPopulation(context, { from, to })),
      [run, from, to],
    ),
  );
  const table = counting.result;
  const chart = useMemo(
    () => table && chartOf(table, style, chartsChanges, measureText),
    [table, style, chartsChanges, measureText],
  );
  const drawing = useBackgroundWork(useCallback(async () => chart && fileOf(chart, 'svg', 'preview'), [chart]));
  const image = drawing.result;
  const [pointed, setPointed] = useState<number | null>(null);
  const lastIndex = (table?.rows.length ?? 1) - 1;
  const index = pointed === null ? null : Math.min(pointed, lastIndex);
  const readout = table && describeRow(table.rows[index ?? lastIndex]);

  async function make(): Promise<Blob> {
    const current = await counting.outcome();
    if (format === 'csv') return new Blob([csvOf(current)], { type: TYPES.csv });
    return fileOf(chartOf(current, style, chartsChanges, measureText), format, 'file');
  }

  const summary = table && !counting.isBusy ? describePopulation(table) : 'Counting…';
  const noun = format === 'csv' ? 'table' : 'chart';
  const saving = useSaving({ type: TYPES[format], noun, suffix: 'population', make, summary, error: counting.error });
  return (
    <Pane
      isBusy={counting.isBusy}
      preview={table && chart && image && <ChartView {...{ table, chart, image, index }} onPoint={setPointed} />}
      underPreview={
        <div className="lc-slider">
          <input
            type="range"
            aria-label="Generation to read"
            aria-valuetext={readout}
            max={lastIndex}
            value={index ?? lastIndex}
            style={{ '--fill': (index ?? lastIndex) / (lastIndex || 1) } as CSSProperties}
            onChange={({ target }) => setPointed(Number(target.value))}
          />
          <span className="lc-note" aria-hidden>
            {readout}
          </span>
        </div>
      }
      {...saving}
    >
      <Choice
        label="Format"
        names={FORMATS}
        value={format}
        onChange={(populationFormat) => set({ populationFormat })}
      />
      <StretchFields stretch={table} />
      {format === 'csv' ? (
        <p className="lc-note">
          A table for a spreadsheet, with the columns generation, population, births and deaths.
        </p>
      ) : (
        <>
          <GroundChoice />
          <Switch
            label="Births and deaths"
            checked={chartsChanges}
            onChange={() => set({ chartsChanges: !chartsChanges })}
          />
        </>
      )}
    </Pane>
  );
}
