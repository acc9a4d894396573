import { useEffect, useState } from 'react';
import type { DerivedGoal } from '../../../analysis/goals/goal.ts';
import { defaultGoalOf, draftPuzzle, type PuzzleDraft } from '../model/puzzle-draft.ts';
import { encodePuzzle, LIMITS } from '../model/puzzle-link.ts';
import { describeGoal } from '../model/descriptions.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import type { Rect } from '../../../life/geometry/geometry.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { Button, InlineError, Picker, TextField } from '../../../ui/controls/controls.tsx';
import { CopyLink } from '../../../ui/controls/CopyLink.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';

/** So that a box that is being dragged, or a number that is being typed, is not tried at every stage. */
const REST_MS = 250;

/** What stays the same of a goal as the board and the steps change. */
const kindOf = (goal: DerivedGoal) => ('most' in goal ? 'fewest' : goal.kind);

/** It follows the board, so that a link is never of one that has since changed. */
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
    const timer = setTimeout(() => attempt(make), REST_MS);
    return () => (clearTimeout(timer), lifetime.abort(), setDraft(null));
  }, [editor, area, steps, changes, playing, attempt]);
  return { draft, error };
}

type Fields = Record<'steps' | 'title' | 'hint' | 'goal', string>;

function Form({ area, fields, setFields }: { area: Rect; fields: Fields; setFields: (fields: Fields) => void }) {
  const { ui, services } = useEditor();
  const { draft, error } = useDraft(area, fields.steps);
  const [fragment, setFragment] = useState('');
  const linking = useAttempt();
  const { title, hint } = fields;
  const goal = draft && (draft.goals.find((each) => kindOf(each) === fields.goal) ?? defaultGoalOf(draft));
  const { attempt } = linking;
  useEffect(() => {
    let isCurrent = true;
    if (draft && goal)
      attempt(() => encodePuzzle({ ...draft, goal, title, hint }).then((made) => isCurrent && setFragment(made)));
    return () => void (isCurrent = false);
  }, [draft, goal, title, hint, attempt]);

  const field = (name: keyof Fields) => ({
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
      <Picker label="Goal" disabled={!draft} {...field('goal')} value={goal ? kindOf(goal) : ''}>
        {draft && !goal && <option value="">Choose a goal</option>}
        {draft?.goals.map((each) => (
          <option key={kindOf(each)} value={kindOf(each)}>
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
          <Button onClick={() => ui.patch({ page: fragment, panel: { kind: 'puzzle', typed: fields } })}>Try it</Button>
        </>
      )}
    </div>
  );
}

/** The board is the answer, and the selection is the part that is left to find. `typed` outlasts a trial. */
export function PuzzlePanel({ typed }: { typed?: Fields }) {
  const { ui, playback } = useEditor();
  const area = useUi((state) => state.selection);
  // As a sheet, the form would cover the cells that are being chosen.
  const isSheet = useUi((state) => state.docked);
  const [isSettled, setSettled] = useState(area !== null);
  // The form goes while a box is being drawn again, and what was typed must outlast that.
  const [fields, setFields] = useState<Fields>(typed ?? { steps: '30', title: '', hint: '', goal: '' });
  useEffect(() => {
    playback.pauseIfPlaying();
    ui.patch({ tool: 'select', stamp: null });
    return () => (ui.getState().tool === 'select' ? ui.patch({ tool: 'draw' }) : undefined);
  }, [ui, playback]);
  if (area && (isSettled || !isSheet)) return <Form {...{ area, fields, setFields }} />;
  return (
    <div className="lc-section">
      <p>Your board is the answer. Drag a box round some cells for a friend to find. Your own board keeps them.</p>
      {isSheet && (
        <Button className="lc-primary" disabled={!area} onClick={() => setSettled(true)}>
          Next
        </Button>
      )}
    </div>
  );
}
