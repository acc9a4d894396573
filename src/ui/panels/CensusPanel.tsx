import { X } from 'lucide-react';
import { useEffect, useMemo, useRef } from 'react';
import { rowsOf } from '../../editor/tools/census-rows.ts';
import { useEditor, useUi } from '../context.ts';
import { IconButton } from '../controls/controls.tsx';

export function CensusPanel() {
  const editor = useEditor();
  const census = useUi((state) => state.census);
  const objects = census?.objects;
  const rows = useMemo(() => rowsOf(objects ?? []), [objects]);
  const heading = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (objects) heading.current?.scrollIntoView?.({ block: 'nearest' });
  }, [objects]);
  if (!census) return null;
  return (
    <section className="lc-section lc-census" aria-label="Objects">
      <div ref={heading} className="lc-row">
        <h2>{census.ofSelection ? 'In the selection' : 'On the board'}</h2>
        <IconButton icon={X} label="Close the list" onClick={() => editor.ui.patch({ census: null })} />
      </div>
      {rows.length === 0 && <p className="lc-note">Nothing is alive here.</p>}
      <ul>
        {rows.map((row) => (
          <li key={row.apgcode}>
            <button
              type="button"
              aria-pressed={row.apgcode === census.chosen}
              onClick={() => editor.identify.choose(row)}
            >
              <span>
                <strong>{row.title}</strong> ({row.motion})
              </span>
              {row.objects[0].kind !== 'unsettled' && (
                <small title={row.apgcode}>
                  {row.objects[0].kind}
                  {row.objects[0].kind === 'spaceship' && `, period ${row.objects[0].period}`}
                  {row.objects[0].kind !== 'gun' && <code> {row.apgcode}</code>}
                </small>
              )}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
