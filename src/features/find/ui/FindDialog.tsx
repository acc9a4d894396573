import { useId, useMemo, useState, type KeyboardEvent } from 'react';
import type { FindResult } from '../../../editor/host/contributions.ts';
import { modulo } from '../../../life/bits.ts';
import { useEditor } from '../../../ui/context.ts';
import { hasTouchScreen, modifierName } from '../../../ui/device.ts';
import { Modal } from '../../../ui/dialogs/Modal.tsx';
import { keyName } from '../../../ui/keys.ts';

const keepInView = (element: HTMLElement | null) => element?.scrollIntoView?.({ block: 'nearest' });

interface FindDialogProps {
  find: (search: string, forSelection?: boolean) => FindResult[];
  /** Whether the list begins with what can be done to the selection. */
  forSelection?: boolean;
}

export function FindDialog({ find, forSelection }: FindDialogProps) {
  const editor = useEditor();
  const id = useId();
  const [search, setSearch] = useState('');
  const [active, setActive] = useState(0);
  const results = useMemo(() => find(search, forSelection), [find, search, forSelection]);

  function choose(result?: FindResult): void {
    if (!result || result.whyUnavailable) return;
    editor.ui.patch({ dialog: null });
    // The result runs once the dialog has closed, since nothing behind an open dialog can take the focus.
    setTimeout(() => editor.perform(result.run));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!['ArrowDown', 'ArrowUp', 'Enter'].includes(event.key) || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (event.key === 'Enter') choose(results.at(active));
    else if (results.length > 0) setActive(modulo(active + (event.key === 'ArrowDown' ? 1 : -1), results.length));
  }

  const field = (
    <input
      className="lc-input"
      role="combobox"
      aria-label="Find a command, pattern or rule"
      aria-expanded
      aria-controls={id}
      aria-activedescendant={results.length > 0 ? `${id}-${active}` : undefined}
      placeholder="A command, pattern or rule…"
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      value={search}
      data-initial={forSelection ? 'unless-touch' : ''}
      onChange={(event) => {
        setSearch(event.target.value);
        setActive(0);
      }}
      onKeyDown={onKeyDown}
    />
  );
  return (
    <Modal title="Find" size="list" extra={field}>
      {results.every(({ isLastResort }) => isLastResort) && (
        <p className="lc-note" role="status">
          {results.length > 1 ? 'Nothing matches that exactly.' : 'Nothing matches that search.'}
        </p>
      )}
      <div id={id} className="lc-found" role="listbox" aria-label="Results" tabIndex={0} onKeyDown={onKeyDown}>
        {results.map((result, i) => (
          // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the field has the keys and the focus
          <div
            key={`${i} ${result.kind} ${result.label}`}
            ref={i === active ? keepInView : undefined}
            id={`${id}-${i}`}
            role="option"
            aria-selected={i === active}
            aria-disabled={result.whyUnavailable !== undefined}
            onClick={() => choose(result)}
          >
            <span>{result.label}</span>
            {(result.whyUnavailable || result.kind !== 'Command') && (
              <small>{result.whyUnavailable ?? result.kind}</small>
            )}
            {result.key && !hasTouchScreen() && <kbd>{keyName(result.key, modifierName())}</kbd>}
          </div>
        ))}
      </div>
    </Modal>
  );
}
