import { Trash2 } from 'lucide-react';
import { useEffect, useId, useRef, type CSSProperties, type KeyboardEvent } from 'react';
import { useStore } from 'zustand';
import { MAX_LABEL_LENGTH } from '../../../formats/limits.ts';
import type { Mark } from '../../../life/annotations.ts';
import { grow, type Rect } from '../../../life/geometry/geometry.ts';
import { useClientLayoutEffect, useUi } from '../../../ui/context.ts';
import { IconButton, Switch } from '../../../ui/controls/controls.tsx';
import { EnterHint } from '../../../ui/parts/EnterHint.tsx';
import { floatBeside } from '../../../ui/parts/float.ts';
import { describeMark } from '../model/descriptions.ts';
import { addOrEdit, updateToolState, changeMark, chosenMark, removeMark, shownMarks } from '../model/edit-marks.ts';
import { extentsOf } from '../model/hit-testing.ts';
import { sanitiseText } from '../model/update-annotations.ts';
import { useAnnotator } from './context.ts';

/** The colours that a mark can have. Each is visible in both themes. */
const COLOURS = { Plain: undefined, Orange: '#f0921e', Pink: '#e83e8c', Blue: '#2b8fe8', Violet: '#8f6bff' };
/** The form keeps this far from its mark, so that a finger can reach the handles. */
const CLEARANCE_PX = 14;

/** The form that floats beside the chosen mark, for its text and its colour. */
function MarkForm({ mark }: { mark: Mark }) {
  const editor = useAnnotator();
  const group = useId();
  const form = useRef<HTMLDivElement>(null);
  const tracks = useUi((state) => state.info.annotations?.track !== undefined);
  const update = (change: Partial<Mark>, joins?: 'typing') => {
    const shown = chosenMark(editor);
    if (shown) changeMark(editor, Object.assign({ ...shown }, change), joins);
  };
  useClientLayoutEffect(() => {
    const place = () => {
      const extent: Rect | undefined = extentsOf(editor, shownMarks(editor))[editor.toolState.getState()?.chosen ?? -1];
      if (form.current && extent) floatBeside(form.current, grow(extent, CLEARANCE_PX), editor.viewport.size);
    };
    place();
    return editor.viewport.on('moved', place);
  });
  const finishByKey = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    editor.screenHooks.focusCanvas();
    editor.messages.announce(describeMark(mark));
  };
  return (
    <div ref={form} className="lc-mark-form" role="group" aria-label="Annotation">
      {mark.kind === 'label' && (
        <textarea
          className="lc-input"
          aria-label="Label text"
          rows={Math.min(4, mark.text.split('\n').length)}
          maxLength={MAX_LABEL_LENGTH}
          enterKeyHint="done"
          value={mark.text}
          onChange={({ target }) => update({ text: sanitiseText(target.value) }, 'typing')}
          onKeyDown={finishByKey}
        />
      )}
      <div className="lc-row">
        <div className="lc-swatches" role="radiogroup" aria-label="Colour">
          {Object.entries(COLOURS).map(([name, colour]) => (
            <input
              key={name}
              type="radio"
              name={group}
              className="lc-swatch"
              style={{ '--cell': colour ?? 'var(--text)' } as CSSProperties}
              aria-label={name}
              checked={mark.colour === colour}
              onChange={() => update({ colour })}
            />
          ))}
        </div>
        <IconButton icon={Trash2} label="Delete the annotation" onClick={() => removeMark(editor)} />
      </div>
      {tracks && (
        <Switch
          label="Travels with the view"
          checked={mark.fixed === true}
          onChange={() => update({ fixed: !mark.fixed || undefined })}
        />
      )}
    </div>
  );
}

/** A hidden button for each mark, so that Tab reaches it, and the form of the chosen mark. */
function MarkEditor() {
  const editor = useAnnotator();
  const list = useRef<HTMLDivElement>(null);
  const marks = useUi((state) => state.info.annotations?.marks) ?? [];
  const chosen = useStore(editor.toolState, (toolState) => toolState?.chosen ?? -1);
  const textEditRequests = useStore(editor.toolState, (toolState) => toolState?.textEditRequests ?? 0);
  useClientLayoutEffect(() => {
    const field = textEditRequests > 0 ? list.current?.querySelector('textarea') : null;
    field?.focus({ preventScroll: true });
    field?.select();
  }, [textEditRequests]);
  useEffect(() => {
    const lifetime = new AbortController();
    // The mouse events that follow a tap would take the focus from a new label's field.
    const canvas = list.current?.parentElement?.querySelector('canvas');
    const preventMouseEvents = (event: TouchEvent) => {
      if (event.cancelable) event.preventDefault();
    };
    canvas?.addEventListener('touchend', preventMouseEvents, { signal: lifetime.signal });
    return () => lifetime.abort();
  }, []);
  return (
    <div ref={list} className="lc-marks">
      {marks.map((mark, index) => (
        <div key={index}>
          <button
            type="button"
            className="lc-hidden"
            onFocus={() => updateToolState(editor, { chosen: index })}
            onClick={() => {
              updateToolState(editor, { chosen: index });
              if (mark.kind === 'label') addOrEdit(editor);
            }}
          >
            {describeMark(mark)}
          </button>
          {index === chosen && <MarkForm mark={mark} />}
        </div>
      ))}
    </div>
  );
}

/** What lies over the canvas while the Annotate tool is in use. */
export function AnnotateLayer() {
  const toolState = useStore(useAnnotator().toolState);
  const hasStamp = useUi((state) => state.stamp !== null);
  if (!toolState) return null;
  return (
    <>
      {toolState.chosen === null && !hasStamp && <EnterHint effect={`add the ${toolState.kind}`} />}
      <MarkEditor />
    </>
  );
}
