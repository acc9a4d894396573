// The Save, Share and Cancel buttons of a kind of export.
import { Download, Share } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { fileNameFor } from '../../../../editor/exchange/file-name.ts';
import { messageOf } from '../../../../life/errors.ts';
import { useEditor } from '../../../../ui/context.ts';
import { Button } from '../../../../ui/controls/controls.tsx';
import { canShare, shareWithSystem } from '../../../../ui/device.ts';
import { useClose } from '../../../../ui/dialogs/Modal.tsx';
import type { SaveProgress } from '../encoding/saving.ts';
import { useSession } from '../session.ts';

const EXTENSIONS = {
  'video/mp4': 'mp4',
  'video/webm': 'webm',
  'image/gif': 'gif',
  'image/png': 'png',
  'image/svg+xml': 'svg',
  'text/csv': 'csv',
};

export type ExportedType = keyof typeof EXTENSIONS;

interface SavingProps {
  readonly type: ExportedType;
  /** What the file is called in the dialog, such as "video". */
  readonly noun: string;
  /** A word after the board's name, which tells this file from the board's other pictures. */
  readonly suffix?: string;
  readonly make: (progress: SaveProgress) => Promise<Blob>;
  readonly summary: ReactNode;
  /** Why no file can be made. */
  readonly error: string;
}

/** Gives the props of a `Pane` that have to do with saving. */
export function useSaving({ type, noun, suffix, make, summary, error }: SavingProps) {
  const { services, messages } = useEditor();
  const { source, options, isSaving } = useSession();
  const close = useClose();
  const bar = useRef<HTMLProgressElement>(null);
  const [making, setMaking] = useState<AbortController | null>(null);
  /** What came of the last press, which holds for as long as the options stay as they were. */
  const [last, setLast] = useState<{ options: unknown; file?: File; note?: string; failure?: string }>();
  const { file: madeFile, note, failure = '' } = last?.options === options ? last : {};
  useEffect(() => {
    isSaving.setState(making !== null, true);
    return () => {
      making?.abort();
      isSaving.setState(false, true);
    };
  }, [making, isSaving]);

  const nameOf = (blobType: string) => fileNameFor(source.info.name, EXTENSIONS[blobType as ExportedType], suffix);

  function save(file: File): void {
    services.download(file.name, file);
    close();
    messages.toast(`Saved: ${file.name}`);
  }

  async function share(file: File): Promise<void> {
    const outcome = await shareWithSystem({ files: [file] });
    if (outcome === 'shared') close();
    // A browser opens its share sheet only just after a press, and making the file may have taken longer.
    const isLate = outcome === 'not allowed' && file !== madeFile;
    if (outcome === 'not allowed' && !isLate)
      throw new Error(`The browser would not share this ${noun}. Save it instead.`);
    setLast({ options, file, note: isLate ? `The ${noun} is ready. Press Share again to send it.` : undefined });
  }

  async function makeAnd(deliver: (file: File) => unknown): Promise<void> {
    if (making) return;
    const controller = new AbortController();
    const { signal } = controller;
    // The bar moves in hundredths, since painting it for every frame would take time from the encoder.
    const report = (share: number) => bar.current?.setAttribute('value', share.toFixed(2));
    let file = madeFile;
    try {
      if (!file) {
        setMaking(controller);
        const blob = await make({ signal, report });
        file = new File([blob], nameOf(blob.type), { type: blob.type });
      }
      if (!signal.aborted) await deliver(file);
    } catch (cause) {
      if (!signal.aborted) setLast({ options, file, failure: messageOf(cause) });
    }
    setMaking((current) => (current === controller ? null : current));
  }

  const progress = (
    <>
      <span>Making the {noun}…</span>
      <progress ref={bar} aria-label={`Making the ${noun}`} />
    </>
  );
  const isShareable = canShare({ files: [new File([' '], nameOf(type), { type })] });
  const buttons = (
    <>
      {making && <Button onClick={() => setMaking(null)}>Cancel</Button>}
      {!making && isShareable && (
        <Button disabled={Boolean(error)} onClick={() => void makeAnd(share)}>
          <Share aria-hidden size={17} /> Share
        </Button>
      )}
      <Button
        className="lc-primary"
        disabled={Boolean(error)}
        aria-disabled={Boolean(making)}
        onClick={() => void makeAnd(save)}
      >
        <Download aria-hidden size={17} /> Save
      </Button>
    </>
  );
  return {
    buttons,
    isLocked: making !== null,
    summary: making ? progress : (note ?? summary),
    error: error || (making ? '' : failure),
  };
}
