import { MAX_SPEED } from '../../editor/state/settings.ts';
import { hasFreeCamera, MAX_STEP_POWER } from '../../editor/state/ui-state.ts';
import { countOf, formatCount, formatRoughly } from '../../editor/text/numbers.ts';
import { useEditor, useSetting, useUi } from '../context.ts';
import { Switch } from '../controls/controls.tsx';
import { Slider } from '../controls/Slider.tsx';

/** Larger steps are shown as powers of two. */
const MAX_POWER_IN_DIGITS = 16;

export function StepSize() {
  const { ui } = useEditor();
  const setting = useSetting('speed');
  const speed = useUi((state) => state.speedOverride) ?? setting;
  const stepPower = useUi((state) => state.stepPower);
  const isAuto = useUi((state) => state.stepChoice === 'auto');
  const canZoomOut = useUi(hasFreeCamera);
  const size = Math.round(2 ** stepPower);
  const rate = `Up to ${formatRoughly(size * Math.min(speed, 60))} gen/s`;
  return (
    <div className="lc-step-size">
      <Slider
        label="Step size"
        min={0}
        max={MAX_STEP_POWER}
        value={Math.round(stepPower)}
        shown={stepPower > MAX_POWER_IN_DIGITS ? `2^${Math.round(stepPower)}` : formatCount(size)}
        spoken={`${countOf(size, 'generation')} a tick`}
        onChange={(value) => ui.patch({ stepPower: value, stepChoice: 'fixed' })}
      />
      <div className="lc-row">
        <p className="lc-note">{speed === MAX_SPEED ? `${rate} at 60 Hz` : rate}</p>
        {canZoomOut && (
          <Switch
            label="Auto"
            aria-label="Auto step"
            title="Take larger steps the farther out you zoom"
            checked={isAuto}
            onChange={() => ui.patch({ stepChoice: isAuto ? 'fixed' : 'auto' })}
          />
        )}
      </div>
    </div>
  );
}
