import { Settings2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { useStore } from 'zustand';
import { CELL_PX } from '../../editor/state/settings.ts';
import { hasFreeCamera } from '../../editor/state/ui-state.ts';
import { formatRoughly } from '../../editor/text/numbers.ts';
import { LAYOUT_KINDS, type LayoutKind } from '../../formats/stored/board-header.ts';
import { clamp } from '../../life/bits.ts';
import { nameOfEdges } from '../../life/topology/names.ts';
import { useEditor, useUi } from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { IconButton, Picker } from '../controls/controls.tsx';
import { Slider } from '../controls/Slider.tsx';

const BOARD_NAMES: Record<LayoutKind, string> = {
  fit: 'Fit to window',
  classic: 'Classic 60 × 40',
  infinite: 'Infinite',
  custom: 'Custom',
};

/** Rounds a scale coarsely, so that a smooth zoom or a followed pattern causes a render only now and then. */
const roundedScale = (scale: number) => (scale >= 1 ? Math.round(scale) : 2 ** Math.round(Math.log2(scale)));

export function CellSize() {
  const { sizing, live } = useEditor();
  const { kind, cellPx } = useUi((state) => state.info.layout);
  // On a Fit board the slider sets the size of the grid's cells, so it shows that size and ignores the camera's zoom.
  const scale = useStore(live, (state) => (kind === 'fit' ? cellPx : roundedScale(state.scale)));
  const cells = formatRoughly(1 / scale);
  const hold = () => {
    sizing.holdSlider(true);
    // The pointer may be released anywhere in the window.
    const lifetime = new AbortController();
    const release = () => {
      lifetime.abort();
      sizing.holdSlider(false);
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
      onChange={(value) => sizing.setCellSize(value)}
      onPointerDown={hold}
    />
  );
}

export function BoardControls() {
  const editor = useEditor();
  const { board, layout } = useUi((state) => state.info);
  // A strip or a twisted board shows as Custom, since it is chosen in that dialog. Infinite can then be chosen to turn
  // a strip into the whole plane.
  const hasSpecialEdges = Boolean(board.kind === 'plane' ? board.strip : board.twist);
  const kind = hasSpecialEdges ? 'custom' : layout.kind;
  const movable = useUi(hasFreeCamera);
  const askForSize = () =>
    editor.messages.attempt(editor.features.loadProvided('askForCustomBoard').then((ask) => ask?.()));
  // The picker shows the choice until the board has changed, so that a quick second arrow key moves on from it.
  const [wanted, setWanted] = useState<LayoutKind | null>(null);
  // Arrow keys choose every option that they pass. `moveTo` is told so, so that passing a small board loses no cells.
  const keyIsDown = useRef(false);
  const setKeyIsDown = (isDown: boolean) => {
    keyIsDown.current = isDown;
  };
  const choose = (chosen: LayoutKind) => {
    if (chosen === 'custom') return askForSize();
    const browsing = keyIsDown.current;
    setWanted(chosen);
    editor.messages.attempt(
      editor
        .whenOpen(() => editor.changes.moveTo(chosen, editor.sizing.boardFor(chosen), browsing))
        .finally(() => setWanted((latest) => (latest === chosen ? null : latest))),
    );
  };
  return (
    <>
      <Picker
        label="Board"
        value={wanted ?? kind}
        onKeyDown={() => setKeyIsDown(true)}
        onKeyUp={() => setKeyIsDown(false)}
        onBlur={() => setKeyIsDown(false)}
        onChange={(event) => choose(LAYOUT_KINDS[event.target.selectedIndex])}
        extra={kind === 'custom' && <IconButton icon={Settings2} label="Change the size" onClick={askForSize} />}
      >
        {LAYOUT_KINDS.map((option) => (
          <option key={option} value={option}>
            {option === 'custom' && hasSpecialEdges ? nameOfEdges(board) : BOARD_NAMES[option]}
          </option>
        ))}
      </Picker>
      {movable && (
        <div className="lc-pair">
          <CommandButton command="fit" />
          <CommandButton command="follow" />
        </div>
      )}
    </>
  );
}
