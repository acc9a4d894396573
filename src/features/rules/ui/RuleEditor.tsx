import { Play } from 'lucide-react';
import { countOf } from '../../../editor/text/numbers.ts';
import type { NamedNeighbourhood } from '../../../life/rules/larger/definition.ts';
import { isNamedNeighbourhood } from '../../../life/rules/larger/neighbourhoods.ts';
import { hasMarkerStates, type Rule } from '../../../life/rules/rule.ts';
import { useEditor } from '../../../ui/context.ts';
import { Choice } from '../../../ui/controls/Choice.tsx';
import { Button, InlineError, Picker } from '../../../ui/controls/controls.tsx';
import { Slider } from '../../../ui/controls/Slider.tsx';
import { countsOf, isCounted, withGrid } from '../model/counts.ts';
import { withNeighbourhood, withRange, withStates, type EditableRule } from '../model/rule-edits.ts';
import { watchSoup } from '../model/watch-rule.ts';
import { CountToggles } from './CountToggles.tsx';
import { Intervals } from './Intervals.tsx';
import type { RuleEditing } from './use-rule-editing.ts';

const CLAUSES = ['birth', 'survival'] as const;
/** The values that the sliders offer. Any other value can be typed in a rule string. */
const STATES = [2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 24, 32, 48, 64, 128, 256];
const RANGES = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 50];

const NEIGHBOURHOODS: readonly [NamedNeighbourhood, string][] = [
  ['M', 'Square (Moore)'],
  ['N', 'Diamond (von Neumann)'],
  ['C', 'Circle'],
  ['2', 'Tight circle'],
  ['+', 'Cross'],
  ['X', 'Diagonal cross'],
  ['*', 'Star'],
  ['#', 'Hash'],
  ['B', 'Chequerboard'],
  ['D', 'Aligned chequerboard'],
  ['G', 'Gaussian'],
  ['H', 'Hexagon'],
  ['A', 'Hexagonal asterisk'],
  ['3', 'Hexagonal tripod'],
];

const isEditable = (rule: Rule): rule is EditableRule => rule.family === 'larger' || isCounted(rule);

/** Says what kind of rule this is, for a rule that cannot be edited. */
function describeUneditable({ family, text, states }: Rule): string {
  if (family === 'table')
    return `This rule is a table. It has ${states} states, and lists what becomes of each among its neighbours.`;
  return text.startsWith('W')
    ? 'This is a Wolfram rule. Each row is drawn from the three cells above, as the bits of its number say.'
    : 'This is a MAP rule. Its string gives the outcome of every arrangement of neighbours, one by one.';
}

interface SteppedSliderProps {
  editing: RuleEditing;
  label: string;
  stops: number[];
  value: number;
  spoken: string;
  note: string;
  edit: (rule: EditableRule, value: number) => Rule;
}

/** A slider that moves between a list of values, and edits the rule at each. */
function SteppedSlider({ editing, label, stops, value, spoken, note, edit }: SteppedSliderProps) {
  const { ruleAtDragStart } = editing;
  return (
    <div>
      <Slider
        label={label}
        min={0}
        max={stops.length - 1}
        value={stops.findLastIndex((stop) => stop <= value)}
        shown={String(value)}
        spoken={spoken}
        onPointerDown={editing.beginDrag}
        onKeyDown={editing.beginDrag}
        onChange={(index) => {
          if (isEditable(ruleAtDragStart)) editing.change(label, () => edit(ruleAtDragStart, stops[index]));
        }}
      />
      <p className="lc-note">{note}</p>
      <InlineError text={editing.errorAt(label)} />
    </div>
  );
}

function NeighbourhoodPicker({ editing, rule }: { editing: RuleEditing; rule: EditableRule }) {
  const change = (make: () => Rule) => editing.change('neighbours', make);
  if (rule.family !== 'larger') {
    const counts = countsOf(rule);
    const names = { M: 'Square', H: 'Hexagon', N: 'Cross' };
    return (
      <Choice
        label="Neighbours"
        names={names}
        value={counts.grid}
        onChange={(grid) => change(() => withGrid(counts, grid))}
      />
    );
  }
  const choose = (letter: string) => {
    if (isNamedNeighbourhood(letter)) change(() => withNeighbourhood(rule, letter));
  };
  return (
    <Picker label="Neighbours" value={rule.neighbourhood} onChange={(event) => choose(event.target.value)}>
      {NEIGHBOURHOODS.map(([letter, name]) => (
        <option key={letter} value={letter}>
          {name}
        </option>
      ))}
      {!isNamedNeighbourhood(rule.neighbourhood) && <option value={rule.neighbourhood}>Custom</option>}
    </Picker>
  );
}

function RuleControls({ editing, rule }: { editing: RuleEditing; rule: EditableRule }) {
  const states = hasMarkerStates(rule) ? 2 : rule.states;
  // Dragging Range can turn a rule of counts into one of intervals, or back. The controls above the slider keep their
  // form until the drag ends, or the slider would move from under the pointer.
  const { ruleAtDragStart } = editing;
  const hasChangedForm =
    isEditable(ruleAtDragStart) && (ruleAtDragStart.family === 'larger') !== (rule.family === 'larger');
  const ruleAboveSliders = hasChangedForm ? ruleAtDragStart : rule;
  return (
    <>
      {CLAUSES.map((clause) => (
        <div key={clause} className="lc-section">
          {ruleAboveSliders.family === 'larger' ? (
            <Intervals editing={editing} rule={ruleAboveSliders} clause={clause} />
          ) : (
            <CountToggles editing={editing} counts={countsOf(ruleAboveSliders)} clause={clause} />
          )}
          <InlineError text={editing.errorAt(clause)} />
        </div>
      ))}
      <div className="lc-section lc-loose">
        <NeighbourhoodPicker editing={editing} rule={ruleAboveSliders} />
        <InlineError text={editing.errorAt('neighbours')} />
        <SteppedSlider
          editing={editing}
          label="States"
          stops={STATES}
          value={states}
          spoken={`${states} states`}
          note="With more than two, cells fade before they go."
          edit={withStates}
        />
        <SteppedSlider
          editing={editing}
          label="Range"
          stops={RANGES}
          value={rule.range}
          spoken={countOf(rule.range, 'cell')}
          note="How far a cell sees. Wide ranges need a thick crowd of cells."
          edit={withRange}
        />
      </div>
    </>
  );
}

/** Changes the board's rule a piece at a time, whether or not it is running. */
export function RuleEditor({ editing }: { editing: RuleEditing }) {
  const editor = useEditor();
  const { rule } = editing;
  return (
    <>
      {isEditable(rule) ? (
        <RuleControls editing={editing} rule={rule} />
      ) : (
        <p className="lc-section lc-note">{describeUneditable(rule)} So it has no counts to switch on and off.</p>
      )}
      <div className="lc-section">
        <Button onClick={() => editor.perform(() => watchSoup(editor, rule))}>
          <Play aria-hidden size={15} /> Watch it on a soup
        </Button>
      </div>
    </>
  );
}
