import { Printer } from 'lucide-react';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { countOf, formatCount } from '../../../../editor/text/numbers.ts';
import { useClientLayoutEffect } from '../../../../ui/context.ts';
import { Choice } from '../../../../ui/controls/Choice.tsx';
import { Button } from '../../../../ui/controls/controls.tsx';
import { Slider } from '../../../../ui/controls/Slider.tsx';
import { BoardPage } from '../../../../ui/print/paper.tsx';
import { typedGeneration } from '../../model/options.ts';
import type { ExportContext } from '../../model/source.ts';
import { usualGenerationOf } from '../../model/stills.ts';
import type { WorksheetGrids } from '../../worker/worksheet.ts';
import { useBackgroundWork, useSession } from '../session.ts';
import { OptionField } from './fields.tsx';
import { Pane } from './Pane.tsx';
import { Worksheet } from './Worksheet.tsx';

const PRINTED = { board: 'The board', worksheet: 'A worksheet' };
const MOST_EMPTY_GRIDS = 11;

/** The size of a previewed page in its style sheet, with the gap beside it. */
const PAGE_PX = { width: 840, height: 1090 };

/** A copy with images in place of the canvases, since a canvas that is made much smaller loses some of its gridlines. */
function copyOfPages(pages: Element): Element[] {
  const copy = pages.cloneNode(true) as Element;
  const originals = pages.querySelectorAll('canvas');
  copy.querySelectorAll('canvas').forEach((canvas, i) => {
    const image = Object.assign(new Image(), { src: originals[i].toDataURL(), alt: '' });
    image.style.width = canvas.style.width;
    canvas.replaceWith(image);
  });
  return [...copy.children];
}

/** Shows pages side by side, and makes them what the browser prints. */
function Pages({ count, children }: { count: number; children: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null);
  const printed = useRef<HTMLDivElement>(null);
  const [instance, setInstance] = useState<Element | null>(null);
  useClientLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      const zoom = Math.min(element.offsetWidth / PAGE_PX.width / count, element.offsetHeight / PAGE_PX.height);
      if (zoom > 0) element.style.setProperty('--page-zoom', String(zoom));
    });
    observer.observe(element, { box: 'border-box' });
    setInstance(element.closest('.lc-box'));
    return () => observer.disconnect();
  }, [count]);
  useClientLayoutEffect(() => {
    if (printed.current) ref.current?.replaceChildren(...copyOfPages(printed.current));
  }, [instance, children]);
  return (
    <>
      <div ref={ref} className="lc-export-pages" role="note" aria-label="Preview" tabIndex={0} />
      {instance &&
        createPortal(
          <div ref={printed} className="lc-print">
            {children}
          </div>,
          instance,
        )}
    </>
  );
}

function describeWorksheet({ grids, ignoresEdges }: WorksheetGrids, isSelection: boolean): string {
  const start = isSelection ? 'The selection, run on its own,' : 'The pattern';
  const edges = ignoresEdges ? " They leave out the board's edges, so the board itself may run otherwise." : '';
  return `${start} and ${countOf(grids.length - 1, 'empty grid')}. The answers begin on another page.${edges}`;
}

export function PrintPane() {
  const { source, options, set, run } = useSession();
  const { printed, worksheetSteps: steps } = options;
  const usualGeneration = usualGenerationOf(source, options);

  const layOut = useCallback(
    async ({ call }: ExportContext) => {
      const { selection, info } = source;
      const { bytes } = source.run;
      if (printed === 'worksheet') {
        const sheet = await call('worksheet', { run: bytes, selection, steps });
        return { pages: <Worksheet {...sheet} />, summary: describeWorksheet(sheet, selection !== null) };
      }
      const generation = typedGeneration(source, 'Generation', options.generation) ?? usualGeneration;
      const pages = <BoardPage overview={await call('overviewAt', { run: bytes, generation })} />;
      return { pages, summary: `The whole board, ${info.rule.states > 2 ? 'in colour' : 'in black'} on white.` };
    },
    [source, printed, steps, options.generation, usualGeneration],
  );
  const { result, error, isBusy } = useBackgroundWork(
    useCallback((signal: AbortSignal) => run(signal, layOut), [run, layOut]),
  );

  return (
    <Pane
      isBusy={isBusy}
      error={error}
      summary={result && `${result.summary} Print can also save a PDF.`}
      preview={result && !error && <Pages count={printed === 'board' ? 1 : 2}>{result.pages}</Pages>}
      buttons={
        <Button className="lc-primary" disabled={isBusy || Boolean(error)} onClick={() => window.print()}>
          <Printer aria-hidden size={17} /> Print…
        </Button>
      }
    >
      <Choice label="What to print" names={PRINTED} value={printed} onChange={(chosen) => set({ printed: chosen })} />
      {printed === 'board' && <OptionField label="Generation" name="generation" usual={formatCount(usualGeneration)} />}
      {printed === 'worksheet' && (
        <Slider
          label="Empty grids"
          min={1}
          max={MOST_EMPTY_GRIDS}
          value={steps}
          shown={String(steps)}
          spoken={countOf(steps, 'empty grid')}
          onChange={(worksheetSteps) => set({ worksheetSteps })}
        />
      )}
    </Pane>
  );
}
