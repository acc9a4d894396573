import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { clamp } from '../../life/bits.ts';
import { useClientLayoutEffect } from '../context.ts';
import { Button } from './controls.tsx';

const GAP_PX = 4;

/** Under its button, or over one that is low in the window. A popover is above the whole page, so it has no parent to be placed by. */
function place(menu: HTMLElement, button: HTMLElement): void {
  const { right, top, bottom } = button.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const { offsetWidth, offsetHeight } = menu;
  menu.style.left = `${clamp(right - offsetWidth, GAP_PX, clientWidth - offsetWidth - GAP_PX)}px`;
  menu.style.top = `${clamp(top > clientHeight / 2 ? top - offsetHeight - GAP_PX : bottom + GAP_PX, GAP_PX, clientHeight - offsetHeight - GAP_PX)}px`;
}

/** A button and its native popover, which gives it light dismissal, Escape and the return of the focus. */
export function Menu({
  label,
  title,
  buttonContent,
  className = '',
  children,
}: {
  label: string;
  title: string;
  buttonContent: ReactNode;
  className?: string;
  children: ReactNode;
}) {
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);

  // As properties, since React 18 and 19 spell the attributes differently.
  useClientLayoutEffect(() => {
    const toggle = button.current;
    const popover = menu.current;
    if (!toggle || !popover) return undefined;
    const lifetime = new AbortController();
    const options = { signal: lifetime.signal };
    popover.popover = 'auto';
    toggle.popoverTargetElement = popover;
    // It has a new size whenever it opens.
    const sizes = typeof ResizeObserver === 'function' ? new ResizeObserver(() => place(popover, toggle)) : null;
    sizes?.observe(popover);
    window.addEventListener('resize', () => place(popover, toggle), options);
    return () => (lifetime.abort(), sizes?.disconnect());
  }, []);

  const isOpen = () => Boolean(menu.current?.offsetHeight);
  const close = () => {
    if (isOpen()) menu.current?.hidePopover?.();
    button.current?.focus();
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>) => {
    const items = [...event.currentTarget.querySelectorAll('button')];
    const at = items.findIndex((item) => item === document.activeElement);
    if (!isOpen() || !['Escape', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
    // It also keeps the key from being a shortcut.
    event.preventDefault();
    if (event.key === 'Escape') close();
    else items.at((at + (event.key === 'ArrowUp' ? -1 : 1)) % items.length)?.focus();
  };

  return (
    <div role="presentation" onKeyDownCapture={onKeyDown}>
      <Button ref={button} className={`lc-quiet lc-menu-toggle ${className}`} aria-label={label} title={title}>
        {buttonContent}
      </Button>
      <div ref={menu} className="lc-menu" role="presentation" onClickCapture={close}>
        {children}
      </div>
    </div>
  );
}
