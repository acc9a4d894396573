// The panel that makes a stamp of a word or a photo.
import { ImagePlus, Stamp as StampIcon } from 'lucide-react';
import { useEffect, useMemo, useRef, type KeyboardEvent } from 'react';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { clamp } from '../../../life/bits.ts';
import type { Size } from '../../../life/geometry/geometry.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { Choice } from '../../../ui/controls/Choice.tsx';
import { Button, InlineError, Switch, TextField } from '../../../ui/controls/controls.tsx';
import { Slider } from '../../../ui/controls/Slider.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { hasTouchScreen } from '../../../ui/device.ts';
import { useInitialFocus } from '../../../ui/panels/use-initial-focus.ts';
import { Preview } from '../../library/ui/index.ts';
import { stampOnClearBoard } from '../model/stamp-on-clear-board.ts';
import { foregroundOf, trace, type Foreground } from '../model/tracing.ts';
import { readPhoto, samplePhoto, sampleText } from './sampling.ts';

const SOURCES = { word: 'Word', photo: 'Photo' };
/** The range of the Size slider, in cells. It sets the height of a word's capitals, or a photo's longer side. */
const SIZES = { word: { min: 5, max: 48 }, photo: { min: 8, max: 400 } };
const LARGEST_AUTOMATIC_CAPITAL = 16;
/** A photo with fewer cells across than this cannot be recognised. */
const SMALLEST_AUTOMATIC_PHOTO = 50;
const SAMPLE_WORD = 'Hi';
const FONT = 'Verdana, Roboto, Helvetica, Arial, sans-serif';

interface StampDraft {
  source: keyof typeof SOURCES;
  word: string;
  photo: { file: File; image: HTMLCanvasElement } | null;
  /** Null until the person chooses a size. The largest size that fits the view is used until then. */
  size: number | null;
  threshold: number;
  invert: boolean;
  shading: boolean;
}

const DEFAULT_TUNING = { size: null, threshold: 50, invert: false, shading: true };

export const createDraftStore = () =>
  createStore<StampDraft>(() => ({ source: 'word', word: '', photo: null, ...DEFAULT_TUNING }));

/** Samples the word or the photo at the chosen size, or else at the largest that fits the `available` cells. */
function sample(
  { source, word, photo, size: chosen }: Omit<StampDraft, 'threshold' | 'invert' | 'shading'>,
  available: Size,
): { foreground: Foreground; size: number } | null {
  if (source === 'photo') {
    if (!photo) return null;
    const { width, height } = photo.image;
    const fitting = Math.min(available.width / width, available.height / height) * Math.max(width, height);
    const size = chosen ?? clamp(Math.floor(fitting), SMALLEST_AUTOMATIC_PHOTO, SIZES.photo.max);
    return { foreground: foregroundOf(samplePhoto(photo.image, size)), size };
  }
  for (let size = chosen ?? LARGEST_AUTOMATIC_CAPITAL; ; size--) {
    const foreground = foregroundOf(sampleText(word.trim() || SAMPLE_WORD, size, available.width, FONT));
    const { width = 0, height = 0 } = trace('', foreground, { threshold: 0.5 })?.size ?? {};
    if (chosen || size <= SIZES.word.min + 2 || (width <= available.width && height <= available.height))
      return { foreground, size };
  }
}

export function MakePanel({ drafts, file }: { drafts: StoreApi<StampDraft>; file?: File }) {
  const editor = useEditor();
  const draft = useStore(drafts);
  const { source, word, photo, size, threshold, invert } = draft;
  const shading = draft.shading && source === 'photo';
  const change = (changed: Partial<StampDraft>) => drafts.setState(changed);
  useEffect(() => editor.ui.patch({ stamp: null }), [editor]);
  const field = useInitialFocus();
  const fileInput = useRef<HTMLInputElement>(null);

  const { error, attempt, clearError } = useAttempt();
  useEffect(() => {
    if (!file) return undefined;
    let isWanted = true;
    attempt(async () => {
      const image = await readPhoto(file);
      if (isWanted) drafts.setState({ ...DEFAULT_TUNING, source: 'photo', photo: { file, image } });
    });
    return () => {
      isWanted = false;
    };
  }, [file, drafts, attempt]);

  const board = useUi((state) => state.info.board);
  const sampled = useMemo(() => {
    const { width, height } =
      board.kind === 'bounded' && !editor.ui.getState().zoomedIn ? board : editor.viewport.visible;
    return sample({ source, word, photo, size }, { width: width - 2, height: height - 2 });
  }, [editor, board, source, word, photo, size]);
  const name = source === 'word' ? `“${word.trim() || SAMPLE_WORD}”` : (photo?.file.name ?? '');
  const stamp = useMemo(
    () => sampled && trace(name, sampled.foreground, { threshold: threshold / 100, invert, shading }),
    [name, sampled, threshold, invert, shading],
  );

  const isTooLarge =
    stamp !== null && board.kind === 'bounded' && (stamp.size.width > board.width || stamp.size.height > board.height);
  const placeOnClearBoard = () => {
    if (stamp) editor.perform(() => stampOnClearBoard(editor, stamp));
  };
  const arm = () => {
    editor.ui.patch({ panel: null });
    if (stamp) editor.stamping.arm(stamp);
  };
  const armOnEnter = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    // On a touch screen, Enter is how the keyboard is put away.
    if (hasTouchScreen()) field.current?.blur();
    else if (isTooLarge) placeOnClearBoard();
    else arm();
  };
  return (
    <div className="lc-make">
      <div className="lc-section">
        <Choice
          label="Start from"
          names={SOURCES}
          value={source}
          onChange={(value) => {
            change({ source: value, ...DEFAULT_TUNING });
            clearError();
          }}
        />
        {source === 'word' ? (
          <TextField
            ref={field}
            label="Your word"
            placeholder={SAMPLE_WORD}
            maxLength={40}
            enterKeyHint="done"
            onKeyDown={armOnEnter}
            value={word}
            onChange={(event) => change({ word: event.target.value })}
          />
        ) : (
          <>
            <Button onClick={() => fileInput.current?.click()}>
              <ImagePlus aria-hidden size={17} /> {photo ? 'Choose another' : 'Choose a photo'}
            </Button>
            {!photo && (
              <p className="lc-note">{!hasTouchScreen() && 'Or drop or paste one. '}It never leaves this device.</p>
            )}
            <input
              ref={fileInput}
              type="file"
              accept="image/*"
              hidden
              onChange={({ target }) => {
                editor.ui.patch({ panel: { kind: 'make', photo: target.files?.[0] } });
                target.value = '';
              }}
            />
          </>
        )}
        <InlineError text={error} />
        {sampled && (
          <>
            <div className="lc-tracing">
              {stamp && <Preview stamp={stamp} />}
              <p className="lc-note" role="status">
                {stamp ? `${stamp.size.width} × ${stamp.size.height} cells` : 'No cells at this threshold.'}
                {isTooLarge && ', too large for this board'}
              </p>
            </div>
            <Slider
              label="Size"
              {...SIZES[source]}
              value={sampled.size}
              shown={`${sampled.size} cells`}
              spoken={`${sampled.size} cells`}
              onChange={(value) => change({ size: value })}
            />
            <Slider
              label="Threshold"
              min={1}
              max={99}
              value={threshold}
              shown={`${threshold}%`}
              spoken={`${threshold} percent`}
              onChange={(value) => change({ threshold: value })}
            />
            <div className="lc-row lc-switches">
              <Switch label="Invert" checked={invert} onChange={() => change({ invert: !invert })} />
              {source === 'photo' && (
                <Switch label="Shading" checked={shading} onChange={() => change({ shading: !shading })} />
              )}
            </div>
          </>
        )}
      </div>
      <div className="lc-section lc-panel-foot lc-spread">
        <Button className={isTooLarge ? 'lc-primary' : ''} disabled={!stamp} onClick={placeOnClearBoard}>
          On a clear board
        </Button>
        <Button className={isTooLarge ? '' : 'lc-primary'} disabled={!stamp} onClick={arm}>
          <StampIcon aria-hidden size={17} /> Stamp it
        </Button>
      </div>
    </div>
  );
}
