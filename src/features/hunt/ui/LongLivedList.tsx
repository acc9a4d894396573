import type { LongLived } from '../../../analysis/hunt/results.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { useEditor } from '../../../ui/context.ts';
import { openSoup, type Soup } from '../model/open-soup.ts';

/** Lists soups with their lifespans. Pressing one opens it. */
export function LongLivedList({ soups, rule }: { soups: readonly (LongLived & Omit<Soup, 'rule'>)[]; rule: Rule }) {
  const editor = useEditor();
  return (
    <ul className="lc-list">
      {soups.map(({ seed, symmetry, lifespan }) => (
        <li key={`${symmetry} ${seed}`}>
          <button type="button" onClick={() => editor.perform(() => openSoup(editor, { rule, symmetry, seed }))}>
            <strong>{countOf(lifespan, 'generation')}</strong>{' '}
            <code>
              {seed} ({symmetry})
            </code>
          </button>
        </li>
      ))}
    </ul>
  );
}
