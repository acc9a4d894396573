// The sliders and switches that adjust the result.
import { isConstructionMethod } from '../../../analysis/construct/construct.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import { Switch } from '../../../ui/controls/controls.tsx';
import { Slider } from '../../../ui/controls/Slider.tsx';
import { SECONDS, type Draft } from '../model/draft.ts';
import { CAPITAL_HEIGHTS } from '../model/lettering.ts';
import { PHOTO_SIDE_DOTS } from '../model/sizing.ts';

interface TuningProps {
  draft: Draft;
  /** The height of a word's capitals, or the longer side of a photo. */
  sizeDots: number;
  change: (changed: Partial<Draft>) => void;
}

interface SizeSliderProps {
  sizes: readonly number[];
  size: number;
  shown: string;
  onChange: (size: number) => void;
}

/** A slider with one stop for each of some sizes. */
const SizeSlider = ({ sizes, size, shown, onChange }: SizeSliderProps) => (
  <Slider
    label="Size"
    min={0}
    max={sizes.length - 1}
    value={sizes.indexOf(size)}
    shown={shown}
    spoken={shown}
    onChange={(index) => onChange(sizes[index])}
  />
);

function SizeField({ draft: { source, delivery, drawing, drawingScale }, sizeDots, change }: TuningProps) {
  const unit = isConstructionMethod(delivery) ? 'dots' : 'cells';
  if (source === 'word') {
    const shown = `${sizeDots} ${unit}`;
    return (
      <SizeSlider
        sizes={CAPITAL_HEIGHTS}
        size={sizeDots}
        shown={shown}
        onChange={(capitalDots) => change({ capitalDots })}
      />
    );
  }
  if (source === 'photo') {
    const shown = `${sizeDots} ${unit}`;
    return (
      <Slider
        label="Size"
        {...PHOTO_SIDE_DOTS}
        value={sizeDots}
        shown={shown}
        spoken={shown}
        onChange={(photoSideDots) => change({ photoSideDots })}
      />
    );
  }
  if (!drawing) return null;
  // The slider follows the choice at once, while the drawing is still being read at that size.
  const scale = drawing.scales.includes(drawingScale) ? drawingScale : drawing.scale;
  const shown = scale < 1 ? `1/${formatCount(1 / scale)}` : `× ${scale}`;
  return (
    <SizeSlider
      sizes={drawing.scales}
      size={scale}
      shown={shown}
      onChange={(chosen) => change({ drawingScale: chosen })}
    />
  );
}

export function Tuning(props: TuningProps) {
  const { source, delivery, seconds, threshold, invert, shading } = props.draft;
  const { change } = props;
  return (
    <>
      <SizeField {...props} />
      {isConstructionMethod(delivery) && (
        <Slider
          label={delivery === 'fleet' ? 'Lap time' : 'Time'}
          {...SECONDS}
          value={seconds}
          shown={`${seconds} s`}
          spoken={`about ${seconds} seconds`}
          onChange={(value) => change({ seconds: value })}
        />
      )}
      {source === 'photo' && (
        <Slider
          label="Threshold"
          min={1}
          max={99}
          value={threshold}
          shown={`${threshold}%`}
          spoken={`${threshold} percent`}
          onChange={(value) => change({ threshold: value })}
        />
      )}
      {source === 'photo' && (
        <div className="lc-row lc-switches">
          <Switch label="Invert" checked={invert} onChange={() => change({ invert: !invert })} />
          <Switch label="Shading" checked={shading} onChange={() => change({ shading: !shading })} />
        </div>
      )}
    </>
  );
}
