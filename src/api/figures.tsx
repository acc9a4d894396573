// The components and the hook for figures. Nothing here may import the studio, so that a host with only figures stays
// small.
import { createContext, forwardRef, useCallback, useContext, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { createPlayer } from '../editor/player.ts';
import type { Services } from '../editor/services/services.ts';
import type { InitialOptions } from '../editor/state/initial-options.ts';
import { FIGURE_FEATURES } from '../features/figure.ts';
import { PlayerContext, usePlayer } from '../ui/context.ts';
import { Figure } from '../ui/Figure.tsx';
import { listenToKeys } from '../ui/keys.ts';
import { Stage } from '../ui/parts/Stage.tsx';
import { Stats } from '../ui/parts/Stats.tsx';
import { Timeline } from '../ui/parts/Timeline.tsx';
import { Transport } from '../ui/parts/Transport.tsx';
import { Root, type StyleProps } from '../ui/Root.tsx';
import type { Control } from './controlled-props.ts';
import type { LifeCanvasHandle, LifeCanvasState, LifeFigureProps, LifeRootProps } from './types.ts';
import { useInstance } from './use-instance.ts';

const HostContext = /* @__PURE__ */ createContext<{ control: Control; onError: LifeRootProps['onError'] } | null>(null);

const createFigure = (services: Services, initialOptions: InitialOptions) =>
  createPlayer(services, FIGURE_FEATURES, initialOptions);

function useHost() {
  const host = useContext(HostContext);
  if (!host) throw new Error('This belongs inside <LifeRoot>.');
  return host;
}

/** Makes a figure's instance and provides it to the children. It renders no element. */
const InstanceProvider = /* @__PURE__ */ forwardRef<LifeCanvasHandle, LifeRootProps>(function InstanceProvider(
  { children, ...props },
  ref,
) {
  const { onError } = props;
  const interactive = props.interactive ?? 'view';
  const { player, control } = useInstance(createFigure, { ...props, interactive }, ref);
  return (
    <PlayerContext.Provider value={player}>
      <HostContext.Provider value={useMemo(() => ({ control, onError }), [control, onError])}>
        {children}
      </HostContext.Provider>
    </PlayerContext.Provider>
  );
});

/** The themed root element of one part of a figure, which also listens for shortcuts. */
function PartRoot({
  keys = 'compact',
  ...root
}: StyleProps & { keys?: 'compact' | 'none'; fitsContent?: boolean; children: ReactNode }) {
  const { onError } = useHost();
  const player = usePlayer();
  const listen = useCallback(
    (element: HTMLElement, signal: AbortSignal) => listenToKeys(element, player, keys, signal),
    [player, keys],
  );
  return <Root {...root} {...{ listen, onError }} />;
}

/** A board with one slim row of controls, or none. It fills its container. */
export const LifeFigure = /* @__PURE__ */ forwardRef<LifeCanvasHandle, LifeFigureProps>(function LifeFigure(
  { controls = 'compact', className, style, ...props },
  ref,
) {
  return (
    <InstanceProvider ref={ref} {...props}>
      <PartRoot keys={controls} {...{ className, style }}>
        <Figure controls={controls} />
      </PartRoot>
    </InstanceProvider>
  );
});

/** Owns a board for the parts inside it. It is a plain `div`, and styles nothing of the host's. */
export const LifeRoot = /* @__PURE__ */ forwardRef<LifeCanvasHandle, LifeRootProps>(function LifeRoot(
  { className, style, children, ...props },
  ref,
) {
  return (
    <InstanceProvider ref={ref} {...props}>
      <div {...{ className, style }}>{children}</div>
    </InstanceProvider>
  );
});

/** The canvas, which fills its container. Time passes only while it is on screen. */
export const LifeStage = (styleProps: StyleProps) => (
  <PartRoot {...styleProps}>
    <div className="lc-figure">
      <Stage />
    </div>
  </PartRoot>
);

/** The Play and Step buttons. */
export const LifeTransport = (styleProps: StyleProps) => (
  <PartRoot fitsContent {...styleProps}>
    <Transport />
  </PartRoot>
);

export const LifeStats = (styleProps: StyleProps) => (
  <PartRoot fitsContent {...styleProps}>
    <Stats />
  </PartRoot>
);

/** The timeline's slider, and with `chart` a chart of the population. */
export const LifeTimeline = ({ chart, ...styleProps }: StyleProps & { chart?: boolean }) => (
  <PartRoot fitsContent {...styleProps}>
    <Timeline chart={chart} />
  </PartRoot>
);

type Life = LifeCanvasState & LifeCanvasHandle;

/**
 * Returns the state of the enclosing `LifeRoot`, with the methods of its ref. With `select`, the calling component
 * renders only when the selected value changes.
 */
export function useLife(): Life;
export function useLife<T>(select: (life: Life) => T): T;
export function useLife(select?: (life: Life) => unknown): unknown {
  const { state, handle } = useHost().control;
  const cachedSelector = useMemo(() => {
    let last: { of: LifeCanvasState; selected: unknown } | undefined;
    // A selector may make a new object, and React must be given the same one for the same state.
    return (of: LifeCanvasState) => {
      if (last?.of !== of) last = { of, selected: select ? select({ ...of, ...handle }) : { ...of, ...handle } };
      return last.selected;
    };
  }, [handle, select]);
  return useStore(state, cachedSelector);
}
