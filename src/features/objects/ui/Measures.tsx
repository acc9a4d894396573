import { MessageSquareCode } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { FoundObject } from '../../../analysis/census/describe.ts';
import type { MeasuredPattern } from '../../../analysis/measures/measures.ts';
import { patchOf } from '../../../analysis/patch.ts';
import { drawPatch, styleOf } from '../../../canvas/cells/thumbnails.ts';
import { css, type Colour } from '../../../canvas/theme.ts';
import { messageOf } from '../../../life/errors.ts';
import { grow } from '../../../life/geometry/geometry.ts';
import { Interrupted } from '../../../rpc/client.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { Button, InlineError } from '../../../ui/controls/controls.tsx';
import { Modal } from '../../../ui/dialogs/Modal.tsx';
import { labelOf } from '../model/label.ts';
import { copyPost, measure, type ObjectMeasures } from '../model/measuring.ts';

/** Cells that never change are grey. */
const STILL_COLOUR: Colour = [128, 138, 156];
/** These colours can be told apart in either theme. */
const PERIOD_COLOURS: readonly Colour[] = [
  [24, 178, 136],
  [232, 150, 20],
  [60, 150, 240],
  [232, 84, 172],
  [150, 110, 240],
  [230, 80, 70],
];

/** A picture of every cell that is ever alive, coloured by that cell's own period. */
function PeriodMap({ periods: cells }: Pick<MeasuredPattern, 'periods'>) {
  const ref = useRef<HTMLCanvasElement>(null);
  const hexagonal = useUi(({ info }) => info.rule.hexagonal);
  const periods = [...new Set(cells.map(({ period }) => period))].sort((a, b) => b - a);
  const colours = periods.map((period, i) => (period === 1 ? STILL_COLOUR : PERIOD_COLOURS[i % PERIOD_COLOURS.length]));
  useEffect(() => {
    const patch = patchOf(cells.map(({ x, y, period }) => ({ x, y, state: periods.indexOf(period) + 1 })));
    const canvas = ref.current;
    const style = canvas && styleOf(canvas);
    if (style) drawPatch(canvas, style, patch, grow(patch, 1), { hexagonal, colours: [STILL_COLOUR, ...colours] });
  });
  return (
    <figure>
      <canvas ref={ref} className="lc-preview" aria-hidden />
      <figcaption>
        {periods.map((period, i) => (
          <span key={period}>
            <i style={{ background: css(colours[i]) }} />
            {period === 1 ? 'Still' : `Period ${period}`}: {cells.filter((cell) => cell.period === period).length}{' '}
            cells{' '}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

export function Measures({ object }: { object: FoundObject }) {
  const editor = useEditor();
  const [measured, setMeasured] = useState<ObjectMeasures | string>();
  useEffect(() => {
    const controller = new AbortController();
    measure(editor, object, controller.signal).then(setMeasured, (error: unknown) => {
      if (!(error instanceof Interrupted)) setMeasured(messageOf(error));
    });
    return () => controller.abort();
  }, [editor, object]);
  if (typeof measured === 'string') return <InlineError text={measured} />;
  if (!measured) return <p className="lc-note lc-measures">Measuring…</p>;
  const { analysis, facts } = measured;
  return (
    <div className="lc-measures" role="group" aria-label="Measures">
      {analysis && analysis.measures.period > 1 && analysis.periods.length > 0 && (
        <PeriodMap periods={analysis.periods} />
      )}
      <dl>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Button onClick={() => editor.messages.attempt(copyPost(editor, measured))}>
        <MessageSquareCode aria-hidden size={15} /> Copy as a forum post
      </Button>
    </div>
  );
}

/** On a small screen the panel has no space for the measures, so they get a dialog. */
export const MeasuresDialog = ({ object }: { object: FoundObject }) => (
  <Modal title={`Measures: ${labelOf(object)}`}>
    <Measures object={object} />
  </Modal>
);
