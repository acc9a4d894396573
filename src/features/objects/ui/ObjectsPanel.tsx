import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { UNSETTLED, type FoundObject } from '../../../analysis/census/describe.ts';
import { moves } from '../../../analysis/census/motion.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { CommandButton } from '../../../ui/controls/CommandButton.tsx';
import { Button } from '../../../ui/controls/controls.tsx';
import { rowsOf, summaryOf } from '../model/census-rows.ts';
import type { Identify } from '../model/identify.ts';
import { Measures } from './Measures.tsx';

const MOST_ROWS_SPOKEN = 12;

/** The measures of the chosen row. A small screen has no space for them, so it gets a button that opens a dialog. */
function MeasuresOrButton({ object }: { object: FoundObject }) {
  const { ui } = useEditor();
  const docked = useUi((state) => state.docked);
  if (!docked) return <Measures object={object} />;
  return <Button onClick={() => ui.patch({ dialog: { kind: 'measures', object } })}>Measures</Button>;
}

function CardButton({ object }: { object: FoundObject }) {
  const { features, perform } = useEditor();
  const show = () => perform(async () => (await features.loadProvided('patternCards'))?.showCardsOf(object));
  return features.isProvided('patternCards') && <Button onClick={show}>What is this?</Button>;
}

export function ObjectsPanel({ identify }: { identify: Identify }) {
  const editor = useEditor();
  const census = useStore(identify.census);
  const objects = census?.objects;
  const hexagonal = useUi(({ info }) => info.rule.hexagonal);
  const rows = useMemo(() => rowsOf(objects ?? [], hexagonal), [objects, hexagonal]);
  useEffect(() => {
    if (objects) editor.messages.announce(summaryOf(rows.slice(0, MOST_ROWS_SPOKEN)));
  }, [editor, objects, rows]);
  // The panel stays open when the board changes, since closing would move the board while a person paints.
  if (!census)
    return (
      <div className="lc-section">
        <p className="lc-note">The board has changed.</p>
        <CommandButton command="identify" label="Look again" aria-expanded={undefined} />
      </div>
    );
  const where = census.ofSelection ? 'in the selection' : 'on the board';
  return (
    <>
      <p className="lc-note lc-list-intro">
        {rows.length === 0 ? `Nothing is alive ${where}.` : `Found ${where}. Choose a row to see it, and its measures.`}
      </p>
      <ul className="lc-list">
        {rows.map((row) => (
          <li key={row.apgcode}>
            <button type="button" aria-pressed={row.apgcode === census.chosen} onClick={() => identify.choose(row)}>
              <span>
                <strong>{row.title}</strong> ({row.motion})
              </span>
              {row.objects[0].kind !== 'unsettled' && (
                <small>
                  {row.objects[0].kind}
                  {moves(row.objects[0]) && `, period ${row.objects[0].period}`}
                  {!row.apgcode.startsWith('zz_') && <code> {row.apgcode}</code>}
                </small>
              )}
            </button>
            {row.apgcode === census.chosen && row.objects[0].kind !== 'unsettled' && (
              <MeasuresOrButton object={row.objects[0]} />
            )}
            {row.apgcode === census.chosen && row.apgcode !== UNSETTLED.apgcode && (
              <CardButton object={row.objects[0]} />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
