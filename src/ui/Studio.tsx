import { useRef, useState, type ReactNode, type RefObject } from 'react';
import { ownsPage, useClientLayoutEffect, useContributions, useEditor, useUi } from './context.ts';
import { Sheet } from './panels/Sheet.tsx';
import { Dock } from './parts/Dock.tsx';
import { Header } from './parts/Header.tsx';
import { Stage } from './parts/Stage.tsx';
import { StageTools } from './parts/StageTools.tsx';
import { Strip } from './parts/Strip.tsx';
import { Tools } from './parts/Tools.tsx';
import { PrintedBoard } from './print/PrintedBoard.tsx';
import { Rail } from './rail/Rail.tsx';
import { OpenPanel, FeaturePage } from './screens.tsx';

/**
 * Reads which layout the style sheet has chosen for the size of the container and of the text, such as 'docked' or
 * 'tall'.
 */
function useShape(frame: RefObject<HTMLElement | null>): string {
  const { ui } = useEditor();
  const [shape, setShape] = useState('');
  useClientLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const read = () => {
      const chosen = getComputedStyle(element).getPropertyValue('--shape').trim();
      const docked = chosen === 'docked';
      setShape(chosen);
      const closesControls = !docked && ui.getState().panel?.kind === 'controls';
      ui.patch({ docked, ...(closesControls && { panel: null }) });
    };
    read();
    const resizeObserver = typeof ResizeObserver === 'function' ? new ResizeObserver(read) : null;
    // The stage is observed too, since a change of text size resizes it and not the frame.
    for (const watched of [element, ...element.querySelectorAll('.lc-stage')]) resizeObserver?.observe(watched);
    return () => {
      resizeObserver?.disconnect();
      ui.patch({ docked: false });
    };
  }, [frame, ui]);
  return shape;
}

function Layout({ footer }: { footer?: ReactNode }) {
  const Main = ownsPage(useEditor()) ? 'main' : 'div';
  const frame = useRef<HTMLDivElement>(null);
  const shape = useShape(frame);
  const panel = useUi((state) => state.panel?.kind);
  const presenting = useUi((state) => state.presenting);
  const Presenter = useContributions().find((each) => each.PresentingControls)?.PresentingControls;
  const hasRail = shape !== 'docked' && !presenting;
  return (
    <div ref={frame} className="lc-frame" data-controls={presenting ? 'present' : 'full'} data-panel={panel}>
      <Header />
      <Main className="lc-body">
        <Stage>
          <StageTools />
        </Stage>
        {!presenting && <Dock />}
        {hasRail && <Rail isTall={shape === 'tall'} />}
        {hasRail && <Tools />}
        {!presenting && <Strip />}
        {shape === 'docked' && (
          <Sheet kind="controls" title="Controls" isOpen={panel === 'controls'}>
            <Tools />
            <Rail />
            {footer}
          </Sheet>
        )}
        <OpenPanel />
        {presenting && Presenter && <Presenter />}
      </Main>
      {hasRail && footer}
    </div>
  );
}

/**
 * The studio's layout, which must be inside a `Root`. An open page of a feature replaces all of it, so that nothing can
 * reach the board.
 */
export function Studio({ footer }: { footer?: ReactNode }) {
  const page = useUi((state) => state.page);
  if (page !== null) return <FeaturePage fragment={page} />;
  return (
    <>
      <Layout footer={footer} />
      <PrintedBoard />
    </>
  );
}
