import { useEffect, useRef, type RefObject } from 'react';
import { useUi } from '../context.ts';
import { hasTouchScreen } from '../device.ts';

/** Focuses a panel's text field each time the panel is opened, unless that would raise a keyboard over it. */
export function useInitialFocus<
  Field extends HTMLInputElement | HTMLTextAreaElement = HTMLInputElement,
>(): RefObject<Field | null> {
  const ref = useRef<Field>(null);
  const panel = useUi((state) => state.panel);
  useEffect(() => {
    if (hasTouchScreen()) return;
    ref.current?.focus({ preventScroll: true });
    ref.current?.select();
  }, [panel]);
  return ref;
}
