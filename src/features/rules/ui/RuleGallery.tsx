import { Check, Play } from 'lucide-react';
import { memo, useEffect, useRef } from 'react';
import { useEditor, useUi } from '../../../ui/context.ts';
import { applyRuleText } from '../model/change-rule.ts';
import { GALLERY, type GalleryCard } from '../model/gallery.ts';
import { watchCard } from '../model/watch-rule.ts';
import { useEditorWithRuleFiles } from './context.ts';
import { RulePreview } from './RulePreview.tsx';

/**
 * A card has two buttons. Its picture plays the rule's demo, and its text applies the rule to the cells on the board.
 */
function RuleCard({ card }: { card: GalleryCard }) {
  const editor = useEditorWithRuleFiles();
  const { name, text, about } = card;
  const isCurrent = useUi((state) => state.info.rule.text === text);
  return (
    <li className="lc-rule-card">
      <button type="button" aria-label={`Watch ${name}`} onClick={() => editor.perform(() => watchCard(editor, card))}>
        <RulePreview card={card} />
        <span>
          <Play aria-hidden size={11} fill="currentColor" /> Watch
        </span>
      </button>
      <button type="button" aria-pressed={isCurrent} onClick={() => editor.perform(() => applyRuleText(editor, text))}>
        <strong>{name}</strong> <small>{about}</small>{' '}
        <span>
          {isCurrent && <Check aria-hidden size={13} />} {isCurrent ? 'In use' : 'Use on this board'}
        </span>
      </button>
    </li>
  );
}

export const RuleGallery = /* @__PURE__ */ memo(function RuleGallery() {
  const { ui } = useEditor();
  const ref = useRef<HTMLDivElement>(null);
  // On a small screen, watching a rule closes the panel. When the panel opens again, it scrolls to that rule's card.
  useEffect(() => {
    const card = ui.getState().previewing && ref.current?.querySelector('[aria-pressed=true]');
    const body = ref.current?.parentElement;
    if (card && body && ui.getState().docked)
      body.scrollTop += card.getBoundingClientRect().top - body.getBoundingClientRect().top - body.clientHeight / 4;
  }, [ui]);
  return (
    <div ref={ref} className="lc-list lc-rules">
      {GALLERY.map(({ title, term, cards }) => (
        <div key={title}>
          <h3 className="lc-note">
            <b>{title}</b> {term}
          </h3>
          <ul>
            {cards.map((card) => (
              <RuleCard key={card.text} card={card} />
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
});
