// The options that several kinds of export have.
import { useState, type ReactNode } from 'react';
import { formatCount } from '../../../../editor/text/numbers.ts';
import { Choice } from '../../../../ui/controls/Choice.tsx';
import { Picker, Switch, TextField } from '../../../../ui/controls/controls.tsx';
import {
  areaShown,
  areasOf,
  fillsFrame,
  hasCaption,
  hasGlow,
  hasGrid,
  type ExportOptions,
  type ShownArea,
} from '../../model/options.ts';
import type { RunStretch } from '../../model/subject.ts';
import { useSession } from '../session.ts';

const AREA_NAMES: Record<ShownArea, string> = {
  selection: 'The selection',
  script: "The board's camera",
  view: 'The view on screen',
  pattern: 'The whole pattern',
};

export function AreaPicker() {
  const { source, options, set } = useSession();
  return (
    <Picker
      label="Show"
      value={areaShown(source, options)}
      onChange={({ target }) => set({ area: target.value as ShownArea })}
    >
      {areasOf(source, options).map((area) => (
        <option key={area} value={area}>
          {AREA_NAMES[area]}
        </option>
      ))}
    </Picker>
  );
}

interface OptionFieldProps {
  readonly label: string;
  readonly name: 'from' | 'to' | 'length' | 'hold' | 'generation' | 'stripGenerations' | 'width' | 'height';
  /** What is used, and shown, until something is typed. */
  readonly usual?: string;
  readonly inputMode?: 'numeric' | 'decimal' | 'text';
}

export function OptionField({ label, name, usual = '', inputMode = 'numeric' }: OptionFieldProps) {
  const { options, set } = useSession();
  // The usual value may arrive late, and must not change the text that someone is about to type over.
  const [usualAtFocus, setUsualAtFocus] = useState<string>();
  return (
    <TextField
      label={label}
      inputMode={inputMode}
      value={options[name] ?? usualAtFocus ?? usual}
      placeholder={usual}
      onFocus={() => setUsualAtFocus(usual)}
      onBlur={() => setUsualAtFocus(undefined)}
      onChange={({ target }) => set({ [name]: target.value })}
    />
  );
}

export function StretchFields({ stretch }: { stretch?: RunStretch }) {
  return (
    <div className="lc-pair">
      <OptionField label="From generation" name="from" usual={stretch && formatCount(stretch.from)} />
      <OptionField label="To generation" name="to" usual={stretch && formatCount(stretch.to)} />
    </div>
  );
}

const GROUNDS: Record<ExportOptions['ground'], string> = {
  theme: 'As on screen',
  paper: 'White',
  transparent: 'Transparent',
};

export function GroundChoice() {
  const { options, set } = useSession();
  return <Choice label="Background" names={GROUNDS} value={options.ground} onChange={(ground) => set({ ground })} />;
}

/** With `hasOtherShape`, the picture's shape may differ from that of what it shows. */
export function LookSwitches({ hasOtherShape, children }: { hasOtherShape?: boolean; children?: ReactNode }) {
  const { source, options, set } = useSession();
  const switchFor = (label: string, name: keyof ExportOptions, isOn: boolean) => (
    <Switch label={label} checked={isOn} onChange={() => set({ [name]: !isOn })} />
  );
  return (
    <div className="lc-row lc-switches">
      {switchFor('Grid', 'grid', hasGrid(source, options))}
      {switchFor('Glow', 'glow', hasGlow(source, options))}
      {(source.title || source.note) &&
        switchFor(source.note ? 'Title and note' : 'Title', 'hasCaption', hasCaption(source, options))}
      {source.annotations.marks && switchFor('Marks', 'marks', options.marks ?? true)}
      {hasOtherShape && switchFor('Crop to fill', 'fills', fillsFrame(source, options))}
      {children}
    </div>
  );
}
