import { Play, Stamp } from 'lucide-react';
import { useMemo } from 'react';
import type { Rule } from '../../../life/rules/rule.ts';
import { useEditor } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/controls.tsx';
import { DeleteAction } from '../../../ui/controls/DeleteAction.tsx';
import { cardAnimationOf, type PatternInfo } from '../model/animations.ts';
import { unpackStamp, type PackedStamp } from '../model/stamp-codes.ts';
import { watch } from '../model/watch.ts';
import { Preview } from './Preview.tsx';

/** A built-in pattern or a user's own stamp, as its card needs it. */
export interface LibraryItem extends PatternInfo, PackedStamp {
  readonly name: string;
  readonly rule: Rule;
  /** The pattern's period, speed and finder, in words. */
  readonly details?: string;
}

export function LibraryCard({ item, onRemove }: { item: LibraryItem; onRemove?: () => void }) {
  const editor = useEditor();
  const { name, rule, about, details, category } = item;
  const stamp = useMemo(() => unpackStamp(item), [item]);
  const animation = useMemo(() => cardAnimationOf(stamp, item), [stamp, item]);
  const play = () => editor.perform(() => watch(editor, stamp, rule, item));
  const arm = () => editor.stamping.arm(stamp);
  const isShowpiece = category === 'Showpieces';
  return (
    <li className="lc-card lc-library-card">
      {/* Pressing the picture does what the likelier button does: Watch for a showpiece, and otherwise Stamp. */}
      <div role="presentation" onClick={isShowpiece ? play : arm}>
        <Preview stamp={stamp} rule={rule} animation={animation} />
        <strong>{name}</strong> <span>{about}</span>{' '}
        <small>{details ?? `${stamp.size.width} × ${stamp.size.height} cells`}</small>
      </div>
      <div className="lc-row lc-spread">
        <Button aria-label={`Watch ${name}`} onClick={play}>
          <Play aria-hidden size={15} /> Watch
        </Button>
        <Button aria-label={`Stamp ${name}`} onClick={arm}>
          <Stamp aria-hidden size={15} /> Stamp
        </Button>
      </div>
      {onRemove && <DeleteAction name={name} onDelete={onRemove} />}
    </li>
  );
}
