// The Picture, Strip and Long exposure panes.
import { useCallback, type ReactNode } from 'react';
import { formatCount } from '../../../../editor/text/numbers.ts';
import { Choice } from '../../../../ui/controls/Choice.tsx';
import { Picker, Switch } from '../../../../ui/controls/controls.tsx';
import { areaShown, type ExportOptions, type PictureSize } from '../../model/options.ts';
import type { ExportContext } from '../../model/source.ts';
import { planExposure, planPicture, planStrip, type StillDetail, type StillPlan } from '../../model/stills.ts';
import { fileOf } from '../drawing/drawing.ts';
import { drawingOf } from '../drawing/still-drawing.ts';
import { useBackgroundWork, useSession } from '../session.ts';
import { BlobImage } from './BlobImage.tsx';
import { AreaPicker, GroundChoice, LookSwitches, OptionField, StretchFields } from './fields.tsx';
import { Pane } from './Pane.tsx';
import { useSaving } from './use-saving.tsx';

const FORMATS = { png: 'PNG', svg: 'SVG' };

interface StillPaneProps {
  readonly planStill: (context: ExportContext, options: ExportOptions, detail: StillDetail) => Promise<StillPlan>;
  readonly format: 'png' | 'svg';
  readonly suffix?: string;
  /** The options, given the latest plan. */
  readonly children: (plan?: StillPlan) => ReactNode;
}

function StillPane({ planStill, format, suffix, children }: StillPaneProps) {
  const { options, style, run } = useSession();
  const draw = useCallback(
    async (signal: AbortSignal, detail: StillDetail = 'preview') => {
      const plan = await run(signal, (context) => planStill(context, options, detail));
      return { plan, file: await fileOf(drawingOf(plan, style, options.hasKey), format, detail) };
    },
    [run, planStill, options, style, format],
  );
  const { result, error, isBusy } = useBackgroundWork(draw);
  const saving = useSaving({
    type: format === 'png' ? 'image/png' : 'image/svg+xml',
    noun: 'picture',
    suffix,
    make: async ({ signal }) => (await draw(signal, 'file')).file,
    summary: result?.plan.description,
    error,
  });
  const preview = result && <BlobImage file={result.file} alt="Preview" isTransparent={style.transparent} />;
  return (
    <Pane preview={preview} isBusy={isBusy} {...saving}>
      {children(result?.plan)}
    </Pane>
  );
}

function FormatChoice() {
  const { options, set } = useSession();
  return <Choice label="Format" names={FORMATS} value={options.format} onChange={(format) => set({ format })} />;
}

function SizeFields() {
  const { source, options, set } = useSession();
  const names: Record<PictureSize, string> = {
    own: areaShown(source, options) === 'view' ? 'As on screen' : 'Fitted to what is shown',
    phone: 'Phone wallpaper',
    desktop: 'Desktop wallpaper',
    poster: 'Poster, A3 at 300 dpi',
    custom: 'Custom',
  };
  return (
    <>
      <Picker
        label="Size"
        value={options.pictureSize}
        onChange={({ target }) => set({ pictureSize: target.value as PictureSize })}
      >
        {Object.entries(names).map(([size, name]) => (
          <option key={size} value={size}>
            {name}
          </option>
        ))}
      </Picker>
      {options.pictureSize === 'custom' && (
        <div className="lc-pair">
          <OptionField label="Width in pixels" name="width" />
          <OptionField label="Height in pixels" name="height" />
        </div>
      )}
    </>
  );
}

export function PicturePane() {
  const { options } = useSession();
  return (
    <StillPane planStill={planPicture} format={options.format}>
      {(plan) => (
        <>
          <FormatChoice />
          <div className="lc-pair lc-export-show">
            <AreaPicker />
            <OptionField
              label="Generation"
              name="generation"
              usual={plan && formatCount(plan.panels[0].shot.generation)}
            />
          </div>
          <SizeFields />
          <GroundChoice />
          <LookSwitches hasOtherShape={options.pictureSize !== 'own'} />
        </>
      )}
    </StillPane>
  );
}

export function StripPane() {
  const { options } = useSession();
  return (
    <StillPane planStill={planStrip} format={options.format} suffix="strip">
      {(plan) => (
        <>
          <FormatChoice />
          <AreaPicker />
          <OptionField
            label="Generations"
            name="stripGenerations"
            inputMode="text"
            usual={plan?.panels.map(({ shot }) => shot.generation).join(', ')}
          />
          <p className="lc-note">Type a list, or a range such as 0-4 or 0-100 by 25.</p>
          <GroundChoice />
          <LookSwitches />
        </>
      )}
    </StillPane>
  );
}

export function ExposurePane() {
  const { options, set } = useSession();
  return (
    <StillPane planStill={planExposure} format="png" suffix="exposure">
      {(plan) => (
        <>
          <AreaPicker />
          <StretchFields stretch={plan?.exposed} />
          <SizeFields />
          <GroundChoice />
          <LookSwitches hasOtherShape={options.pictureSize !== 'own'}>
            <Switch label="Colour key" checked={options.hasKey} onChange={() => set({ hasKey: !options.hasKey })} />
          </LookSwitches>
        </>
      )}
    </StillPane>
  );
}
