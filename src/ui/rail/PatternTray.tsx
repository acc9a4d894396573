import { useMemo } from 'react';
import { PICKER, stampOf, type Stamp } from '../../editor/patterns/catalogue.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import { useEditor, useUi } from '../context.ts';
import { Button } from '../controls/controls.tsx';

const SMALLEST_SIDE = 7;

function Picture({ cells, size: { width, height } }: Stamp) {
  const across = Math.max(width, SMALLEST_SIDE);
  const down = Math.max(height, SMALLEST_SIDE);
  const squares = cellsOf(cells).map(({ x, y }) => `M${x + 0.06} ${y + 0.06}h.88v.88h-.88z`);
  return (
    <svg viewBox={`${(width - across) / 2} ${(height - down) / 2} ${across} ${down}`} aria-hidden>
      <path d={squares.join('')} />
    </svg>
  );
}

/** The Pattern picker's patterns as pictures. They are shown only if the rail is tall enough. */
export function PatternTray() {
  const { stamping, screenHooks, ui } = useEditor();
  const armed = useUi((state) => state.stamp?.name);
  const stamps = useMemo(() => PICKER.map(stampOf), []);
  const choose = (stamp: Stamp) => {
    if (stamp.name === armed) return ui.patch({ stamp: null });
    stamping.arm(stamp);
    screenHooks.focusCanvas();
  };
  return (
    <div className="lc-tray" role="group" aria-label="Classic patterns">
      {stamps.map((stamp) => (
        <Button
          key={stamp.name}
          title={stamp.name}
          aria-label={stamp.name}
          aria-pressed={stamp.name === armed}
          data-wide={stamp.size.width > 20 || undefined}
          onClick={() => choose(stamp)}
        >
          <Picture {...stamp} />
        </Button>
      ))}
    </div>
  );
}
