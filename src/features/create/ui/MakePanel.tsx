// The panel that turns a word, a photo or a drawing into a stamp or a greeting.
import { Play, Stamp as StampIcon } from 'lucide-react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { LIFE, sameRule } from '../../../life/rules/rule.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { Choice } from '../../../ui/controls/Choice.tsx';
import { Button, InlineError } from '../../../ui/controls/controls.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { stampOf, type Dots } from '../model/dots.ts';
import { UNTUNED_PHOTO, type Delivery, type Draft, type DraftStore, type Source } from '../model/draft.ts';
import { METHOD_NAMES, whyNoGreeting } from '../model/greeting.ts';
import { NOISE_NAME, whyNoNoise } from '../model/noise.ts';
import { openGreeting, prepareForGreeting } from '../model/open-greeting.ts';
import { openNoise } from '../model/open-noise.ts';
import { stampOnClearBoard } from '../model/stamp-on-clear-board.ts';
import { DeliveryPreview } from './DeliveryPreview.tsx';
import { readPhoto } from './photo-sampling.ts';
import { DrawingNote, PhotoField, WordField } from './SourceFields.tsx';
import { Tuning } from './Tuning.tsx';
import { useResult } from './use-result.ts';

const PREPARE_AFTER_MS = 300;
const SOURCES: Record<Source, string> = { word: 'Word', photo: 'Photo', drawing: 'My drawing' };
const DELIVERIES: Record<Delivery, string> = { stamp: 'As it is', ...METHOD_NAMES, noise: NOISE_NAME };
const WAYS_TO_SHRINK: Record<Source, string> = {
  word: 'Lower Size, or use fewer words.',
  photo: 'Lower Size.',
  drawing: 'Lower Size, or select a part.',
};

/** Why the dots cannot be delivered, with what to do about it. Empty if they can. */
function refusalOf({ source, delivery }: Draft, { dots, count, size }: Dots): string {
  let reason = dots ? null : 'This is too large for a stamp made here.';
  if (delivery === 'noise') reason = whyNoNoise(size);
  else if (delivery !== 'stamp') reason = whyNoGreeting(delivery, count, size);
  return reason ? `${reason} ${WAYS_TO_SHRINK[source]}` : '';
}

function summaryOf(delivery: Delivery, { count, size }: Dots): string {
  if (delivery === 'stamp') return `${formatCount(size.width)} × ${formatCount(size.height)} cells`;
  if (delivery === 'noise') return `Static that turns into these ${countOf(count, 'cell')}`;
  return delivery === 'fleet'
    ? countOf(count, 'spaceship')
    : `${countOf(2 * count, 'glider')} leave ${countOf(count, 'block')}`;
}

/** Reads a photo that was chosen, dropped or pasted into the draft. Returns the message of a failure. */
function usePhotoFile(drafts: DraftStore, file?: File) {
  const { error, attempt, clearError } = useAttempt();
  useEffect(() => {
    if (!file) return undefined;
    let isWanted = true;
    attempt(async () => {
      const photo = await readPhoto(file);
      if (isWanted) drafts.setState({ ...UNTUNED_PHOTO, source: 'photo', photo });
    });
    return () => {
      isWanted = false;
    };
  }, [file, drafts, attempt]);
  return { error, clearError };
}

export function MakePanel({ drafts, file }: { drafts: DraftStore; file?: File }) {
  const editor = useEditor();
  const draft = useStore(drafts);
  const { source, delivery, seconds } = draft;
  const change = (changed: Partial<Draft>) => drafts.setState(changed);
  useEffect(() => editor.ui.patch({ stamp: null }), [editor]);
  const { error, clearError } = usePhotoFile(drafts, file);
  const { board, rule } = useUi((state) => state.info);

  const { name, dots: result, sizeDots = 0, rightToLeft } = useResult(draft);
  const refusal = result ? refusalOf(draft, result) : '';
  const usable = result?.dots && !refusal ? { dots: result.dots, size: result.size } : null;
  const isLargerThanBoard =
    delivery === 'stamp' &&
    usable &&
    board.kind === 'bounded' &&
    (usable.size.width > board.width || usable.size.height > board.height);
  const needsLife = delivery !== 'stamp' && !sameRule(rule, LIFE);

  // An idle worker ends after a while, so each change prepares again. Watch it reports any failure that persists.
  useEffect(() => {
    if (delivery === 'stamp' || delivery === 'noise' || !result) return undefined;
    const timer = setTimeout(() => void prepareForGreeting(editor).catch(() => {}), PREPARE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [editor, delivery, result]);

  const placeOnClearBoard = () => {
    if (usable) editor.perform(() => stampOnClearBoard(editor, stampOf(name, usable.dots, usable.size)));
  };
  const arm = () => {
    if (!usable) return;
    editor.ui.patch({ panel: null });
    editor.stamping.arm(stampOf(name, usable.dots, usable.size));
  };
  const submit = () => {
    if (!usable) return;
    if (delivery === 'noise') editor.perform(() => openNoise(editor, usable.dots));
    else if (delivery !== 'stamp')
      editor.perform(() => openGreeting(editor, { dots: usable.dots, method: delivery, seconds, rightToLeft }));
    else if (isLargerThanBoard) placeOnClearBoard();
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
            if (value === 'drawing') editor.playback.pauseIfPlaying();
            change({ source: value });
            clearError();
          }}
        />
        {source === 'word' && <WordField word={draft.word} onChange={(word) => change({ word })} onSubmit={submit} />}
        {source === 'photo' && <PhotoField hasPhoto={draft.photo !== null} />}
        {source === 'drawing' && <DrawingNote isEmpty={result === null} />}
        <InlineError text={error} />
        <div className="lc-deliveries">
          <Choice
            label="How it arrives"
            names={DELIVERIES}
            value={delivery}
            onChange={(value) => change({ delivery: value })}
          />
        </div>
        {(result || (result === null && source !== 'drawing')) && (
          <>
            <div className="lc-tracing">
              {usable && (
                <DeliveryPreview {...usable} delivery={delivery} seconds={seconds} rightToLeft={rightToLeft} />
              )}
              <InlineError text={refusal} />
              <p className="lc-note" role="status">
                {!result &&
                  (source === 'photo' ? 'Nothing stands out at this threshold.' : 'This has nothing to draw.')}
                {result && !refusal && summaryOf(delivery, result)}
                {isLargerThanBoard && ', too large for this board'}
              </p>
            </div>
            <Tuning draft={draft} sizeDots={sizeDots} change={change} />
          </>
        )}
      </div>
      <div className="lc-section lc-panel-foot lc-spread">
        {needsLife && (
          <p className="lc-note">This needs Life’s rule. It opens on a board of its own, and yours keeps its rule.</p>
        )}
        {delivery === 'stamp' ? (
          <>
            <Button className={isLargerThanBoard ? 'lc-primary' : ''} disabled={!usable} onClick={placeOnClearBoard}>
              On a clear board
            </Button>
            <Button className={isLargerThanBoard ? '' : 'lc-primary'} disabled={!usable} onClick={arm}>
              <StampIcon aria-hidden size={17} /> Stamp it
            </Button>
          </>
        ) : (
          <Button className="lc-primary" disabled={!usable} onClick={submit}>
            <Play aria-hidden size={17} /> {needsLife ? 'Change to Life and watch' : 'Watch it'}
          </Button>
        )}
      </div>
    </div>
  );
}
