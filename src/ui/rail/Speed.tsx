import { MAX_SPEED } from '../../editor/state/settings.ts';
import { useEditor, useSetting, useUi } from '../context.ts';
import { Slider } from '../controls/Slider.tsx';

export function Speed() {
  const { settings, ui } = useEditor();
  const setting = useSetting('speed');
  const speed = useUi((state) => state.speedOverride) ?? setting;
  const hasLargeSteps = useUi((state) => state.stepPower > 0);
  const spoken = `${speed} ${hasLargeSteps ? 'tick' : 'generation'}${speed === 1 ? '' : 's'} per second`;
  return (
    <Slider
      label="Speed"
      min={1}
      max={MAX_SPEED}
      value={speed}
      shown={speed === MAX_SPEED ? 'Max' : `${speed} ${hasLargeSteps ? 'tick' : 'gen'}/s`}
      spoken={speed === MAX_SPEED ? 'Max speed' : spoken}
      onChange={(value) => {
        settings.setState({ speed: value });
        ui.patch({ speedOverride: null });
      }}
    />
  );
}
