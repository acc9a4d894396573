import { useRef, useState, type ReactNode, type RefObject } from 'react';
import type { Controls } from '../editor/commands/keys.ts';
import { ownsPage, useClientLayoutEffect, useEditor, useUi } from './context.ts';
import { LiveText } from './controls/controls.tsx';
import { onDemand } from './on-demand.tsx';
import { OpenPanel } from './panels/panels.tsx';
import { Sheet } from './panels/Sheet.tsx';
import { Dock } from './parts/Dock.tsx';
import { Header } from './parts/Header.tsx';
import { Stage } from './parts/Stage.tsx';
import { Strip } from './parts/Strip.tsx';
import { Tools } from './parts/Tools.tsx';
import { Rail } from './rail/Rail.tsx';

export const Dialogs = /* @__PURE__ */ onDemand(async () => (await import('./dialogs/Dialogs.tsx')).Dialogs);
const Presenter = /* @__PURE__ */ onDemand(async () => (await import('./parts/Presenter.tsx')).Presenter);

/** The style sheet chooses the layout from the size of the container and of the text. This reads its choice. */
function useShape(frame: RefObject<HTMLElement | null>, controls: Controls): string {
  const { ui } = useEditor();
  const [shape, setShape] = useState('');
  useClientLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const read = () => {
      const chosen = getComputedStyle(element).getPropertyValue('--shape').trim();
      const docked = chosen === 'docked';
      setShape(chosen);
      ui.patch({ docked, ...(!docked && ui.getState().panel?.kind === 'controls' && { panel: null }) });
    };
    read();
    const sizes = typeof ResizeObserver === 'function' ? new ResizeObserver(read) : null;
    // A change of text size shows only in the stage.
    for (const watched of [element, ...element.querySelectorAll('.lc-stage')]) sizes?.observe(watched);
    return () => sizes?.disconnect();
  }, [frame, ui, controls]);
  return shape;
}

/** Lays the parts out. It belongs inside a `Root`. */
export function Studio({ controls, footer }: { controls: Controls; footer?: ReactNode }) {
  const Main = ownsPage(useEditor()) ? 'main' : 'div';
  const frame = useRef<HTMLDivElement>(null);
  const shape = useShape(frame, controls);
  const panel = useUi((state) => state.panel?.kind);
  const hasDialog = useUi((state) => state.dialog !== null);
  const presenting = useUi((state) => state.presenting);
  const hasRail = controls === 'full' && shape !== 'docked' && !presenting;
  return (
    <div ref={frame} className="lc-frame" data-controls={presenting ? 'present' : controls} data-panel={panel}>
      {controls !== 'none' && <Header full={controls === 'full'} />}
      <Main className="lc-body">
        <Stage />
        {controls !== 'none' && !presenting && <Dock />}
        {hasRail && <Rail isTall={shape === 'tall'} />}
        {hasRail && <Tools />}
        {controls !== 'none' && !presenting && <Strip />}
        {shape === 'docked' && (
          <Sheet kind="controls" title="Controls" isOpen={panel === 'controls'}>
            <Tools />
            <Rail />
            {footer}
          </Sheet>
        )}
        <OpenPanel />
        {presenting && <Presenter />}
        {hasDialog && <Dialogs />}
        <LiveText className="lc-hidden" role="status" aria-live="polite" text={({ announcement }) => announcement} />
      </Main>
      {hasRail && footer}
    </div>
  );
}
