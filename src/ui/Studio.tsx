import { useEffect, useImperativeHandle, useRef, useState, type ReactNode, type Ref } from 'react';
import { useStore } from 'zustand';
import { Editor } from '../editor/editor.ts';
import type { Address } from '../editor/persistence/opening.ts';
import { MAX_SPEED } from '../editor/settings.ts';
import { offerUpdate } from '../editor/updates.ts';
import { clamp } from '../life/bits.ts';
import { browserServices } from '../platform/services.ts';
import type { WatchForUpdates } from '../platform/site.ts';
import type { Starter } from '../platform/workers/ports.ts';
import { handleOf, reportChanges, type LifeCanvasHandle, type LifeCanvasProps } from './api.ts';
import { EditorContext, useClientLayoutEffect } from './context.ts';
import { LiveText } from './controls/controls.tsx';
import { Dialogs } from './dialogs/Dialogs.tsx';
import { listenToPage } from './page-events.ts';
import { Rail } from './panels/Rail.tsx';
import type { LoadPlot } from './parts/chart.ts';
import { ErrorBoundary } from './parts/ErrorBoundary.tsx';
import { Header } from './parts/Header.tsx';
import { Stage } from './parts/Stage.tsx';
import { Strip } from './parts/Strip.tsx';
import { Tools } from './parts/Tools.tsx';
import { Transport } from './parts/Transport.tsx';

interface StudioProps extends LifeCanvasProps {
  starter: Starter;
  loadPlot: LoadPlot;
  handleRef?: Ref<LifeCanvasHandle>;
  /** Given by the standalone site, which owns the page: its address, its keys, its footer and its updates. */
  page?: { address: Address; footer: ReactNode; watchForUpdates: WatchForUpdates };
}

function createEditor({ starter, storageKey, pattern, rule, board, speed, autoplay, page }: StudioProps): Editor {
  const ticksASecond =
    speed === 'max' ? MAX_SPEED : speed === undefined ? speed : clamp(Math.round(speed), 1, MAX_SPEED - 1);
  return new Editor(browserServices(starter, storageKey), {
    pattern,
    rule,
    board,
    speed: ticksASecond,
    autoplay,
    address: page?.address,
  });
}

/** The whole app. `LifeCanvas` and the site differ only in how they load its parts, and in `page`. */
export function Studio(props: StudioProps) {
  const { controls = 'full', className = '', style, page, handleRef } = props;
  const [editor] = useState(() => createEditor(props));
  const accent = useStore(editor.settings, (settings) => settings.accent);
  const root = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  const ownsPage = page !== undefined;
  const Main = ownsPage ? 'main' : 'div';

  useClientLayoutEffect(() => void (latest.current = props));
  useClientLayoutEffect(() => {
    const stopReporting = reportChanges(editor, () => latest.current);
    editor.start();
    const stopListening = root.current && listenToPage(root.current, editor, ownsPage);
    return () => {
      stopReporting();
      stopListening?.();
    };
  }, [editor, ownsPage]);
  // A host's Suspense undoes layout effects whenever it hides the component, and the board must outlast that.
  useEffect(() => () => editor.stop(), [editor]);
  const watchForUpdates = page?.watchForUpdates;
  useEffect(() => {
    const lifetime = new AbortController();
    watchForUpdates?.((reload) => offerUpdate(editor, reload), lifetime.signal);
    return () => lifetime.abort();
  }, [editor, watchForUpdates]);
  useImperativeHandle(handleRef, () => handleOf(editor), [editor]);

  return (
    <div ref={root} className={`lifecanvas ${className}`} style={style} data-accent={accent} tabIndex={-1}>
      <EditorContext.Provider value={editor}>
        <ErrorBoundary onError={props.onError}>
          <div className="lc-frame" data-controls={controls}>
            {controls !== 'none' && <Header ownsPage={ownsPage} full={controls === 'full'} />}
            <Main className="lc-body">
              <Stage ownsPage={ownsPage} />
              {controls !== 'none' && <Strip loadPlot={props.loadPlot} />}
              {controls !== 'none' && <Transport />}
              {controls === 'full' && <Tools />}
              {controls === 'full' && <Rail />}
              <Dialogs />
              <LiveText
                className="lc-hidden"
                role="status"
                aria-live="polite"
                text={({ announcement }) => announcement}
              />
            </Main>
            {page?.footer}
          </div>
        </ErrorBoundary>
      </EditorContext.Provider>
    </div>
  );
}
