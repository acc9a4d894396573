// The panel for a board's title, its note and how it plays.
import { useEffect, useId, useRef, useState } from 'react';
import { MAX_SPEED } from '../../../editor/state/settings.ts';
import { hasFreeCamera } from '../../../editor/state/ui-state.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import { parseGeneration } from '../../../editor/text/parse-generation.ts';
import { noteOf, unescapeBrackets } from '../../../formats/script/notes.ts';
import { asFraction } from '../../../formats/script/words.ts';
import { useUi } from '../../../ui/context.ts';
import { Choice } from '../../../ui/controls/Choice.tsx';
import { InlineError, Switch, TextField } from '../../../ui/controls/controls.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { updateToolState } from '../model/edit-marks.ts';
import { setCamera, trackShip } from '../model/set-camera.ts';
import { MAX_NOTE_LENGTH, MAX_TITLE_LENGTH, updateAnnotations } from '../model/update-annotations.ts';
import { useAnnotator } from './context.ts';

const CAMERAS = { still: 'Stays', track: 'Tracks', follow: 'Follows' };
const LATEST_GENERATION = 1e15;

/**
 * Gives the props of a text field. The field shows what was typed while it has the focus, and otherwise the board's
 * value, which Undo may change.
 */
function useTextField(stored: string, store: (text: string) => void) {
  const [typed, setTyped] = useState<string | null>(null);
  return {
    value: typed ?? stored,
    onChange({ target }: { target: { value: string } }) {
      setTyped(target.value);
      store(target.value);
    },
    onBlur: () => setTyped(null),
  };
}

interface CountFieldProps {
  name: 'loop' | 'stop' | 'speed';
  label: string;
  placeholder: string;
  most?: number;
}

/** A number field that takes effect only on Enter or blur, since a run would obey each digit as it was typed. */
function CountField({ name, most = LATEST_GENERATION, ...field }: CountFieldProps) {
  const editor = useAnnotator();
  const annotations = useUi((state) => state.info.annotations);
  // A script's speed is in ticks, each of which may be several generations.
  const step = name === 'speed' ? (annotations?.step ?? 1) : 1;
  const stored = annotations?.[name] && Math.round(annotations[name] * step);
  const [typed, setTyped] = useState<string | null>(null);
  const { error, attempt, clearError } = useAttempt();
  const commit = () =>
    attempt(() => {
      if (typed === null) return;
      const least = name === 'stop' ? Number(editor.live.getState().start) + 1 : 1;
      const count = typed.trim() ? Number(parseGeneration(typed).value) : undefined;
      if (count !== undefined && count > most) throw new Error(`The most is ${formatCount(most)}.`);
      if (count !== undefined && count < least)
        throw new Error(
          least > 1
            ? `The last edit was at generation ${formatCount(least - 1)}, so type a later one.`
            : 'The least is 1.',
        );
      if (count !== stored)
        updateAnnotations(editor, name === 'speed' ? { speed: count, step: undefined } : { [name]: count });
      setTyped(null);
    });
  // Unmounting commits too, since a finger can close the panel without taking the focus from the field.
  const latestCommit = useRef(commit);
  useEffect(() => {
    latestCommit.current = commit;
  });
  useEffect(() => () => latestCommit.current(), []);
  return (
    <TextField
      {...field}
      inputMode="numeric"
      error={error}
      value={typed ?? (stored === undefined ? '' : formatCount(stored))}
      onChange={({ target }) => {
        setTyped(target.value);
        clearError();
      }}
      onKeyDown={({ key }) => {
        if (key === 'Enter') commit();
      }}
      onBlur={commit}
    />
  );
}

function CameraChoice() {
  const editor = useAnnotator();
  const { track, follow } = useUi((state) => state.info.annotations) ?? {};
  const { error, attempt } = useAttempt();
  let about = 'Tracks moves it with a spaceship. Follows keeps all of the pattern in view.';
  if (track) about = `It moves ${asFraction(track.dx)} across and ${asFraction(track.dy)} down with each generation.`;
  else if (follow) about = 'It keeps all of the pattern in view.';
  const unlessFollowing = track ? 'track' : 'still';
  if (!useUi(hasFreeCamera) && !track && !follow)
    return <p className="lc-note">On the Infinite board, the view can also move with the pattern.</p>;
  return (
    <>
      <Choice
        label="The view"
        names={CAMERAS}
        value={follow ? 'follow' : unlessFollowing}
        onChange={(camera) => attempt(() => (camera === 'track' ? trackShip(editor) : setCamera(editor, camera)))}
      />
      {error ? <InlineError text={error} /> : <p className="lc-note">{about}</p>}
    </>
  );
}

export function CaptionPanel() {
  const editor = useAnnotator();
  const { name, comments, annotations } = useUi((state) => state.info);
  const noteId = useId();
  // Opening deselects the chosen mark, whose form would lie under the panel.
  useEffect(() => updateToolState(editor, { chosen: null }), [editor]);
  const title = useTextField(unescapeBrackets(name), (text) => updateAnnotations(editor, { title: text }, 'title'));
  const note = useTextField(noteOf(comments), (text) => updateAnnotations(editor, { note: text }, 'note'));
  const autoplay = annotations?.autoplay === true;
  return (
    <>
      <div className="lc-section">
        <TextField label="Title" maxLength={MAX_TITLE_LENGTH} autoCapitalize="sentences" spellCheck {...title} />
        <div className="lc-field">
          <label htmlFor={noteId}>Note</label>
          <textarea
            id={noteId}
            className="lc-input lc-prose"
            rows={3}
            maxLength={Math.max(MAX_NOTE_LENGTH, note.value.length)}
            {...note}
          />
        </div>
      </div>
      <div className="lc-section">
        <Switch
          label="Play when opened"
          checked={autoplay}
          onChange={() => updateAnnotations(editor, { autoplay: !autoplay || undefined })}
        />
        <CountField name="speed" label="Generations a second" placeholder="As the viewer likes" most={MAX_SPEED - 1} />
        <div className="lc-pair">
          <CountField name="loop" label="Start again after" placeholder="Never" />
          <CountField name="stop" label="Stop at generation" placeholder="Never" />
        </div>
        <CameraChoice />
      </div>
    </>
  );
}
