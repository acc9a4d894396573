import { useId, useRef, useState, type ReactNode } from 'react';
import { mountCanvas } from '../../canvas/mount.ts';
import type { FeatureHost } from '../../editor/host/feature-host.ts';
import type { UiState } from '../../editor/state/ui-state.ts';
import { nameOfEdges } from '../../life/topology/names.ts';
import {
  ownsPage,
  useClientLayoutEffect,
  useIsServerRendered,
  usePlayer,
  useUi,
  useContributions,
} from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { LiveText } from '../controls/controls.tsx';
import { EnterHint } from './EnterHint.tsx';
import { StageMessages } from './Messages.tsx';

/** What Enter does on the canvas. A feature's tool shows a hint of its own. */
function effectOfEnter(state: UiState, features: FeatureHost): string | null {
  if (state.keyboardMode) return null;
  if (state.hostOverrides.restriction) return 'explore with the keyboard';
  if (state.stamp) return 'stamp';
  return features.activeTool(state) ? null : 'draw with the keyboard';
}

/** The name of the command that undoes a person's move of the view, or null if there should be no button for that. */
function resetViewCommand({ cameraControl, zoomedIn, hostOverrides }: UiState): string | null {
  if (hostOverrides.restriction === 'none') return null;
  if (cameraControl === 'overruled') return 'ownView';
  return zoomedIn && (cameraControl === 'none' || !hostOverrides.view) ? 'wholeBoard' : null;
}

/** A page that hydrates gives no `html`, and keeps the server's. React would write it again for a new object. */
function ServerPicture({ html }: { html: string }) {
  const [content] = useState({ __html: html });
  return <div className="lc-first-picture" aria-hidden suppressHydrationWarning dangerouslySetInnerHTML={content} />;
}

/** The canvas, with its hints, its messages and its text for screen readers. `children` lie over it. */
export function Stage({ children }: { children?: ReactNode }) {
  const player = usePlayer();
  const stage = useRef<HTMLDivElement>(null);
  const view = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const layout = useUi((state) => state.info.layout.kind);
  const shape = useUi(({ info }) => `${nameOfEdges(info.board)}${info.rule.hexagonal ? ', hexagonal cells' : ''}`);
  const id = useId();
  const isServerRendered = useIsServerRendered();
  const tool = useUi((state) => (state.stamp ? 'draw' : state.tool));
  const { restriction, listens, marks } = useUi((state) => state.hostOverrides);
  const isAnnotated = useUi((state) => state.info.annotations !== undefined) || marks;
  const Description = useContributions().find(({ BoardDescription }) => BoardDescription)?.BoardDescription;
  const enterEffect = useUi((state) => effectOfEnter(state, player.features));
  const resetView = useUi(resetViewCommand);
  const isPicture = restriction === 'none' && !listens;
  const instructions = restriction
    ? 'Press Enter to explore them with the keyboard.'
    : 'Drag to paint, or press Enter to draw with the keyboard.';

  useClientLayoutEffect(() => {
    const root = stage.current?.closest<HTMLElement>('.lifecanvas');
    if (!stage.current || !view.current || !canvas.current || !root) return undefined;
    const isActive = () => ownsPage(player) || root.matches(':focus-within');
    return mountCanvas({ canvas: canvas.current, stage: stage.current, view: view.current, root, isActive }, player);
  }, [player]);

  return (
    <div
      ref={stage}
      className="lc-stage"
      data-layout={layout}
      data-tool={tool}
      data-only={restriction}
      data-listens={listens}
    >
      <div ref={view} className="lc-view">
        <canvas
          ref={canvas}
          className="lc-canvas"
          tabIndex={isPicture ? undefined : 0}
          // With the role "application", screen readers pass the arrow keys through to the canvas.
          role={isPicture ? 'img' : 'application'}
          aria-label={isPicture ? 'Game of Life cells' : `Game of Life cells. ${instructions}`}
          aria-describedby={isAnnotated ? `${id} ${id}-said` : id}
          onBlur={() => player.cursor.endStroke()}
        />
        {isServerRendered && <ServerPicture html={player.initialOptions.firstPicture?.html ?? ''} />}
        {enterEffect && <EnterHint effect={enterEffect} />}
        <span id={id} hidden>
          {shape}
        </span>
        {isAnnotated && Description && <Description id={`${id}-said`} />}
        {resetView && <CommandButton command={resetView} className="lc-whole-board lc-at-edge" />}
        {children}
        <LiveText className="lc-hidden" role="status" aria-live="polite" text={({ announcement }) => announcement} />
      </div>
      <StageMessages />
    </div>
  );
}
