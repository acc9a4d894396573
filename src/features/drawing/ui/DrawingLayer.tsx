import { useEffect } from 'react';
import { showsToolbox } from '../../../editor/state/ui-state.ts';
import { useUi } from '../../../ui/context.ts';
import { Toolbox } from './Toolbox.tsx';

/** Shows the toolbox while it is open, and reports whenever Shift is pressed or let go. */
export function DrawingLayer({ onShift }: { onShift: (isDown: boolean) => void }) {
  const isShown = useUi(showsToolbox);
  useEffect(() => {
    const lifetime = new AbortController();
    const report = ({ key, type }: KeyboardEvent) => {
      if (key === 'Shift') onShift(type === 'keydown');
    };
    document.addEventListener('keydown', report, { signal: lifetime.signal });
    document.addEventListener('keyup', report, { signal: lifetime.signal });
    return () => lifetime.abort();
  }, [onShift]);
  return isShown && <Toolbox />;
}
