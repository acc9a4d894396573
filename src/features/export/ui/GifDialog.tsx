import { gifScreenOf } from './pictures.ts';
import type { Exports } from '../model/exports.ts';
import { Download } from 'lucide-react';
import { useEffect, useState } from 'react';
import { makeGif } from '../model/make-gif.ts';
import { wantsLessMotion } from '../../../ui/device.ts';
import { useEditor, useLive, useUi } from '../../../ui/context.ts';
import { Button, InlineError, Switch } from '../../../ui/controls/controls.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { Modal, useClose } from '../../../ui/dialogs/Modal.tsx';

interface Made {
  readonly file: Blob;
  readonly url: string;
  readonly description: string;
}

/** What it shows is the very file that it saves. */
export function GifDialog({ exports }: { exports: Exports }) {
  const editor = useEditor();
  const close = useClose();
  const selection = useUi((state) => state.selection);
  const [onlySelection, setOnlySelection] = useState(true);
  const [made, setMade] = useState<Made | null>(null);
  const [isShown, setShown] = useState(!wantsLessMotion());
  const { error, attempt } = useAttempt();
  const progress = useLive<HTMLProgressElement>((element, live) => (element.value = live.progress ?? 0));

  useEffect(() => {
    const lifetime = new AbortController();
    let url = '';
    attempt(async () => {
      const { bytes, description } = await makeGif(
        editor,
        gifScreenOf(editor),
        onlySelection ? selection : null,
        lifetime.signal,
      );
      const file = new Blob([bytes], { type: 'image/gif' });
      url = URL.createObjectURL(file);
      setMade({ file, url, description });
    });
    return () => {
      lifetime.abort();
      URL.revokeObjectURL(url);
      setMade(null);
    };
  }, [editor, selection, onlySelection, attempt]);

  return (
    <Modal title="Animation (GIF)">
      {!error && (
        <div className="lc-film lc-progress">
          {!made && <progress ref={progress} aria-label="Making the GIF" />}
          {made && isShown && <img src={made.url} alt="The animation" />}
          {made && !isShown && <Button onClick={() => setShown(true)}>Play the preview</Button>}
        </div>
      )}
      <InlineError text={error} />
      <p className="lc-note" role="status">
        {made ? made.description : !error && 'Making the GIF…'}
      </p>
      {selection && (
        <Switch label="Only the selection" checked={onlySelection} onChange={() => setOnlySelection(!onlySelection)} />
      )}
      <div className="lc-buttons">
        <Button
          className="lc-primary"
          disabled={!made}
          onClick={() => (exports.saveFile('gif', made?.file ?? null), close())}
        >
          <Download aria-hidden size={17} /> Save
        </Button>
      </div>
    </Modal>
  );
}
