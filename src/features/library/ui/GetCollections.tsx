import { CloudDownload, FileArchive, FolderOpen } from 'lucide-react';
import { useRef, type ChangeEvent } from 'react';
import { useStore } from 'zustand';
import type { OfferedCollection } from '../../../editor/state/initial-options.ts';
import { useEditor } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/controls.tsx';
import type { Library } from '../model/library.ts';

const NEW_TAB = { target: '_blank', rel: 'noreferrer' };

export function FetchButton({
  library,
  offered,
  label,
}: {
  library: Library;
  offered: OfferedCollection;
  label: string;
}) {
  const { perform } = useEditor();
  return (
    <Button onClick={() => perform(() => library.adding.fetchOffered(offered))}>
      <CloudDownload aria-hidden size={15} /> {label}
    </Button>
  );
}

/** A collection that the host offers, before it has been fetched. */
export const OfferedNote = ({ library, offered }: { library: Library; offered: OfferedCollection }) => (
  <div className="lc-get-collections">
    <h3>{offered.name}</h3>
    {offered.about && <p>{offered.about}</p>}
    <p className="lc-note">This site offers the collection. It is fetched when you ask for it.</p>
    <div className="lc-row">
      <FetchButton library={library} offered={offered} label={`Get ${offered.name}`} />
    </div>
  </div>
);

/** Says where collections can be had, and has the buttons that add one. */
export function GetCollections({ library }: { library: Library }) {
  const { perform } = useEditor();
  const collections = useStore(library.collections.state, ({ all }) => all);
  const fileInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);
  const notFetched = library.offered.filter(({ url }) => !collections.some((collection) => collection.url === url));

  function addChosen({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = Array.from(target.files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }));
    if (files.length > 0) perform(() => library.adding.add(files));
    // With the value cleared, choosing the same file again counts as a change.
    target.value = '';
  }

  return (
    <div className="lc-get-collections">
      <h3>Add a collection</h3>
      <p>
        Choose or drop a zip, a folder, a list of ships or the Life Lexicon's text. Its patterns join the Library and
        its search{library.collections.store ? ', and stay in this browser.' : ' until you leave.'}
      </p>
      <div className="lc-row">
        <Button onClick={() => fileInput.current?.click()}>
          <FileArchive aria-hidden size={15} /> Choose a file
        </Button>
        <Button onClick={() => folderInput.current?.click()}>
          <FolderOpen aria-hidden size={15} /> Choose a folder
        </Button>
        {notFetched.map((offered) => (
          <FetchButton key={offered.url} library={library} offered={offered} label={`Get ${offered.name}`} />
        ))}
      </div>
      <h3>Where to get one</h3>
      <p>
        <a href="https://conwaylife.com/patterns/all.zip" {...NEW_TAB}>
          LifeWiki's archive
        </a>{' '}
        is one zip of thousands of named patterns. Download it, and choose it here.
      </p>
      <p>
        <a href="https://golly.sourceforge.io/" {...NEW_TAB}>
          Golly
        </a>{' '}
        comes with a Patterns folder of large machines. Choose that, and then its Rules folder.
      </p>
      <input ref={fileInput} type="file" hidden multiple aria-label="Files of a collection" onChange={addChosen} />
      <input
        ref={folderInput}
        type="file"
        hidden
        aria-label="Folder of a collection"
        onChange={addChosen}
        {...{ webkitdirectory: '' }}
      />
    </div>
  );
}
