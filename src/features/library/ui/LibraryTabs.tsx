import { CloudDownload, Folder, FolderPlus, TriangleAlert, Type, type LucideIcon } from 'lucide-react';
import { useStore } from 'zustand';
import { useEditor } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/controls.tsx';
import type { LibraryTab } from '../model/browsing.ts';
import { isIncomplete } from '../model/collections/collections.ts';
import { CATEGORIES } from '../model/entries.ts';
import { OWN_STAMPS } from '../model/items.ts';
import type { Library } from '../model/library.ts';

interface TabButton {
  readonly tab: LibraryTab;
  readonly label: string;
  readonly icon?: LucideIcon;
}

/** Tells one tab from another. A collection's tab is the same whichever of its folders is chosen. */
const keyOf = (tab: LibraryTab) => JSON.stringify({ ...tab, folder: undefined });

const categoryButton = (name: string): TabButton => ({ tab: { kind: 'category', name }, label: name });
const keepInView = (element: HTMLElement | null) => element?.scrollIntoView?.({ block: 'nearest', inline: 'nearest' });

/** The row of categories and collections. `current` is null during a search. */
export function LibraryTabs({ library, current }: { library: Library; current: LibraryTab | null }) {
  const { features, perform } = useEditor();
  const collections = useStore(library.collections.state, ({ all }) => all);
  const hasStamps = useStore(library.contents.items, (items) => items.at(0)?.from === 'stamps');
  const notFetched = library.offered.filter(({ url }) => !collections.some((collection) => collection.url === url));
  const buttons: TabButton[] = [
    categoryButton(CATEGORIES[0]),
    ...(hasStamps ? [categoryButton(OWN_STAMPS)] : []),
    ...collections.map((collection): TabButton => ({
      tab: { kind: 'collection', id: collection.id, folder: '' },
      label: collection.name,
      icon: isIncomplete(collection) ? TriangleAlert : Folder,
    })),
    ...notFetched.map(({ name, url }): TabButton => ({
      tab: { kind: 'offered', url },
      label: name,
      icon: CloudDownload,
    })),
    ...CATEGORIES.slice(1).map(categoryButton),
    { tab: { kind: 'add' }, label: 'Add a collection', icon: FolderPlus },
  ];
  return (
    <div className="lc-chips" role="group" aria-label="Category">
      {buttons.map(({ tab, label, icon: Icon }) => {
        const isCurrent = current !== null && keyOf(tab) === keyOf(current);
        return (
          <Button
            key={keyOf(tab)}
            ref={isCurrent ? keepInView : undefined}
            aria-pressed={isCurrent}
            onClick={() => library.browsing.showTab(tab)}
          >
            {Icon && <Icon aria-hidden size={15} />}
            <span>{label}</span>
          </Button>
        );
      })}
      {features.isProvided('openCreatePanel') && (
        <Button
          className="lc-quiet"
          onClick={() => perform(async () => (await features.loadProvided('openCreatePanel'))?.())}
        >
          <Type aria-hidden size={15} /> Make your own
        </Button>
      )}
    </div>
  );
}
