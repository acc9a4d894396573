import { useEffect, useState } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import type { DerivedGoal } from '../../../analysis/goals/goal.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import type { Rect } from '../../../life/geometry/geometry.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { Button, InlineError, Picker, TextField } from '../../../ui/controls/controls.tsx';
import { CopyLink } from '../../../ui/controls/CopyLink.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { describeGoal } from '../model/descriptions.ts';
import { defaultGoalOf, draftPuzzle, type PuzzleDraft } from '../model/puzzle-draft.ts';
import { encodePuzzle, LIMITS } from '../model/puzzle-link.ts';

/** A draft is made this long after the last change, and not at every stage of dragging a box or typing a number. */
const DEBOUNCE_MS = 250;

/** Identifies a goal in the picker, so that the choice survives a change to the board or to the number of steps. */
const pickerKeyOf = (goal: DerivedGoal) => ('most' in goal ? 'fewest' : goal.kind);

/** Drafts a puzzle from the board, and again after each change, so that the link is never that of an earlier board. */
function useDraft(area: Rect, steps: string): { draft: PuzzleDraft | null; error: string } {
  const editor = useEditor();
  const [draft, setDraft] = useState<PuzzleDraft | null>(null);
  const [changes, setChanges] = useState(0);
  const playing = useUi((state) => state.playing);
  const { error, attempt } = useAttempt();
  useEffect(() => editor.board.on('committed', () => setChanges(editor.board.changes)), [editor]);
  useEffect(() => {
    const lifetime = new AbortController();
    const make = async () => {
      if (playing) throw new Error('Pause the board where the puzzle should begin.');
      setDraft(await draftPuzzle(editor, area, Number(steps.replace(/[\s,]/g, '')), lifetime.signal));
    };
    const timer = setTimeout(() => attempt(make), DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      lifetime.abort();
      setDraft(null);
    };
  }, [editor, area, steps, changes, playing, attempt]);
  return { draft, error };
}

type PuzzleFields = Record<'steps' | 'title' | 'hint' | 'goal', string>;

export const createPuzzleFields = () =>
  createStore<PuzzleFields>(() => ({ steps: '30', title: '', hint: '', goal: '' }));

function PuzzleForm({
  area,
  fields,
  setFields,
}: {
  area: Rect;
  fields: PuzzleFields;
  setFields: (fields: PuzzleFields) => void;
}) {
  const { ui, services } = useEditor();
  const { draft, error } = useDraft(area, fields.steps);
  const [fragment, setFragment] = useState('');
  const linking = useAttempt();
  const { title, hint } = fields;
  const goal = draft && (draft.goals.find((each) => pickerKeyOf(each) === fields.goal) ?? defaultGoalOf(draft));
  const { attempt } = linking;
  useEffect(() => {
    let isCurrent = true;
    if (draft && goal) {
      attempt(async () => {
        const encoded = await encodePuzzle({ ...draft, goal, title, hint });
        if (isCurrent) setFragment(encoded);
      });
    }
    return () => {
      isCurrent = false;
    };
  }, [draft, goal, title, hint, attempt]);

  const field = (name: keyof PuzzleFields) => ({
    value: fields[name],
    onChange: ({ target }: { target: { value: string } }) => setFields({ ...fields, [name]: target.value }),
  });
  return (
    <div className="lc-section">
      <p className="lc-note" role="status">
        {draft &&
          `Your friend gets the board without the ${countOf(draft.budget, 'cell')} in the box. Any cells that meet the goal will count.`}
      </p>
      <InlineError text={error || linking.error} />
      <Picker label="Goal" disabled={!draft} {...field('goal')} value={goal ? pickerKeyOf(goal) : ''}>
        {draft && !goal && <option value="">Choose a goal</option>}
        {draft?.goals.map((each) => (
          <option key={pickerKeyOf(each)} value={pickerKeyOf(each)}>
            {describeGoal(each)}
          </option>
        ))}
      </Picker>
      <TextField label="Steps to run" inputMode="numeric" {...field('steps')} />
      <TextField label="Title" maxLength={LIMITS.title} autoCapitalize="sentences" {...field('title')} />
      <TextField label="Hint" maxLength={LIMITS.hint} autoCapitalize="sentences" {...field('hint')} />
      {goal && fragment && !linking.error && services.address && (
        <>
          <CopyLink link={services.address.linkTo(fragment)} about="The link holds the puzzle, and not your answer." />
          <Button onClick={() => ui.patch({ page: fragment })}>Try it</Button>
        </>
      )}
    </div>
  );
}

/**
 * The panel "Make a puzzle". The board is the answer, and the selection is the part that a friend must find. `typed`
 * outlasts the panel, so that closing it or trying the puzzle loses no words.
 */
export function PuzzlePanel({ typed }: { typed: StoreApi<PuzzleFields> }) {
  const { ui, playback } = useEditor();
  const area = useUi((state) => state.selection);
  // On a small screen the panel is a sheet, whose form would cover the cells. There the form waits until the box is
  // confirmed.
  const isSheet = useUi((state) => state.docked);
  const [isAreaConfirmed, setAreaConfirmed] = useState(area !== null);
  const fields = useStore(typed);
  const setFields = typed.setState;
  useEffect(() => {
    playback.pauseIfPlaying();
    ui.patch({ tool: 'select', stamp: null });
    return () => {
      if (ui.getState().tool === 'select') ui.patch({ tool: 'draw' });
    };
  }, [ui, playback]);
  if (area && (isAreaConfirmed || !isSheet)) return <PuzzleForm {...{ area, fields, setFields }} />;
  return (
    <div className="lc-section">
      <p>Your board is the answer. Drag a box round some cells for a friend to find. Your own board keeps them.</p>
      {isSheet && (
        <Button className="lc-primary" disabled={!area} onClick={() => setAreaConfirmed(true)}>
          Next
        </Button>
      )}
    </div>
  );
}
