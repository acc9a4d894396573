import { Minimize } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { stepSizeOf } from '../../../editor/state/ui-state.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { CommandButton, PlacedButtons } from '../../../ui/controls/CommandButton.tsx';
import { Speed } from '../../../ui/rail/Speed.tsx';
import { Transport } from '../../../ui/parts/Transport.tsx';

const IDLE_MS = 2500;
/** A browser sends a tap's click within this time of the finger's lifting. */
const CLICK_DELAY_MS = 400;

/**
 * Presentation mode. It fills the screen, or the window if the browser refuses that, and has a few controls that fade
 * when unused.
 */
export function Presenter() {
  const { ui, screenHooks, playback, perform } = useEditor();
  const stepSize = useUi(stepSizeOf);
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const bar = ref.current;
    const root = bar?.closest<HTMLElement>('.lifecanvas');
    if (!bar || !root) return undefined;
    const lifetime = new AbortController();
    const { signal } = lifetime;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const showControls = () => {
      clearTimeout(timer);
      bar.removeAttribute('data-idle');
      timer = setTimeout(() => bar.setAttribute('data-idle', ''), IDLE_MS);
    };
    // A tap that brings the controls back must not press one, though they are showing by the time of its click.
    // `data-waking` has the style sheet disable them until then.
    let wakingTimer: ReturnType<typeof setTimeout> | undefined;
    const endWaking = () => bar.removeAttribute('data-waking');
    const onPress = () => {
      clearTimeout(wakingTimer);
      bar.toggleAttribute('data-waking', bar.hasAttribute('data-idle'));
    };
    const onRelease = () => {
      wakingTimer = setTimeout(endWaking, CLICK_DELAY_MS);
    };
    // `onPress` captures, so that it sees `data-idle` before `showControls` removes that.
    root.addEventListener('pointerdown', onPress, { signal, capture: true });
    root.addEventListener('click', endWaking, { signal });
    for (const type of ['pointerup', 'pointercancel']) root.addEventListener(type, onRelease, { signal });
    for (const type of ['pointermove', 'pointerdown', 'focusin']) root.addEventListener(type, showControls, { signal });
    // A presenter's clicker sends Page Down and Page Up.
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'PageDown' && event.key !== 'PageUp') return;
      event.preventDefault();
      perform(() => (event.key === 'PageDown' ? playback.stepBy(1n) : playback.stepBack()));
    };
    root.addEventListener('keydown', onKey, { signal });
    // On the full screen the browser keeps Escape for itself, and reports only that the full screen has ended.
    const onChange = () => {
      if (document.fullscreenElement !== root) ui.patch({ presenting: false });
    };
    root.requestFullscreen?.().then(
      () => root.addEventListener('fullscreenchange', onChange, { signal }),
      () => {},
    );
    screenHooks.focusCanvas();
    showControls();
    return () => {
      lifetime.abort();
      clearTimeout(timer);
      clearTimeout(wakingTimer);
      if (document.fullscreenElement === root) document.exitFullscreen().catch(() => {});
    };
  }, [ui, screenHooks, playback, perform]);

  return (
    <div ref={ref} className="lc-presenter">
      <div role="group" aria-label="Presenting">
        <Transport caption />
        <CommandButton command="stepBack" caption />
        <CommandButton command="rewind" caption="Start" />
        <CommandButton command="randomize" caption />
        <PlacedButtons place="presenter" caption />
        <CommandButton command="present" icon={Minimize} label="Leave" caption />
        <Speed />
        {stepSize > 1n && <p className="lc-note">A tick is {formatCount(stepSize)} generations.</p>}
      </div>
    </div>
  );
}
