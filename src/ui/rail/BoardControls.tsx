import { LocateFixed, Scan, Settings2 } from 'lucide-react';
import { useStore } from 'zustand';
import { formatRoughly } from '../../editor/numbers.ts';
import { CELL_PX } from '../../editor/settings.ts';
import { hasCamera } from '../../editor/state.ts';
import { LAYOUT_KINDS, type LayoutKind } from '../../formats/saved-board.ts';
import { clamp } from '../../life/bits.ts';
import { useEditor, useUi } from '../context.ts';
import { CommandButton, IconButton, Picker, Slider } from '../controls.tsx';

const BOARD_NAMES: Record<LayoutKind, string> = {
  fit: 'Fit to window',
  classic: 'Classic 60 × 40',
  infinite: 'Infinite',
  custom: 'Custom',
};

/** Coarse, so that a smooth zoom or a followed pattern renders only now and then. */
const roundedScale = (scale: number) => (scale >= 1 ? Math.round(scale) : 2 ** Math.round(Math.log2(scale)));

export function CellSize() {
  const { boards, live } = useEditor();
  const kind = useUi((state) => state.outline.layout.kind);
  const scale = useStore(live, (state) => roundedScale(state.scale));
  const cells = formatRoughly(1 / scale);
  const hold = () => {
    boards.holdSlider(true);
    // The release may happen anywhere.
    const lifetime = new AbortController();
    const release = () => {
      lifetime.abort();
      boards.holdSlider(false);
    };
    for (const type of ['pointerup', 'pointercancel'])
      window.addEventListener(type, release, { signal: lifetime.signal });
  };
  return (
    <Slider
      label="Cell size"
      {...CELL_PX}
      value={clamp(scale, CELL_PX.min, CELL_PX.max)}
      shown={scale >= 1 ? `${scale} px` : `1:${cells}`}
      spoken={scale >= 1 ? `${scale} pixels per cell` : `${cells} cells per pixel`}
      disabled={kind === 'classic'}
      onChange={(value) => boards.setCellSize(value)}
      onPointerDown={hold}
    />
  );
}

export function BoardControls() {
  const editor = useEditor();
  const kind = useUi((state) => state.outline.layout.kind);
  const follow = useUi((state) => state.follow);
  const movable = useUi(hasCamera);
  const askForSize = () => editor.patch({ dialog: { kind: 'custom-board' } });
  const choose = (chosen: LayoutKind) =>
    chosen === 'custom'
      ? askForSize()
      : editor.attempt(editor.opened.then(() => editor.boards.choose(chosen, editor.boards.boardFor(chosen))));
  return (
    <>
      <Picker
        label="Board"
        value={kind}
        onChange={(event) => choose(LAYOUT_KINDS[event.target.selectedIndex])}
        extra={kind === 'custom' && <IconButton icon={Settings2} label="Change the size" onClick={askForSize} />}
      >
        {LAYOUT_KINDS.map((option) => (
          <option key={option} value={option}>
            {BOARD_NAMES[option]}
          </option>
        ))}
      </Picker>
      {movable && (
        <div className="lc-pair">
          <CommandButton command="fit" icon={Scan} />
          <CommandButton command="follow" icon={LocateFixed} aria-pressed={follow} />
        </div>
      )}
    </>
  );
}
