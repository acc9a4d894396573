import {
  ChartLine,
  ClipboardPaste,
  Download,
  Ellipsis,
  Film,
  FolderOpen,
  Image,
  LayoutGrid,
  Share2,
} from 'lucide-react';
import { useCallback, useEffect, useRef, useState } from 'react';
import { openFile } from '../../editor/exchange/files.ts';
import { useEditor } from '../context.ts';
import { Button, CommandButton } from '../controls/controls.tsx';

export function FileMenu() {
  const editor = useEditor();
  const [open, setOpen] = useState(false);
  const anchor = useRef<HTMLDivElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);

  const close = useCallback(() => {
    setOpen(false);
    toggle.current?.focus();
  }, []);

  useEffect(() => {
    if (!open) return undefined;
    const lifetime = new AbortController();
    const options = { signal: lifetime.signal };
    const closeIfOutside = ({ target }: Event) =>
      target instanceof Node && !anchor.current?.contains(target) && setOpen(false);
    const onKey = (event: KeyboardEvent) => {
      const items = [...(anchor.current?.querySelectorAll('button') ?? [])];
      const at = items.findIndex((item) => item === document.activeElement);
      if (event.key === 'Escape') close();
      else if (event.key === 'ArrowDown' || event.key === 'ArrowUp')
        items.at((at + (event.key === 'ArrowUp' ? -1 : 1)) % items.length)?.focus();
      else return;
      event.preventDefault();
    };
    document.addEventListener('pointerdown', closeIfOutside, options);
    document.addEventListener('keyup', closeIfOutside, options);
    anchor.current?.addEventListener('keydown', onKey, options);
    return () => lifetime.abort();
  }, [open, close]);

  return (
    <div ref={anchor} className="lc-menu-anchor">
      <Button
        ref={toggle}
        className="lc-quiet lc-menu-toggle"
        aria-label="File"
        title="Open, save, share and export"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Ellipsis aria-hidden size={17} />
        <span className="lc-roomy">File</span>
      </Button>
      {open && (
        <div className="lc-menu" role="presentation" onClick={close}>
          <CommandButton command="open" icon={FolderOpen} />
          <CommandButton command="pasteBox" icon={ClipboardPaste} />
          {editor.services.shelf && <CommandButton command="boards" icon={LayoutGrid} />}
          <hr />
          <CommandButton command="save" icon={Download} />
          {editor.opening.address && <CommandButton command="share" icon={Share2} />}
          <hr />
          <CommandButton command="png" icon={Image} />
          <CommandButton command="gif" icon={Film} />
          <CommandButton command="csv" icon={ChartLine} />
        </div>
      )}
      <input
        type="file"
        hidden
        ref={(input) => editor.provide({ chooseFile: () => input?.click() })}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) editor.attempt(editor.whenOpen(() => openFile(editor, file)));
          // So that choosing the same file again counts as a change.
          target.value = '';
        }}
      />
    </div>
  );
}
