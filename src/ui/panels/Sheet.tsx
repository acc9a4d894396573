import { ChevronLeft, X } from 'lucide-react';
import { useRef, type ReactNode, type TouchEvent } from 'react';
import { useClientLayoutEffect, useEditor, useUi } from '../context.ts';
import { IconButton } from '../controls/controls.tsx';
import { MessageRow } from '../parts/Messages.tsx';
import { useBoardInView } from './use-board-in-view.ts';

/** A sheet closes when its header is pulled down this far. */
const PULL_PX = 48;

interface SheetProps {
  kind: string;
  title: string;
  isOpen: boolean;
  children: ReactNode;
}

/**
 * The frame of a panel. It lies in the rail's place or beside it, and on a small screen it is a sheet over the board.
 * It is never modal.
 */
export function Sheet({ kind, title, isOpen, children }: SheetProps) {
  const { ui, screenHooks } = useEditor();
  const docked = useUi((state) => state.docked);
  const ref = useRef<HTMLElement>(null);
  const pullStartY = useRef(0);
  useBoardInView(ref, isOpen && docked);
  const backToControls = () => ui.patch({ panel: docked ? { kind: 'controls' } : null });

  useClientLayoutEffect(() => {
    const sheet = ref.current;
    if (!sheet || !isOpen) return undefined;
    const opener = document.activeElement;
    sheet.focus({ preventScroll: true });
    // React restores the focus after a commit, so this waits for that. With a stamp armed, the canvas gets the focus,
    // so that Enter places the stamp.
    const giveBackFocus = () => {
      const { panel, dialog, stamp } = ui.getState();
      if (panel || dialog || (document.activeElement !== document.body && !sheet.contains(document.activeElement)))
        return;
      if (!stamp && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      if (stamp || document.activeElement !== opener || opener === document.body) screenHooks.focusCanvas();
    };
    return () => queueMicrotask(giveBackFocus);
  }, [ui, screenHooks, isOpen]);

  const pulledPx = ({ changedTouches }: TouchEvent) => Math.max(0, changedTouches[0].clientY - pullStartY.current);
  const setOffset = (px: number) => ref.current?.style.setProperty('translate', px ? `0 ${px}px` : null);
  return (
    <section ref={ref} className="lc-panel" data-kind={kind} aria-label={title} tabIndex={-1} hidden={!isOpen}>
      <div
        className="lc-panel-head"
        onTouchStart={({ changedTouches }) => {
          pullStartY.current = changedTouches[0].clientY;
        }}
        onTouchMove={(event) => setOffset(pulledPx(event))}
        onTouchCancel={() => setOffset(0)}
        onTouchEnd={(event) => {
          setOffset(0);
          if (pulledPx(event) > PULL_PX) ui.patch({ panel: null });
        }}
      >
        {kind !== 'controls' && (
          <IconButton
            icon={ChevronLeft}
            label="Back"
            className="lc-icon-button lc-quiet lc-back"
            onClick={backToControls}
          />
        )}
        <h2>{title}</h2>
        <IconButton icon={X} label={`Close ${title}`} onClick={() => ui.patch({ panel: null })} />
      </div>
      <div className="lc-panel-body">{children}</div>
      {isOpen && <MessageRow place="sheet" />}
    </section>
  );
}
