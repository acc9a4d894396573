import { Asterisk, Circle, Fan, FlipHorizontal2, FlipVertical2, Grid2x2, RefreshCw, Snowflake, X } from 'lucide-react';
import { useRef, type CSSProperties, type MouseEvent } from 'react';
import { countOf } from '../../../editor/text/numbers.ts';
import { BRUSH_WIDTHS } from '../../../editor/tools/brush.ts';
import { useClientLayoutEffect, useEditor, useUi } from '../../../ui/context.ts';
import { CommandButton } from '../../../ui/controls/CommandButton.tsx';
import { Button, IconButton } from '../../../ui/controls/controls.tsx';
import { Menu } from '../../../ui/controls/Menu.tsx';
import { pickDrawingTool, TOOL_COMMANDS } from '../model/picking.ts';

const dotOf = (width: number) => ({ '--width': width }) as CSSProperties;

/** A button for each width, and for a narrow screen one button that goes through them. The style sheet chooses. */
function Widths({ disabled }: { disabled: boolean }) {
  const { ui } = useEditor();
  const brush = useUi((state) => state.brush);
  return (
    <>
      {BRUSH_WIDTHS.map((width) => (
        <Button
          key={width}
          className="lc-captioned lc-brush lc-width"
          style={dotOf(width)}
          aria-label={`${countOf(width, 'cell')} wide`}
          aria-pressed={width === brush && !disabled}
          title={`${countOf(width, 'cell')} wide (T for the next)`}
          disabled={disabled}
          onClick={() => ui.patch({ brush: width })}
        >
          <Circle aria-hidden size={17} />
          <span>{width}</span>
        </Button>
      ))}
      <CommandButton
        command="brushWidth"
        label={`Width ${brush}`}
        caption
        className="lc-brush lc-next-width"
        style={dotOf(brush)}
        disabled={disabled}
      />
    </>
  );
}

function SymmetryMenu() {
  const isOn = useUi((state) => state.mirror !== null);
  if (!useEditor().commands.get('mirrorX')) return null;
  const buttonContent = (
    <>
      <Asterisk aria-hidden size={17} />
      <span>Symmetry</span>
    </>
  );
  return (
    <Menu
      label="Symmetry"
      title="Draw with mirrors or turns"
      className={`lc-captioned ${isOn ? 'lc-is-on' : ''}`}
      buttonContent={buttonContent}
    >
      <CommandButton command="mirrorX" icon={FlipVertical2} label="Left and right" />
      <CommandButton command="mirrorY" icon={FlipHorizontal2} label="Top and bottom" />
      <CommandButton command="mirrorBoth" icon={Grid2x2} label="Two mirrors" />
      <CommandButton command="halfTurn" icon={RefreshCw} label="Half a turn" />
      <CommandButton command="pinwheel" icon={Fan} label="Pinwheel" />
      <CommandButton command="kaleidoscope" icon={Snowflake} label="Kaleidoscope" />
      {isOn && <CommandButton command="noMirror" />}
    </Menu>
  );
}

/** The drawing tools and their options. They float over the foot of the board, and stay while a person draws. */
export function Toolbox() {
  const editor = useEditor();
  const { ui, screenHooks } = editor;
  const inHand = useUi((state) => state.drawingTool);
  const fillsShapes = useUi((state) => state.fillsShapes);
  const isClosedShape = inHand === 'rectangleTool' || inHand === 'ellipseTool';
  const ref = useRef<HTMLDivElement>(null);

  useClientLayoutEffect(() => {
    const toolbox = ref.current;
    // The toolbox comes before the Brush button in the order of Tab, so the keyboard's focus is brought to it.
    if (document.activeElement?.matches('.lc-brush-button:focus-visible'))
      toolbox?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus({ preventScroll: true });
    return () => {
      if (toolbox?.contains(document.activeElement)) screenHooks.focusCanvas();
    };
  }, [screenHooks]);

  /** After a choice by pointer, gives the keys back to the board. A click that came from a key has a `detail` of 0. */
  const finishClick = ({ detail, target }: MouseEvent) => {
    const opensMenu = target instanceof Element && target.closest('.lc-menu-toggle');
    if (detail > 0 && !opensMenu) screenHooks.focusCanvas();
  };

  return (
    <div ref={ref} className="lc-toolbox lc-floating" role="presentation" onClick={finishClick}>
      <div role="group" aria-label="Drawing tools">
        {TOOL_COMMANDS.map((name) => (
          <CommandButton
            key={name}
            command={name}
            label={name === 'drawTool' ? 'Pencil' : undefined}
            caption
            onClick={() => pickDrawingTool(editor, name)}
          />
        ))}
      </div>
      <div role="group" aria-label="Drawing options">
        <Widths disabled={inHand === 'fillTool' || (isClosedShape && fillsShapes)} />
        <CommandButton command="fillShapes" caption="Filled" disabled={!isClosedShape} />
        <CommandButton command="paintOnly" caption="Paint only" disabled={inHand === null || inHand === 'eraserTool'} />
        <SymmetryMenu />
        <IconButton icon={X} label="Close the drawing tools" onClick={() => ui.patch({ hasToolbox: false })} />
      </div>
    </div>
  );
}
