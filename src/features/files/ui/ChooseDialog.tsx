import { useState } from 'react';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import type { PatternChoice } from '../../../tasks/read-types.ts';
import { useEditor } from '../../../ui/context.ts';
import { Button, InlineError, Switch } from '../../../ui/controls/controls.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { Modal } from '../../../ui/dialogs/Modal.tsx';
import type { ChooseRequest } from '../model/dialogs.ts';
import type { Files } from '../model/open-files.ts';
import { Thumbnail } from './Thumbnail.tsx';

const MOST_IN_A_NARROW_DIALOG = 4;

const titleOf = ({ name, where }: PatternChoice) => name || `Pattern ${where.index + 1}`;

function ChoiceCard({ choice, isInitial, onPick }: { choice: PatternChoice; isInitial: boolean; onPick: () => void }) {
  const { preview, problem, quoted, path, name } = choice;
  const baseName = path.split('/').at(-1);
  return (
    <li className="lc-card lc-choice">
      <button type="button" disabled={!preview} data-initial={isInitial || undefined} onClick={onPick}>
        {preview && <Thumbnail shades={preview.thumbnail} />}
        <strong>{titleOf(choice)}</strong>{' '}
        <span>{preview ? `${countOf(preview.population, 'cell')}, ${preview.rule}` : problem}</span>{' '}
        <small title={path || undefined}>{quoted ? 'In a quotation' : baseName !== name && baseName}</small>
      </button>
    </li>
  );
}

/** Lets the person pick one of the several patterns that some files or a text hold. */
export function ChooseDialog({
  inputs,
  choices,
  notices,
  action,
  stamps: startsStamping,
  files,
}: ChooseRequest & { files: Files }) {
  const editor = useEditor();
  const [stamps, setStamps] = useState(startsStamping);
  const { error, attempt } = useAttempt();
  const initial = choices.find(({ preview, quoted }) => preview && !quoted);
  const pick = ({ where }: PatternChoice) =>
    attempt(async () => {
      const { dialog } = editor.ui.getState();
      const chosen = await editor.loader.parseOne(inputs, where);
      // The dialog may have been closed meanwhile, or answered by an earlier click.
      if (editor.ui.getState().dialog !== dialog) return;
      if (stamps) await files.armOrOffer(chosen, true);
      else await files.openPattern(chosen);
    });
  return (
    <Modal title="Choose a pattern" size={choices.length > MOST_IN_A_NARROW_DIALOG ? 'wide' : undefined}>
      <p className="lc-note">
        {inputs.length > 1 ? 'These files have' : `${inputs[0].name || 'This text'} has`} {formatCount(choices.length)}{' '}
        patterns. {stamps ? 'Pick one, then place it.' : 'Pick one to open. Undo brings your board back.'}
      </p>
      {notices.length > 0 && <p className="lc-note">{notices.join(' ')}</p>}
      {action && <Button onClick={action.run}>{action.label}</Button>}
      <Switch label="Stamp it on this board instead" checked={stamps} onChange={() => setStamps(!stamps)} />
      <InlineError text={error} />
      <ul className="lc-cards">
        {choices.map((choice) => (
          <ChoiceCard
            key={JSON.stringify(choice.where)}
            choice={choice}
            isInitial={choice === initial}
            onPick={() => pick(choice)}
          />
        ))}
      </ul>
      <div className="lc-buttons">
        <Button onClick={() => attempt(() => files.keepAsCollection(inputs))}>Keep all in the Library</Button>
      </div>
    </Modal>
  );
}
