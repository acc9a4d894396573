import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import type { Player } from '../editor/player.ts';
import { useClientLayoutEffect, usePlayer, useSetting, useTheme } from './context.ts';
import { ErrorBoundary } from './parts/ErrorBoundary.tsx';

/** Runs an instance for as long as the component is mounted. */
export function useLifetime(player: Player): void {
  useClientLayoutEffect(() => player.start(), [player]);
  // A host's Suspense undoes layout effects whenever it hides the component, and the board must outlast that.
  useEffect(() => {
    const lifetime = new AbortController();
    const { autosave } = player;
    const options = { signal: lifetime.signal };
    window.addEventListener('pagehide', () => player.leave(), options);
    document.addEventListener('visibilitychange', () => document.hidden && void autosave.flush(), options);
    return () => (lifetime.abort(), player.stop());
  }, [player]);
}

/** A button that disappears or is disabled by its own click would take the focus, and so the shortcuts, with it. */
function keepFocus(root: HTMLElement, { screenHooks }: Player, signal: AbortSignal): void {
  const rescue = (clicked: EventTarget | null) => {
    const focused = document.activeElement;
    const lost = focused === document.body || (root.contains(focused) && focused?.matches(':disabled'));
    if (!lost || signal.aborted) return;
    // Not the canvas after a button that is still there: one Enter too many on Undo would start to draw.
    if (clicked instanceof Node && clicked.isConnected) root.focus({ preventScroll: true });
    else screenHooks.focusCanvas();
  };
  root.addEventListener('click', ({ target }) => setTimeout(() => rescue(target), 50), { signal });
}

export interface StyleProps {
  className?: string;
  style?: CSSProperties;
}

interface RootProps extends StyleProps {
  /** Wires the element to the keys. It is called again whenever it is another function. */
  listen: (root: HTMLElement, signal: AbortSignal) => void;
  /** Whether it takes its height from what is in it, and not from its container. */
  fitsContent?: boolean;
  onError?: (error: Error) => void;
  children: ReactNode;
}

/** The element that has an instance's colours and hears its keys. */
export function Root({ className = '', style, listen, fitsContent, onError, children }: RootProps) {
  const player = usePlayer();
  const root = useRef<HTMLDivElement>(null);
  useClientLayoutEffect(() => {
    const lifetime = new AbortController();
    if (!root.current) return undefined;
    listen(root.current, lifetime.signal);
    keepFocus(root.current, player, lifetime.signal);
    return () => lifetime.abort();
  }, [player, listen]);

  return (
    <div
      ref={root}
      className={`lifecanvas ${fitsContent ? 'lc-part ' : ''}${className}`}
      style={style}
      data-accent={useSetting('accent')}
      data-theme={useTheme()}
      tabIndex={-1}
    >
      <div className="lc-box">
        <ErrorBoundary onError={onError}>{children}</ErrorBoundary>
      </div>
    </div>
  );
}
