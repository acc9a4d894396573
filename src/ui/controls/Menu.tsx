import { useRef, type KeyboardEvent, type ReactNode, useState } from 'react';
import { clamp } from '../../life/bits.ts';
import { useClientLayoutEffect } from '../context.ts';
import { Button } from './controls.tsx';

const GAP_PX = 4;

/**
 * Puts a menu under its button, or above one that is low in the window. CSS cannot do so, since a popover lies in the
 * top layer, apart from its parent.
 */
function positionMenu(menu: HTMLElement, button: HTMLElement): void {
  const { right, top, bottom } = button.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const { offsetWidth, offsetHeight } = menu;
  menu.style.left = `${clamp(right - offsetWidth, GAP_PX, clientWidth - offsetWidth - GAP_PX)}px`;
  const wantedTop = top > clientHeight / 2 ? top - offsetHeight - GAP_PX : bottom + GAP_PX;
  menu.style.top = `${clamp(wantedTop, GAP_PX, clientHeight - offsetHeight - GAP_PX)}px`;
}

/**
 * A button and its menu. The menu is a native popover, so an outside click or Escape closes it and the focus returns.
 */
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
  // The items are rendered only once a person comes near, so that a host's tests and server-rendered pages lack them.
  const [hasItems, setHasItems] = useState(false);
  const renderItems = () => setHasItems(true);

  // The popover is set up through DOM properties, since React 18 and 19 spell the attributes differently.
  useClientLayoutEffect(() => {
    const toggle = button.current;
    const popover = menu.current;
    if (!toggle || !popover) return undefined;
    const lifetime = new AbortController();
    const options = { signal: lifetime.signal };
    popover.popover = 'auto';
    toggle.popoverTargetElement = popover;
    // The popover's size changes whenever it opens or gets its items, so this also positions it on opening.
    const resizeObserver =
      typeof ResizeObserver === 'function' ? new ResizeObserver(() => positionMenu(popover, toggle)) : null;
    resizeObserver?.observe(popover);
    window.addEventListener('resize', () => positionMenu(popover, toggle), options);
    return () => {
      lifetime.abort();
      resizeObserver?.disconnect();
    };
  }, []);

  const isOpen = () => Boolean(menu.current?.offsetHeight);
  const close = () => {
    if (isOpen()) menu.current?.hidePopover?.();
    button.current?.focus();
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>) => {
    const items = [...event.currentTarget.querySelectorAll('button')];
    const focusedIndex = items.findIndex((item) => item === document.activeElement);
    if (!isOpen() || !['Escape', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
    // Preventing the default also keeps the key from running a shortcut.
    event.preventDefault();
    if (event.key === 'Escape') close();
    else items.at((focusedIndex + (event.key === 'ArrowUp' ? -1 : 1)) % items.length)?.focus();
  };

  return (
    <div role="presentation" onKeyDownCapture={onKeyDown}>
      <Button
        ref={button}
        className={`lc-quiet lc-menu-toggle ${className}`}
        aria-label={label}
        title={title}
        onPointerEnter={renderItems}
        onFocus={renderItems}
        onClick={renderItems}
      >
        {buttonContent}
      </Button>
      <div ref={menu} className="lc-menu" role="presentation" onClickCapture={close}>
        {hasItems && children}
      </div>
    </div>
  );
}
