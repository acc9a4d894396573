import { useId, useRef, type ComponentPropsWithoutRef, type CSSProperties, type TouchEvent } from 'react';

/** A finger has shown which way it is going once it has moved this far. */
const SLOP_PX = 8;

interface SliderProps extends Omit<ComponentPropsWithoutRef<'input'>, 'onChange'> {
  label: string;
  min: number;
  max: number;
  value: number;
  /** The value as it is displayed beside the label. */
  shown: string;
  /** The value as a screen reader says it. */
  spoken: string;
  onChange: (value: number) => void;
}

interface Finger {
  readonly x: number;
  readonly y: number;
  intent: 'unknown' | 'slide' | 'scroll';
  /** The value that the browser reported for the touch. It is held back until the finger is known to be sliding. */
  value?: number;
}

/** Browsers move a slider as soon as a finger lands on it. This one waits to see that the finger is not scrolling. */
export function Slider({ label, shown, spoken, onChange, ...input }: SliderProps) {
  const id = useId();
  const finger = useRef<Finger | null>(null);
  const fill = { '--fill': (input.value - input.min) / (input.max - input.min) } as CSSProperties;

  function decide(intent: Finger['intent']): void {
    if (finger.current?.intent !== 'unknown') return;
    finger.current.intent = intent;
    if (intent === 'slide' && finger.current.value !== undefined) onChange(finger.current.value);
  }

  function onTouchMove({ changedTouches }: TouchEvent): void {
    const touch = changedTouches[0];
    if (!finger.current) return;
    const dx = Math.abs(touch.clientX - finger.current.x);
    const dy = Math.abs(touch.clientY - finger.current.y);
    if (Math.max(dx, dy) > SLOP_PX) decide(dx > dy ? 'slide' : 'scroll');
  }

  function change(value: number): void {
    if (finger.current && finger.current.intent !== 'slide') finger.current.value = value;
    else onChange(value);
  }

  /** Forgets the finger only after a timeout, since some browsers report the value once more after it has lifted. */
  function forgetFinger(): void {
    const lifted = finger.current;
    setTimeout(() => {
      if (finger.current === lifted) finger.current = null;
    });
  }

  return (
    <div
      className="lc-slider"
      onPointerDown={({ pointerType, clientX: x, clientY: y }) => {
        finger.current = pointerType === 'touch' ? { x, y, intent: 'unknown' } : null;
      }}
      onPointerCancel={() => decide('scroll')}
      onTouchMove={onTouchMove}
      onTouchEnd={() => {
        decide('slide');
        forgetFinger();
      }}
      onTouchCancel={forgetFinger}
    >
      <label htmlFor={id}>{label}</label>
      <span className="lc-value" aria-hidden>
        {shown}
      </span>
      <input
        id={id}
        type="range"
        style={fill}
        aria-valuetext={spoken}
        onChange={(event) => change(Number(event.target.value))}
        {...input}
      />
    </div>
  );
}
