import { Button } from './controls.tsx';

/** A row of buttons of which exactly one is pressed. */
export function Choice<Value extends string>({
  label,
  names,
  value,
  onChange,
}: {
  label: string;
  names: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}) {
  return (
    <div className="lc-field">
      <span aria-hidden>{label}</span>
      <div className="lc-segments lc-spread" role="group" aria-label={label}>
        {(Object.keys(names) as Value[]).map((option) => (
          <Button key={option} aria-pressed={option === value} onClick={() => onChange(option)}>
            {names[option]}
          </Button>
        ))}
      </div>
    </div>
  );
}
