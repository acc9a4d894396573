import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import type { Player } from '../editor/player.ts';
import { useClientLayoutEffect, usePlayer, useSetting, useTheme } from './context.ts';
import { ErrorBoundary } from './parts/ErrorBoundary.tsx';

/** Runs an instance for as long as the component is mounted. */
export function useLifetime(player: Player): void {
  useClientLayoutEffect(() => player.start(), [player]);
  // Stopping is in a plain effect: a host's Suspense undoes layout effects whenever it hides the component, and the
  // board must outlast that.
  useEffect(() => {
    const lifetime = new AbortController();
    const { autosave } = player;
    const options = { signal: lifetime.signal };
    window.addEventListener('pagehide', () => player.leave(), options);
    const saveIfHidden = () => {
      if (document.hidden) void autosave.flush();
    };
    document.addEventListener('visibilitychange', saveIfHidden, options);
    return () => {
      lifetime.abort();
      player.stop();
    };
  }, [player]);
}

/** Keeps the focus, and so the shortcuts, inside the root when a button disappears or is disabled by its own click. */
function keepFocus(root: HTMLElement, { screenHooks }: Player, signal: AbortSignal): void {
  const restoreFocus = (clicked: EventTarget | null) => {
    const focused = document.activeElement;
    const isLost = focused === document.body || (root.contains(focused) && focused?.matches(':disabled'));
    if (!isLost || signal.aborted) return;
    // If the button is still there, the canvas must not get the focus: one Enter too many on Undo would start to draw.
    if (clicked instanceof Node && clicked.isConnected) root.focus({ preventScroll: true });
    else screenHooks.focusCanvas();
  };
  root.addEventListener('click', ({ target }) => setTimeout(() => restoreFocus(target), 50), { signal });
}

export interface StyleProps {
  className?: string;
  style?: CSSProperties;
}

interface RootProps extends StyleProps {
  /** Adds the key listeners to the root element. It is called again whenever a different function is passed. */
  listen: (root: HTMLElement, signal: AbortSignal) => void;
  /** Whether the root takes its height from its content, and not from its container. */
  fitsContent?: boolean;
  onError?: (error: Error) => void;
  children: ReactNode;
}

/** The outermost element of an instance. It carries the theme's colours and listens for the keys. */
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
