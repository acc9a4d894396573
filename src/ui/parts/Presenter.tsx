import { Minimize } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useEditor } from '../context.ts';
import { CommandButton, PlacedButtons } from '../controls/CommandButton.tsx';
import { Speed } from '../rail/Speed.tsx';
import { Transport } from './Transport.tsx';

const IDLE_MS = 2500;
/** A browser sends a tap's click within this time of the finger's lifting. */
const CLICK_DELAY_MS = 400;

/** Takes the full screen, or the window where a browser will not give it, with a few controls that fade when left alone. */
export function Presenter() {
  const { ui, screenHooks, playback, perform } = useEditor();
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const bar = ref.current;
    const root = bar?.closest<HTMLElement>('.lifecanvas');
    if (!bar || !root) return undefined;
    const lifetime = new AbortController();
    const { signal } = lifetime;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wake = () => {
      clearTimeout(timer);
      bar.removeAttribute('data-idle');
      timer = setTimeout(() => bar.setAttribute('data-idle', ''), IDLE_MS);
    };
    // A tap's click goes to whatever is under it when it ends, and by then the controls are showing.
    let wakingTimer: ReturnType<typeof setTimeout> | undefined;
    const endWaking = () => bar.removeAttribute('data-waking');
    const onPress = () => {
      clearTimeout(wakingTimer);
      bar.toggleAttribute('data-waking', bar.hasAttribute('data-idle'));
    };
    const onRelease = () => {
      wakingTimer = setTimeout(endWaking, CLICK_DELAY_MS);
    };
    root.addEventListener('pointerdown', onPress, { signal, capture: true });
    root.addEventListener('click', endWaking, { signal });
    for (const type of ['pointerup', 'pointercancel']) root.addEventListener(type, onRelease, { signal });
    for (const type of ['pointermove', 'pointerdown', 'focusin']) root.addEventListener(type, wake, { signal });
    // A presenter's clicker sends these.
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'PageDown' && event.key !== 'PageUp') return;
      event.preventDefault();
      perform(() => playback.stepBy(event.key === 'PageDown' ? 1n : -1n));
    };
    root.addEventListener('keydown', onKey, { signal });
    // The browser keeps Escape for itself, and tells only of the result.
    const onChange = () => document.fullscreenElement !== root && ui.patch({ presenting: false });
    root.requestFullscreen?.().then(
      () => root.addEventListener('fullscreenchange', onChange, { signal }),
      () => {},
    );
    screenHooks.focusCanvas();
    wake();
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
      </div>
    </div>
  );
}
