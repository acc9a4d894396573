import { Download } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useEditor, useLive, useUi } from '../../../ui/context.ts';
import { Button, InlineError, Switch } from '../../../ui/controls/controls.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { wantsLessMotion } from '../../../ui/device.ts';
import { Modal, useClose } from '../../../ui/dialogs/Modal.tsx';
import type { Exports } from '../model/exports.ts';
import { makeGif } from '../model/make-gif.ts';
import { gifScreenOf } from './pictures.ts';

interface FinishedGif {
  readonly file: Blob;
  readonly url: string;
  readonly description: string;
}

/** Makes a GIF and previews it. The preview is the very file that Save downloads. */
export function GifDialog({ exports }: { exports: Exports }) {
  const editor = useEditor();
  const close = useClose();
  const selection = useUi((state) => state.selection);
  const [onlySelection, setOnlySelection] = useState(true);
  const [gif, setGif] = useState<FinishedGif | null>(null);
  const [isShown, setShown] = useState(!wantsLessMotion());
  const { error, attempt } = useAttempt();
  const progress = useLive<HTMLProgressElement>((element, live) => {
    element.value = live.progress ?? 0;
  });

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
      setGif({ file, url, description });
    });
    return () => {
      lifetime.abort();
      URL.revokeObjectURL(url);
      setGif(null);
    };
  }, [editor, selection, onlySelection, attempt]);

  return (
    <Modal title="Animation (GIF)">
      {!error && (
        <div className="lc-gif-preview lc-progress">
          {!gif && <progress ref={progress} aria-label="Making the GIF" />}
          {gif && isShown && <img src={gif.url} alt="The animation" />}
          {gif && !isShown && <Button onClick={() => setShown(true)}>Play the preview</Button>}
        </div>
      )}
      <InlineError text={error} />
      <p className="lc-note" role="status">
        {gif ? gif.description : !error && 'Making the GIF…'}
      </p>
      {selection && (
        <Switch label="Only the selection" checked={onlySelection} onChange={() => setOnlySelection(!onlySelection)} />
      )}
      <div className="lc-buttons">
        <Button
          className="lc-primary"
          disabled={!gif}
          onClick={() => {
            exports.saveFile('gif', gif?.file ?? null);
            close();
          }}
        >
          <Download aria-hidden size={17} /> Save
        </Button>
      </div>
    </Modal>
  );
}
