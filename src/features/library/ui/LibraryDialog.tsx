import { Type } from 'lucide-react';
import { useMemo, useState, type KeyboardEvent } from 'react';
import { matches } from '../../../editor/text/search.ts';
import { LIFE } from '../../../life/rules/rule.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/controls.tsx';
import { hasTouchScreen } from '../../../ui/device.ts';
import { Modal } from '../../../ui/dialogs/Modal.tsx';
import { CATEGORIES, detailsOf, LIBRARY } from '../model/entries.ts';
import { ownStampsOf } from '../model/own-stamps.ts';
import { unpackStamp } from '../model/stamp-codes.ts';
import { LibraryCard, type LibraryItem } from './LibraryCard.tsx';

const OWN_STAMPS_TAB = 'My stamps';

const tabOf = ({ category }: LibraryItem) => category ?? OWN_STAMPS_TAB;
const periodOf = ({ category, period }: LibraryItem) => (category === 'Still lifes' ? 1 : period);

export function LibraryDialog() {
  const editor = useEditor();
  const { stamping } = editor;
  const ownStamps = ownStampsOf(editor);
  const rule = useUi((state) => state.info.rule);
  const [search, setSearch] = useState('');
  const [chosenTab, setChosenTab] = useState<string>(CATEGORIES[0]);
  const [userStamps, setUserStamps] = useState(ownStamps.list);
  const items = useMemo(
    (): LibraryItem[] => [
      ...userStamps.map((stamp) => ({ ...stamp, rule })),
      ...LIBRARY.map((entry) => ({ ...entry, rule: LIFE, details: detailsOf(entry) })),
    ],
    [userStamps, rule],
  );
  const tabs: string[] = [CATEGORIES[0], ...(userStamps.length > 0 ? [OWN_STAMPS_TAB] : []), ...CATEGORIES.slice(1)];
  const runsLife = [LIFE.text, 'LifeHistory', 'LifeSuper'].includes(rule.text);
  const isSearching = search.trim() !== '';
  const tab = tabs.includes(chosenTab) ? chosenTab : tabs[0];

  const matchesName = (item: LibraryItem) => matches(item.name, periodOf(item), search);
  const matchesAnyText = (item: LibraryItem) =>
    matches([item.name, tabOf(item), item.about, item.details].join(' '), periodOf(item), search);
  // Matches by name come first, with the shortest name foremost. Then come matches by category, and then the rest.
  const rank = (item: LibraryItem) => {
    if (matchesName(item)) return item.name.length;
    return matches(tabOf(item), undefined, search) ? 100 : 200;
  };
  const found = isSearching
    ? items.filter(matchesAnyText).sort((a, b) => rank(a) - rank(b))
    : items.filter((item) => tabOf(item) === tab);

  const armFirstOnEnter = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !isSearching || found.length === 0) return;
    event.preventDefault();
    // On a touch screen, people press Enter to put the keyboard away, so it arms nothing there.
    if (hasTouchScreen() && event.target instanceof HTMLElement) event.target.blur();
    else stamping.arm(unpackStamp(found[0]));
  };
  const openTab = (name: string) => {
    setChosenTab(name);
    setSearch('');
  };
  const remove = (name: string) => {
    ownStamps.remove(name);
    setUserStamps(ownStamps.list());
  };
  const searchField = (
    <input
      className="lc-input"
      type="search"
      aria-label="Search"
      placeholder="Search: gliders, period 3…"
      autoComplete="off"
      autoCapitalize="off"
      value={search}
      data-initial="unless-touch"
      onChange={(event) => setSearch(event.target.value)}
      onKeyDown={armFirstOnEnter}
    />
  );
  return (
    <Modal title="Library" size="gallery" extra={searchField}>
      <div className="lc-chips" role="group" aria-label="Category">
        {tabs.map((name) => (
          <Button key={name} aria-pressed={name === tab && !isSearching} onClick={() => openTab(name)}>
            {name}
          </Button>
        ))}
        <Button
          className="lc-quiet"
          onClick={() => editor.perform(async () => (await editor.features.loadProvided('openCreatePanel'))?.())}
        >
          <Type aria-hidden size={15} /> Make your own
        </Button>
      </div>
      <div key={isSearching ? search : tab} className="lc-gallery">
        {!runsLife && found.some(({ category }) => category) && (
          <p className="lc-note">
            These patterns are for Conway's Life. The board runs {rule.text}, so stamped there they may behave
            differently.
          </p>
        )}
        {found.length === 0 && (
          <p className="lc-note" role="status">
            Nothing matches that search.
          </p>
        )}
        <ul className="lc-cards" data-large={(!isSearching && tab === tabs[0]) || undefined}>
          {found.map((item) => (
            <LibraryCard
              key={`${tabOf(item)} ${item.name}`}
              item={item}
              onRemove={item.category ? undefined : () => remove(item.name)}
            />
          ))}
        </ul>
      </div>
    </Modal>
  );
}
