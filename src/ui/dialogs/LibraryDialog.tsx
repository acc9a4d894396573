import { useEffect, useMemo, useRef, useState, type KeyboardEvent } from 'react';
import { showStamp } from '../../canvas/cells/thumbnails.ts';
import { stampOf } from '../../editor/library/catalogue.ts';
import { CATEGORIES, factsOf, LIBRARY } from '../../editor/library/entries.ts';
import { matches } from '../../editor/library/search.ts';
import { LIFE, type Rule } from '../../life/rules/rule.ts';
import { useEditor, useUi } from '../context.ts';
import { Button, TextField } from '../controls/controls.tsx';
import { DeleteAction } from './DeleteAction.tsx';
import { Modal } from './Modal.tsx';

const OWN = 'My stamps';

interface CardProps {
  name: string;
  strips: string;
  rule: Rule;
  about?: string;
  facts?: string;
  onRemove?: () => void;
}

function Card({ name, strips, rule, about, facts, onRemove }: CardProps) {
  const editor = useEditor();
  const stamp = useMemo(() => stampOf({ name, strips }), [name, strips]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [lively, setLively] = useState(false);
  useEffect(() => {
    const animated = lively && !window.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
    return canvas.current ? showStamp(canvas.current, stamp, rule, animated) : undefined;
  }, [stamp, rule, lively]);
  const [wake, rest] = [() => setLively(true), () => setLively(false)];
  return (
    <li className="lc-card">
      <button
        type="button"
        onClick={() => editor.stamping.arm(stamp)}
        onPointerEnter={wake}
        onPointerLeave={rest}
        onFocus={wake}
        onBlur={rest}
      >
        <canvas ref={canvas} aria-hidden />
        <strong>{name}</strong> <span>{about}</span>{' '}
        <small>{facts ?? `${stamp.size.width} × ${stamp.size.height} cells`}</small>
      </button>
      {onRemove && <DeleteAction name={name} onDelete={onRemove} />}
    </li>
  );
}

export function LibraryDialog() {
  const editor = useEditor();
  const rule = useUi((state) => state.info.rule);
  const [search, setSearch] = useState('');
  const [chosen, setCategory] = useState('All');
  const [own, setOwn] = useState(editor.ownStamps.list);
  const remove = (name: string) => {
    editor.ownStamps.remove(name);
    setOwn(editor.ownStamps.list());
  };
  const cards: (CardProps & { category: string; period?: number })[] = [
    ...own.map((stamp) => ({ ...stamp, rule, category: OWN, onRemove: () => remove(stamp.name) })),
    ...LIBRARY.map((entry) => ({
      ...entry,
      period: entry.category === 'Still lifes' ? 1 : entry.period,
      rule: LIFE,
      facts: factsOf(entry),
    })),
  ];
  const categories = [...(own.length > 0 ? [OWN] : []), ...CATEGORIES];
  const category = categories.includes(chosen) ? chosen : 'All';
  const found = cards.filter(
    (card) =>
      (category === 'All' || card.category === category) &&
      matches([card.name, card.category, card.about, card.facts].join(' '), card.period, search),
  );
  const armFirstOnEnter = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !search.trim() || found.length === 0) return;
    event.preventDefault();
    editor.stamping.arm(stampOf(found.find(({ name, period }) => matches(name, period, search)) ?? found[0]));
  };
  return (
    <Modal title="Library" wide>
      <TextField
        label="Search"
        type="search"
        placeholder="glider, period 3, Gosper…"
        value={search}
        data-initial="unless-touch"
        onChange={(event) => setSearch(event.target.value)}
        onKeyDown={armFirstOnEnter}
      />
      <div className="lc-chips" role="group" aria-label="Category">
        {['All', ...categories].map((name) => (
          <Button key={name} aria-pressed={name === category} onClick={() => setCategory(name)}>
            {name}
          </Button>
        ))}
      </div>
      {rule.text !== LIFE.text && (
        <p className="lc-note">
          These patterns are for Conway's Life. The board runs {rule.text}, so they may behave differently.
        </p>
      )}
      <div className="lc-results">
        {found.length === 0 && (
          <p className="lc-note" role="status">
            Nothing matches that search.
          </p>
        )}
        {categories
          .filter((name) => found.some((card) => card.category === name))
          .map((name) => (
            <section key={name}>
              <h3>{name}</h3>
              <ul className="lc-cards">
                {found
                  .filter((card) => card.category === name)
                  .map((card) => (
                    <Card key={card.name} {...card} />
                  ))}
              </ul>
            </section>
          ))}
      </div>
    </Modal>
  );
}
