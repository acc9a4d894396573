// The Video and GIF panes, which have the same options.
import { useCallback, useRef, type ReactNode } from 'react';
import { formatCount } from '../../../../editor/text/numbers.ts';
import { Choice } from '../../../../ui/controls/Choice.tsx';
import { Button, Picker, Switch } from '../../../../ui/controls/controls.tsx';
import { describeAnimation, formatSeconds, planAnimation, type AnimationPlan } from '../../model/animation.ts';
import { areaShown, type AnimationShape, type PlayDirection } from '../../model/options.ts';
import { codecFor, encodeVideo, videoTypeOf } from '../encoding/encode-video.ts';
import { makeGif } from '../encoding/make-gif.ts';
import type { SaveProgress } from '../encoding/saving.ts';
import { useBackgroundWork, useSession } from '../session.ts';
import { AreaPicker, LookSwitches, OptionField, StretchFields } from './fields.tsx';
import { Pane } from './Pane.tsx';
import { useAnimationPreview } from './use-animation-preview.tsx';
import { useSaving } from './use-saving.tsx';

const DIRECTIONS: Record<PlayDirection, string> = {
  forwards: 'Forwards',
  backwards: 'Backwards',
  both: 'There and back',
};
const FILE_TYPE_NAMES = { 'video/mp4': 'MP4.', 'video/webm': 'WebM.' };
/** The names of the sizes, by the pixels along the shorter side. */
const SIZES = {
  videoSize: { 720: '720p', 1080: '1080p', 1440: '1440p', 2160: '4K' },
  gifSize: { 360: '360p', 540: '540p', 720: '720p', 1080: '1080p' },
};

function AnimationOptions({ plan, children }: { plan?: AnimationPlan; children?: ReactNode }) {
  const { source, options, set } = useSession();
  const sizeName = options.kind === 'gif' ? 'gifSize' : 'videoSize';
  const area = areaShown(source, options);
  const own = area === 'view' || area === 'script' ? 'As on screen' : 'Fitted';
  const shapes: Record<AnimationShape, string> = { own, '16:9': '16:9', '1:1': '1:1', '9:16': '9:16' };
  return (
    <>
      <div className="lc-pair lc-export-show">
        <AreaPicker />
        <Picker
          label="Size"
          value={options[sizeName]}
          onChange={({ target }) => set({ [sizeName]: Number(target.value) })}
        >
          {Object.entries(SIZES[sizeName]).map(([pixels, name]) => (
            <option key={pixels} value={pixels}>
              {name}
            </option>
          ))}
        </Picker>
      </div>
      <Choice label="Shape" names={shapes} value={options.shape} onChange={(shape) => set({ shape })} />
      <StretchFields stretch={plan} />
      <div className="lc-pair">
        <OptionField
          label="Length in seconds"
          name="length"
          inputMode="decimal"
          usual={plan && formatSeconds(plan.seconds)}
        />
        <OptionField
          label="Hold at the end"
          name="hold"
          inputMode="decimal"
          usual={plan && formatSeconds(plan.holdSeconds)}
        />
      </div>
      <Choice
        label="Direction"
        names={DIRECTIONS}
        value={options.direction ?? 'forwards'}
        onChange={(direction) => set({ direction })}
      />
      <LookSwitches hasOtherShape={options.shape !== 'own'}>{children}</LookSwitches>
    </>
  );
}

function usePlanning() {
  const { options, run } = useSession();
  return useBackgroundWork(
    useCallback((signal: AbortSignal) => run(signal, (context) => planAnimation(context, options)), [run, options]),
  );
}

export function VideoPane() {
  const { style, run, choose } = useSession();
  const planning = usePlanning();
  const { result: plan } = planning;
  // Some browsers try an encoder out before they answer, so the preview does not wait for that.
  const { result: codec } = useBackgroundWork(useCallback(async () => plan && codecFor(plan), [plan]));
  const cannotEncode = `This browser cannot make a video${typeof VideoEncoder === 'function' ? ' of this size' : ''}. It can make a GIF.`;

  async function make(progress: SaveProgress): Promise<Blob> {
    const current = await planning.outcome();
    const currentCodec = await codecFor(current);
    if (!currentCodec) throw new Error(cannotEncode);
    return run(progress.signal, (context) => encodeVideo(context, style, current, currentCodec, progress));
  }

  const type = videoTypeOf(codec ?? 'avc');
  const summary = plan && `${describeAnimation(plan)} ${codec ? FILE_TYPE_NAMES[type] : ''}`;
  const saving = useSaving({ type, noun: 'video', make, summary, error: planning.error });
  const preview = useAnimationPreview(plan, saving.isLocked || planning.isBusy);
  const gifOffer = codec === null &&
    !planning.error && {
      error: cannotEncode,
      buttons: (
        <Button className="lc-primary" onClick={() => choose('gif')}>
          Make a GIF instead
        </Button>
      ),
    };
  return (
    <Pane isBusy={planning.isBusy} {...preview} {...saving} {...gifOffer}>
      <AnimationOptions plan={plan} />
    </Pane>
  );
}

function formatBytes(bytes: number): string {
  return bytes < 999_500
    ? `${formatCount(Math.max(1, Math.round(bytes / 1000)))} KB`
    : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function GifPane() {
  const { source, options, set, style, run } = useSession();
  const { stop, greeting } = source.annotations;
  // The GIF of a run that stops rests there, as the board does.
  const repeats = options.repeats ?? (stop === undefined || greeting === true || options.direction === 'both');
  const planning = usePlanning();
  const { outcome, result: plan } = planning;
  // The GIF is made at once, since only then is its size known. Save shows how far that has come.
  const reportToSave = useRef<SaveProgress['report']>(undefined);
  const encoding = useBackgroundWork(
    useCallback(
      async (signal: AbortSignal) => {
        const current = await outcome();
        const report = (share: number) => reportToSave.current?.(share);
        return run(signal, (context) => makeGif(context, style, current, repeats, { signal, report }));
      },
      [outcome, run, style, repeats],
    ),
  );

  function make({ report }: SaveProgress): Promise<Blob> {
    reportToSave.current = report;
    return encoding.outcome();
  }

  const size = encoding.result && !encoding.isBusy ? `${formatBytes(encoding.result.size)}.` : 'Working out its size…';
  const summary = plan && `${describeAnimation(plan)} ${size}`;
  const saving = useSaving({ type: 'image/gif', noun: 'GIF', make, summary, error: planning.error || encoding.error });
  const preview = useAnimationPreview(plan, saving.isLocked || planning.isBusy);
  return (
    <Pane isBusy={planning.isBusy} {...preview} {...saving}>
      <AnimationOptions plan={plan}>
        <Switch label="Repeat" checked={repeats} onChange={() => set({ repeats: !repeats })} />
      </AnimationOptions>
    </Pane>
  );
}
