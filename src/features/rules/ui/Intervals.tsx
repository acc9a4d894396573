import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { countLimits } from '../../../life/rules/larger/neighbourhoods.ts';
import type { LargerRule } from '../../../life/rules/rule.ts';
import { Switch } from '../../../ui/controls/controls.tsx';
import { Slider } from '../../../ui/controls/Slider.tsx';
import type { ClauseName } from '../model/counts.ts';
import { toggleClause, withBound } from '../model/rule-edits.ts';
import type { RuleEditing } from './use-rule-editing.ts';

const TITLES = { birth: 'Born', survival: 'Survives' };
const MOST_INTERVALS = 4;

/** Sliders for the intervals of neighbour counts that give birth, or survival, under a Larger than Life rule. */
export function Intervals({ editing, rule, clause }: { editing: RuleEditing; rule: LargerRule; clause: ClauseName }) {
  const { most } = countLimits(rule);
  const intervals = rule[clause];
  const title = TITLES[clause];
  return (
    <div>
      <Switch
        label={`Cells ${clause === 'birth' ? 'are born' : 'survive'}`}
        checked={intervals.length > 0}
        onChange={() => editing.change(clause, () => toggleClause(rule, clause))}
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
              onPointerDown={editing.beginDrag}
              onKeyDown={editing.beginDrag}
              onChange={(count) => editing.change(clause, () => withBound(rule, clause, index, end, count))}
            />
          )),
        )}
      {intervals.length > MOST_INTERVALS && <p className="lc-note">The rule string has the higher counts.</p>}
    </div>
  );
}
