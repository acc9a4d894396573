import { ChevronUp } from 'lucide-react';
import { useEffect, useId, useRef, useState, type CSSProperties, type KeyboardEvent, type MouseEvent } from 'react';
import { stateColours } from '../../canvas/cells/state-colours.ts';
import { css, readTheme, type Colour } from '../../canvas/theme.ts';
import { choosePaintState, paintStateOf } from '../../editor/tools/paint-state.ts';
import { stateName } from '../../life/rules/state-names.ts';
import { usePlayer, useSetting, useTheme, useUi } from '../context.ts';
import { Button } from '../controls/controls.tsx';

function StateSwatch({ state, colour }: { state: number; colour?: Colour }) {
  return (
    <i
      className="lc-state-swatch"
      data-empty={state === 0 || undefined}
      style={colour && { backgroundColor: css(colour) }}
    />
  );
}

/** The states to paint with. They are a row under the canvas where they fit, and open into a list with their names. */
export function Palette() {
  const { ui, screenHooks } = usePlayer();
  const rule = useUi((state) => state.info.rule);
  const paintState = useUi(paintStateOf);
  const hasRowToItself = useUi(
    ({ hasTimeline, keyboardMode, why, canLeavePreview }) => !(hasTimeline || keyboardMode || why || canLeavePreview),
  );
  const colourScheme = `${useSetting('accent')} ${useTheme()}`;
  const [colours, setColours] = useState<readonly Colour[]>([]);
  const [isOpen, setOpen] = useState(false);
  const palette = useRef<HTMLDivElement>(null);
  const group = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const id = useId();

  useEffect(() => {
    // A test environment has no layout, and no canvas to read colours with, so the colours are skipped there.
    if (palette.current?.clientHeight) setColours(stateColours(rule, readTheme(palette.current)));
  }, [rule, colourScheme]);

  // Scrolls the chosen state into view. `scrollIntoView` would also scroll a host's page.
  useEffect(() => {
    const list = group.current;
    const chosen = group.current?.children[paintState];
    if (!list || !(chosen instanceof HTMLElement)) return;
    const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = chosen;
    // Half of the next state shows too, as a sign that there are more.
    list.scrollLeft = Math.min(left - width / 2, Math.max(list.scrollLeft, left + width * 1.5 - list.clientWidth));
    list.scrollTop = Math.min(top - height / 2, Math.max(list.scrollTop, top + height * 1.5 - list.clientHeight));
  }, [paintState, isOpen, rule]);

  useEffect(() => {
    if (!isOpen) return undefined;
    group.current?.querySelector<HTMLElement>(':checked')?.focus({ preventScroll: true });
    const lifetime = new AbortController();
    const closeUnlessWithin = (event: Event) =>
      setOpen(palette.current !== null && event.composedPath().includes(palette.current));
    for (const type of ['pointerdown', 'focusin'])
      document.addEventListener(type, closeUnlessWithin, { signal: lifetime.signal, capture: true });
    return () => lifetime.abort();
  }, [isOpen]);

  /**
   * After a choice by pointer, closes the list and gives the keys back to the board. Arrow keys fire clicks too, with a
   * `detail` of 0.
   */
  const finishClick = ({ detail }: MouseEvent) => {
    if (detail === 0) return;
    setOpen(false);
    screenHooks.focusCanvas();
  };
  const closeByKey = (event: KeyboardEvent) => {
    if (!isOpen || (event.key !== 'Escape' && event.key !== 'Enter')) return;
    event.preventDefault();
    setOpen(false);
    opener.current?.focus();
  };

  return (
    <div
      ref={palette}
      className="lc-palette"
      role="presentation"
      data-alone={hasRowToItself || undefined}
      style={{ '--states': rule.states } as CSSProperties}
      onKeyDownCapture={closeByKey}
    >
      <Button
        ref={opener}
        className="lc-paint-state"
        aria-label={`Painting: ${stateName(rule, paintState)}`}
        title="All states, with their names (N for the next)"
        aria-expanded={isOpen}
        aria-controls={id}
        onClick={() => setOpen(!isOpen)}
      >
        <StateSwatch state={paintState} colour={colours[paintState]} />
        <span>{stateName(rule, paintState)}</span>
        <ChevronUp aria-hidden size={14} />
      </Button>
      <div ref={group} id={id} className="lc-states" role="radiogroup" aria-label="State to paint" data-open={isOpen}>
        {Array.from({ length: rule.states }, (_, state) => (
          <label key={state} title={stateName(rule, state)}>
            <input
              type="radio"
              name={id}
              aria-label={`${state}: ${stateName(rule, state)}`}
              checked={state === paintState}
              onChange={() => choosePaintState(ui, state)}
              onClick={finishClick}
            />
            <StateSwatch state={state} colour={colours[state]} />
            <small aria-hidden>{state}</small>
            <span aria-hidden>{stateName(rule, state)}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
