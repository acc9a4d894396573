import { useEffect, useImperativeHandle, useRef, useState, type ReactNode, type Ref } from 'react';
import { useStore } from 'zustand';
import { createEditor, type Editor } from '../editor/editor.ts';
import type { Address } from '../editor/services.ts';
import { MAX_SPEED } from '../editor/settings.ts';
import { clamp } from '../life/bits.ts';
import { browserServices } from '../platform/services.ts';
import type { CreateWorker } from '../platform/workers/ports.ts';
import { handleOf, reportChanges, type LifeCanvasHandle, type LifeCanvasProps } from './api.ts';
import { EditorContext, useClientLayoutEffect } from './context.ts';
import { listenToPage } from './page-events.ts';
import { ErrorBoundary } from './parts/ErrorBoundary.tsx';

interface RootProps extends Omit<LifeCanvasProps, 'createWorker'> {
  createWorker: CreateWorker;
  /** Given by the standalone site, which owns the page and so hears all of its keys. */
  address?: Address;
  handleRef?: Ref<LifeCanvasHandle>;
  children: ReactNode;
}

function editorFor({ createWorker, storageKey, address, pattern, rule, board, speed, autoplay }: RootProps): Editor {
  const ticksASecond =
    speed === 'max' ? MAX_SPEED : speed === undefined ? speed : clamp(Math.round(speed), 1, MAX_SPEED - 1);
  const services = { ...browserServices(createWorker, storageKey), address };
  return createEditor(services, { pattern, rule, board, speed: ticksASecond, autoplay });
}

/** Owns one editor for as long as it is mounted, and gives it to the parts inside. It shows nothing of its own. */
export function Root(props: RootProps) {
  const { controls = 'full', className = '', style, handleRef, onError, children } = props;
  const [editor] = useState(() => editorFor(props));
  const accent = useStore(editor.settings, (settings) => settings.accent);
  const theme = useStore(editor.settings, (settings) => settings.theme);
  const root = useRef<HTMLDivElement>(null);
  const latest = useRef(props);

  useClientLayoutEffect(() => void (latest.current = props));
  useClientLayoutEffect(() => {
    const stopReporting = reportChanges(editor, () => latest.current);
    editor.start();
    return stopReporting;
  }, [editor]);
  useClientLayoutEffect(
    () => (root.current ? listenToPage(root.current, editor, controls) : undefined),
    [editor, controls],
  );
  // A host's Suspense undoes layout effects whenever it hides the component, and the board must outlast that.
  useEffect(() => () => editor.stop(), [editor]);
  useImperativeHandle(handleRef, () => handleOf(editor), [editor]);

  return (
    <div
      ref={root}
      className={`lifecanvas ${className}`}
      style={style}
      data-accent={accent}
      data-theme={theme}
      tabIndex={-1}
    >
      <div className="lc-box">
        {' '}
        <EditorContext.Provider value={editor}>
          <ErrorBoundary onError={onError}>{children}</ErrorBoundary>
        </EditorContext.Provider>
      </div>
    </div>
  );
}
