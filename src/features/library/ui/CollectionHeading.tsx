import { Pencil } from 'lucide-react';
import { useMemo, useState } from 'react';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { useEditor } from '../../../ui/context.ts';
import { IconButton } from '../../../ui/controls/controls.tsx';
import { DeleteAction } from '../../../ui/controls/DeleteAction.tsx';
import { RenameForm } from '../../../ui/controls/RenameForm.tsx';
import { FIRST_TAB } from '../model/browsing.ts';
import type { PatternCollection } from '../model/collections/collections.ts';
import { statusOf, warningsAbout } from '../model/collections/descriptions.ts';
import { foldersOf } from '../model/items.ts';
import type { Library } from '../model/library.ts';
import { FetchButton } from './GetCollections.tsx';

interface CollectionHeadingProps {
  library: Library;
  collection: PatternCollection;
  folder: string;
}

function FolderPicker({ library, collection, folder }: CollectionHeadingProps) {
  const items = library.contents.itemsOf(collection);
  const folders = useMemo(() => foldersOf(items), [items]);
  if (folders.length === 0) return null;
  const choose = (chosen: string) =>
    library.browsing.showTab({ kind: 'collection', id: collection.id, folder: chosen });
  return (
    <span className="lc-select">
      <select aria-label="Folder" value={folder} onChange={({ target }) => choose(target.value)}>
        <option value="">All folders</option>
        {folders.map(([path, count]) => (
          <option key={path} value={path}>
            {path.slice(0, -1).replaceAll('/', ' › ')} ({formatCount(count)})
          </option>
        ))}
      </select>
    </span>
  );
}

function Problems({ problemCount, problems }: PatternCollection) {
  if (problemCount === 0) return null;
  return (
    <details className="lc-note">
      <summary>Left out: {countOf(problemCount, 'pattern')} that could not be read</summary>
      <ul>
        {problems.map((problem, i) => (
          <li key={`${i} ${problem}`}>{problem}</li>
        ))}
        {problemCount > problems.length && <li>And {formatCount(problemCount - problems.length)} more.</li>}
      </ul>
    </details>
  );
}

/** A collection's size, folders and troubles, and the buttons that rename and remove it. */
export function CollectionHeading(props: CollectionHeadingProps) {
  const { library, collection } = props;
  const { id, name } = collection;
  const { perform, messages } = useEditor();
  const [isRenaming, setIsRenaming] = useState(false);
  const offered = library.offered.find(({ url }) => url === collection.url);

  async function remove(): Promise<void> {
    await library.collections.remove(id);
    library.browsing.showTab(FIRST_TAB);
    messages.toast(`Removed from the Library: ${name}`);
  }

  const renameButton = <IconButton icon={Pencil} label={`Rename ${name}`} onClick={() => setIsRenaming(!isRenaming)} />;
  return (
    <div className="lc-collection-heading">
      <div className="lc-row">
        <p className="lc-note">{statusOf(collection)}</p>
        <FolderPicker {...props} />
        {offered && <FetchButton library={library} offered={offered} label="Get it again" />}
        {!collection.isAdding && <DeleteAction name={name} onDelete={() => perform(remove)} others={renameButton} />}
      </div>
      {isRenaming && (
        <RenameForm
          name={name}
          rename={(wanted) => library.collections.rename(id, wanted)}
          close={() => setIsRenaming(false)}
        />
      )}
      {warningsAbout(collection).map((warning) => (
        <p key={warning} className="lc-error" role="status">
          {warning}
        </p>
      ))}
      <Problems {...collection} />
    </div>
  );
}
