import { Scan } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';
import { mountCanvas } from '../../canvas/mount.ts';
import { CAMERA, WHOLE_VIEW } from '../../editor/commands/playing.ts';
import type { UiState } from '../../editor/state.ts';
import { nameOfEdges } from '../../life/topology/names.ts';
import { ownsPage, useClientLayoutEffect, usePlayer, useUi } from '../context.ts';
import { ButtonFor, LiveText } from '../controls/controls.tsx';
import { onDemand } from '../on-demand.tsx';
import { StageMessages } from './Messages.tsx';

const Spoken = /* @__PURE__ */ onDemand(async () => (await import('./Spoken.tsx')).Spoken);

/** What Enter does on the canvas. */
function effectOfEnter({ keyboardMode, given, stamp, marking }: UiState): string | null {
  if (keyboardMode || (marking && marking.chosen !== null)) return null;
  if (given.only) return 'explore with the keyboard';
  return stamp ? 'stamp' : marking ? `add the ${marking.kind}` : 'draw with the keyboard';
}

/** The way back from a view that a person has moved. */
function wayBack({ guide, zoomedIn, given }: UiState) {
  if (given.only === 'none') return null;
  return guide === 'overruled' ? CAMERA.ownView : zoomedIn && (guide === 'none' || !given.view) ? WHOLE_VIEW : null;
}

/** The canvas, with what is said on it. `children` lie over it. */
export function Stage({ children }: { children?: ReactNode }) {
  const player = usePlayer();
  const stage = useRef<HTMLDivElement>(null);
  const view = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const layout = useUi((state) => state.info.layout.kind);
  const shape = useUi(({ info }) => `${nameOfEdges(info.board)}${info.rule.hexagonal ? ', hexagonal cells' : ''}`);
  const id = useId();
  const tool = useUi((state) => (state.stamp ? 'draw' : state.tool));
  const { only, listens, marks } = useUi((state) => state.given);
  const isAnnotated = useUi((state) => state.info.annotations !== undefined) || marks;
  const enter = useUi(effectOfEnter);
  const back = useUi(wayBack);
  const isPicture = only === 'none' && !listens;
  const use = only
    ? 'Press Enter to explore them with the keyboard.'
    : 'Drag to paint, or press Enter to draw with the keyboard.';

  useClientLayoutEffect(() => {
    const root = stage.current?.closest<HTMLElement>('.lifecanvas');
    if (!stage.current || !view.current || !canvas.current || !root) return undefined;
    const isActive = () => ownsPage(player) || root.matches(':focus-within');
    return mountCanvas({ canvas: canvas.current, stage: stage.current, view: view.current, root, isActive }, player);
  }, [player]);

  return (
    <div ref={stage} className="lc-stage" data-layout={layout} data-tool={tool} data-only={only} data-listens={listens}>
      <div ref={view} className="lc-view">
        <canvas
          ref={canvas}
          className="lc-canvas"
          tabIndex={isPicture ? undefined : 0}
          // As an application, screen readers pass the arrow keys through to it.
          role={isPicture ? 'img' : 'application'}
          aria-label={isPicture ? 'Game of Life cells' : `Game of Life cells. ${use}`}
          aria-describedby={isAnnotated ? `${id} ${id}-said` : id}
          onBlur={() => player.cursor.endStroke()}
        />
        {enter && (
          <p className="lc-focus-hint" aria-hidden>
            Press <kbd>Enter</kbd> to {enter}
          </p>
        )}
        <span id={id} hidden>
          {shape}
        </span>
        {isAnnotated && <Spoken id={`${id}-said`} />}
        {back && <ButtonFor subject={player} command={back} icon={Scan} className="lc-whole-board" />}
        {children}
        <LiveText className="lc-hidden" role="status" aria-live="polite" text={({ announcement }) => announcement} />
      </div>
      <StageMessages />
    </div>
  );
}
