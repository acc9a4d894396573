import { Printer } from 'lucide-react';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { countOf } from '../../../../editor/text/numbers.ts';
import { useClientLayoutEffect, useEditor } from '../../../../ui/context.ts';
import { Choice } from '../../../../ui/controls/Choice.tsx';
import { Button } from '../../../../ui/controls/controls.tsx';
import { Slider } from '../../../../ui/controls/Slider.tsx';
import { BoardPage } from '../../../../ui/print/paper.tsx';
import { useBackgroundWork, useSession } from '../session.ts';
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

export function PrintPane() {
  const { board } = useEditor();
  const { source, options, set, run } = useSession();
  const { printed, worksheetSteps: steps } = options;
  const { selection } = source;
  const {
    result: pages,
    error,
    isBusy,
  } = useBackgroundWork(
    useCallback(
      async (signal: AbortSignal): Promise<ReactNode> => {
        if (printed === 'board') return <BoardPage overview={await board.ask('overview')} />;
        const sheet = await run(signal, ({ call }) => call('worksheet', { run: source.run.bytes, selection, steps }));
        return <Worksheet {...sheet} />;
      },
      [printed, steps, board, run, source, selection],
    ),
  );

  const aboutWorksheet = `${selection ? 'The selection, on its own,' : 'The pattern'} and ${countOf(steps, 'empty grid')}. The answers begin on another page.`;
  return (
    <Pane
      isBusy={isBusy}
      error={error}
      summary={`${printed === 'board' ? 'The whole board, in black on white.' : aboutWorksheet} Print can also save a PDF.`}
      preview={pages && !error && <Pages count={printed === 'board' ? 1 : 2}>{pages}</Pages>}
      buttons={
        <Button className="lc-primary" disabled={isBusy || Boolean(error)} onClick={() => window.print()}>
          <Printer aria-hidden size={17} /> Print…
        </Button>
      }
    >
      <Choice label="What to print" names={PRINTED} value={printed} onChange={(chosen) => set({ printed: chosen })} />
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
