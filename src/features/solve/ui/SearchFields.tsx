// The fields that say what to look for: period, speed, direction, the box's size and the symmetry.
import { useState } from 'react';
import { useStore } from 'zustand';
import { moves, type Motion } from '../../../analysis/census/motion.ts';
import { tiesOfSymmetry } from '../../../analysis/solve/search-symmetries.ts';
import { MOST_GENERATIONS } from '../../../analysis/solve/solvable.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { Picker, TextField } from '../../../ui/controls/controls.tsx';
import { directionLabelOf, motionsBySpeed, speedLabelOf } from '../model/courses.ts';
import type { SearchBox } from '../model/search-box.ts';
import { MOST_BOX_SIDE, OFFERED_SYMMETRIES, SYMMETRY_LABELS, type SearchForm } from '../model/stored-search.ts';

interface NumberFieldProps {
  label: string;
  value: number;
  most: number;
  onChange: (value: number) => void;
}

/** A whole number from 1 up. Text that is no such number is left as it is typed, until the focus goes. */
function NumberField({ label, value, most, onChange }: NumberFieldProps) {
  const [badText, setBadText] = useState<string | null>(null);
  return (
    <TextField
      label={label}
      type="number"
      inputMode="numeric"
      min={1}
      max={most}
      value={badText ?? value}
      error={badText ? `From 1 to ${most}` : ''}
      onChange={({ target }) => {
        const number = Number(target.value);
        const isValid = Number.isInteger(number) && number >= 1 && number <= most;
        setBadText(isValid ? null : target.value);
        if (isValid) onChange(number);
      }}
      onBlur={() => setBadText(null)}
    />
  );
}

export function SearchFields({ box, rule }: { box: SearchBox; rule: Rule }) {
  const form = useStore(box.state, (state) => state.form);
  const { hexagonal } = rule;
  const speed = speedLabelOf(form, hexagonal);
  const bySpeed = motionsBySpeed(form.period, hexagonal);
  const directions = bySpeed.get(speed) ?? [form];
  const canHave = (symmetry: string, { dx, dy }: Motion) =>
    tiesOfSymmetry(symmetry, { x: 0, y: 0, ...form }, { rule, dx, dy }).length > 0;

  /** Sets the motion, and drops a symmetry that it cannot have. */
  function setMotion(motion: Motion): void {
    const { period, dx, dy } = motion;
    const symmetry: SearchForm['symmetry'] = canHave(form.symmetry, motion) ? form.symmetry : 'C1';
    box.change({ period, dx, dy, symmetry });
  }

  function setSpeed(label: string): void {
    const along = ({ dx, dy }: Motion) => dx * form.dx + dy * form.dy;
    const nearest = bySpeed.get(label)?.reduce((a, b) => (along(b) >= along(a) ? b : a));
    if (nearest) setMotion(nearest);
  }

  return (
    <div className="lc-search-fields">
      <NumberField
        label="Period"
        value={form.period}
        most={MOST_GENERATIONS}
        onChange={(period) => box.change({ period })}
      />
      <NumberField label="Width" value={form.width} most={MOST_BOX_SIDE} onChange={(width) => box.change({ width })} />
      <NumberField
        label="Height"
        value={form.height}
        most={MOST_BOX_SIDE}
        onChange={(height) => box.change({ height })}
      />
      <Picker label="Ship's speed" value={speed} onChange={({ target }) => setSpeed(target.value)}>
        {[...new Set([...bySpeed.keys(), speed])].map((label) => (
          <option key={label}>{label}</option>
        ))}
      </Picker>
      {moves(form) && (
        <Picker
          label="Direction"
          value={directions.findIndex(({ dx, dy }) => dx === form.dx && dy === form.dy)}
          onChange={({ target }) => setMotion(directions[Number(target.value)])}
        >
          {directions.map((motion, index) => (
            <option key={index} value={index}>
              {directionLabelOf(motion, directions, hexagonal)}
            </option>
          ))}
        </Picker>
      )}
      <Picker
        label="Symmetry"
        value={form.symmetry}
        onChange={({ target }) => box.change({ symmetry: OFFERED_SYMMETRIES[target.selectedIndex] })}
      >
        {OFFERED_SYMMETRIES.map((symmetry) => (
          <option key={symmetry} value={symmetry} disabled={!canHave(symmetry, form)}>
            {SYMMETRY_LABELS[symmetry]}
          </option>
        ))}
      </Picker>
    </div>
  );
}
