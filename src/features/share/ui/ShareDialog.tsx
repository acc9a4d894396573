import { Share } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Address } from '../../../editor/services/services.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import { unescapeBrackets } from '../../../formats/script/notes.ts';
import { useEditor } from '../../../ui/context.ts';
import { Choice } from '../../../ui/controls/Choice.tsx';
import { CommandButton, PlacedButtons } from '../../../ui/controls/CommandButton.tsx';
import { Button, InlineError, Switch } from '../../../ui/controls/controls.tsx';
import { CopyLink, useCopy } from '../../../ui/controls/CopyLink.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { canShare, shareWithSystem } from '../../../ui/device.ts';
import { Modal } from '../../../ui/dialogs/Modal.tsx';
import {
  describeSharedMoment,
  iframeFor,
  linksTo,
  LONGEST_FOR_MAIL,
  LONGEST_FOR_QR,
  reactFor,
  type Links,
} from '../model/sharing.ts';
import { QrCode } from './QrCode.tsx';

const FORMS = { link: 'Link', iframe: 'Web page', react: 'React' };
const TITLE = 'Share a link';
const ABOUT_FIGURE = 'It shows only the board, its note and Play, with a way into the studio.';
const ABOUT_GREETING = 'It shows only the greeting, and invites your friend to make their own.';

const SaveAFile = ({ className }: { className?: string }) => (
  <CommandButton command="save" label="Save a file" className={className} />
);

function LinkForm({ links }: { links: Links }) {
  const editor = useEditor();
  const isGreeting = editor.board.info.annotations?.greeting === true;
  const [asFigure, setAsFigure] = useState(isGreeting);
  const link = asFigure ? links.figure : links.studio;
  const fitsQr = link.length <= LONGEST_FOR_QR;
  return (
    <>
      <CopyLink
        link={link}
        about={`The link itself holds the board, its annotations and the view. Nothing is uploaded. ${describeSharedMoment(editor)}`}
      />
      <div className="lc-row lc-link-actions">
        <Switch label="Open as a figure" checked={asFigure} onChange={() => setAsFigure(!asFigure)} />
        {canShare({ url: link }) && (
          <Button className="lc-quiet" onClick={() => void shareWithSystem({ url: link })}>
            <Share aria-hidden size={17} /> Send with…
          </Button>
        )}
        <PlacedButtons place="shareDialog" className="lc-quiet" />
      </div>
      {asFigure && <p className="lc-note">{isGreeting ? ABOUT_GREETING : ABOUT_FIGURE}</p>}
      {link.length > LONGEST_FOR_MAIL && (
        <div className="lc-row lc-caution">
          <p role="alert">
            This link has {formatCount(link.length)} characters. {!fitsQr && 'That is too many for a QR code. '}
            Mail and chat may cut off one of over {formatCount(LONGEST_FOR_MAIL)}, so a file is safer.
          </p>
          <SaveAFile />
        </div>
      )}
      {fitsQr && <QrCode text={link} />}
    </>
  );
}

function Snippet({ code, about }: { code: string; about: string }) {
  const { copy, statusOf } = useCopy();
  return (
    <>
      <textarea
        className="lc-input"
        aria-label="Code to copy"
        rows={8}
        readOnly
        value={code}
        onFocus={({ target }) => target.select()}
      />
      <p className="lc-note">
        {statusOf(code)}
        {about}
      </p>
      <div className="lc-buttons">
        <Button className="lc-primary" onClick={() => copy(code)}>
          Copy code
        </Button>
      </div>
    </>
  );
}

function ReactSnippet() {
  const editor = useEditor();
  const [code, setCode] = useState('');
  const { error, attempt } = useAttempt();
  useEffect(() => attempt(async () => setCode(await reactFor(editor))), [editor, attempt]);
  if (!code) return <InlineError text={error} />;
  return <Snippet code={code} about="For a React site that has the package lifecanvas." />;
}

export function ShareDialog({ address }: { address: Address }) {
  const editor = useEditor();
  const [links, setLinks] = useState<Links | null>();
  const [form, setForm] = useState<keyof typeof FORMS>('link');
  useEffect(() => {
    linksTo(editor, address).then(setLinks, (error: unknown) => {
      editor.ui.patch({ dialog: null });
      editor.messages.report(error);
    });
  }, [editor, address]);

  if (links === undefined) return null;
  if (links === null) {
    return (
      <Modal title={TITLE}>
        <p>This board is too large for a link. Send it as a file instead.</p>
        <div className="lc-buttons">
          <SaveAFile className="lc-primary" />
        </div>
      </Modal>
    );
  }
  const page = iframeFor(links, unescapeBrackets(editor.board.info.name));
  return (
    <Modal title={TITLE}>
      <Choice label="Share as" names={FORMS} value={form} onChange={setForm} />
      {form === 'link' && <LinkForm links={links} />}
      {form === 'iframe' && (
        <Snippet code={page} about="Paste it into the HTML of a page. It shows the board as a figure." />
      )}
      {form === 'react' && <ReactSnippet />}
    </Modal>
  );
}
