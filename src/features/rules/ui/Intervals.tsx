import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import type { Half } from '../model/counts.ts';
import { toggleHalf, withBound } from '../model/tuning.ts';
import { countLimits } from '../../../life/rules/larger/neighbourhoods.ts';
import type { LargerRule } from '../../../life/rules/rule.ts';
import { Switch } from '../../../ui/controls/controls.tsx';
import { Slider } from '../../../ui/controls/Slider.tsx';
import type { Tuner } from './use-tuner.ts';

const TITLES = { birth: 'Born', survival: 'Survives' };
const MOST_INTERVALS = 4;

/** The counts of a Larger than Life rule that give birth, or survival. */
export function Intervals({ tuner, rule, half }: { tuner: Tuner; rule: LargerRule; half: Half }) {
  const { most } = countLimits(rule);
  const intervals = rule[half];
  const title = TITLES[half];
  return (
    <div>
      <Switch
        label={`Cells ${half === 'birth' ? 'are born' : 'survive'}`}
        checked={intervals.length > 0}
        onChange={() => tuner.change(half, () => toggleHalf(rule, half))}
      />
      {intervals
        .slice(0, MOST_INTERVALS)
        .map((interval, index) =>
          ([0, 1] as const).map((end) => (
            <Slider
              key={`${index} ${end}`}
              label={`${index > 0 ? 'Also' : title} ${end ? 'up to' : 'from'}`}
              min={0}
              max={most}
              value={interval[end]}
              shown={`${formatCount(interval[end])} / ${formatCount(most)}`}
              spoken={`${interval[end]} of ${countOf(most, 'neighbour')}`}
              onPointerDown={tuner.hold}
              onKeyDown={tuner.hold}
              onChange={(count) => tuner.change(half, () => withBound(rule, half, index, end, count))}
            />
          )),
        )}
      {intervals.length > MOST_INTERVALS && <p className="lc-note">The rule string has the higher counts.</p>}
    </div>
  );
}
