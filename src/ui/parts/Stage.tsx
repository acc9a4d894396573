import { Scan } from 'lucide-react';
import { useId, useRef } from 'react';
import { mountCanvas } from '../../canvas/mount.ts';
import { formatCount } from '../../editor/numbers.ts';
import { canPan } from '../../editor/state.ts';
import { nameOfEdges } from '../../life/topology/names.ts';
import { ownsPage, useClientLayoutEffect, useEditor, useUi } from '../context.ts';
import { CommandButton, LiveText } from '../controls/controls.tsx';
import { onDemand } from '../on-demand.tsx';
import { Notices, Toast } from './Messages.tsx';

const SelectionBar = /* @__PURE__ */ onDemand(async () => (await import('./SelectionBar.tsx')).SelectionBar);
const Bench = /* @__PURE__ */ onDemand(async () => (await import('../bench/Bench.tsx')).Bench);
const Why = /* @__PURE__ */ onDemand(async () => (await import('./Why.tsx')).Why);

export function Stage() {
  const editor = useEditor();
  const stage = useRef<HTMLDivElement>(null);
  const view = useRef<HTMLDivElement>(null);
  const selection = useUi((state) => state.selection);
  const canvas = useRef<HTMLCanvasElement>(null);
  const layout = useUi((state) => state.info.layout.kind);
  const shape = useUi(({ info }) => `${nameOfEdges(info.board)}${info.rule.hexagonal ? ', hexagonal cells' : ''}`);
  const shapeId = useId();
  const tool = useUi((state) => (state.stamp ? 'draw' : state.tool));
  const isArmed = useUi((state) => state.stamp !== null);
  const why = useUi((state) => state.why);
  const keyboardMode = useUi((state) => state.keyboardMode);
  const showsPosition = useUi((state) => canPan(state) || state.coordinates || state.tool === 'select') || keyboardMode;
  const hasMirror = useUi((state) => state.mirror !== null);
  const zoomedIn = useUi((state) => state.zoomedIn);

  useClientLayoutEffect(() => {
    const root = stage.current?.closest<HTMLElement>('.lifecanvas');
    if (!stage.current || !view.current || !canvas.current || !root) return undefined;
    const isActive = () => ownsPage(editor) || root.matches(':focus-within');
    return mountCanvas({ canvas: canvas.current, stage: stage.current, view: view.current, root, isActive }, editor);
  }, [editor]);

  return (
    <div ref={stage} className="lc-stage" data-layout={layout} data-tool={tool}>
      <div ref={view} className="lc-view">
        <canvas
          ref={canvas}
          className="lc-canvas"
          tabIndex={0}
          // oxlint-disable-next-line jsx-a11y/no-interactive-element-to-noninteractive-role -- screen readers must pass the arrow keys through
          role="application"
          aria-label="Game of Life cells. Drag to paint, or press Enter to draw with the keyboard."
          aria-describedby={shapeId}
          onBlur={() => editor.cursor.endStroke()}
        />
        <span id={shapeId} hidden>
          {shape}
        </span>
        {!keyboardMode && (
          <p className="lc-focus-hint" aria-hidden>
            Press <kbd>Enter</kbd> to {isArmed ? 'stamp' : 'draw with the keyboard'}
          </p>
        )}
        {(showsPosition || selection) && (
          <LiveText
            className="lc-position"
            text={({ focus }) =>
              [
                focus && `x ${formatCount(focus.x)}  y ${formatCount(focus.y)}`,
                selection && `${formatCount(selection.width)} × ${formatCount(selection.height)} selected`,
              ]
                .filter(Boolean)
                .join('  ·  ')
            }
          />
        )}
        {zoomedIn && <CommandButton command="fit" label="Whole board" icon={Scan} className="lc-whole-board" />}
        {why && <Why />}
        {(isArmed || selection || hasMirror) && <Bench />}
        {selection && <SelectionBar selection={selection} />}
        <Notices />
        <Toast />
      </div>
    </div>
  );
}
