import { BookOpen, ChevronLeft, ChevronRight } from 'lucide-react';
import { useStore } from 'zustand';
import { formatCount } from '../../../editor/text/numbers.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { Button, IconButton } from '../../../ui/controls/controls.tsx';
import type { ItemActions } from '../model/item-actions.ts';

/** Previous, Next and the way back to the list, over the canvas while a pattern of the Library is watched. */
export function WatchBar({ actions }: { actions: ItemActions }) {
  const { commands, perform } = useEditor();
  const watching = useStore(actions.watching);
  const isInTheWay = useUi(({ stamp, selection, presenting }) => stamp !== null || selection !== null || presenting);
  if (!watching || isInTheWay) return null;
  const { shown, list, index } = watching;
  const place = `${formatCount(shown.indexOf(list[index]) + 1)} of ${formatCount(shown.length)}`;
  // At an end of the list, the button is not `disabled`, which would drop the focus that it has.
  return (
    <div className="lc-watch-bar lc-floating" role="group" aria-label="Watching">
      <IconButton
        icon={ChevronLeft}
        label="Previous pattern"
        aria-disabled={index === 0}
        onClick={() => perform(() => actions.step(-1))}
      />
      <Button
        className="lc-quiet"
        aria-label={`${place}: back to the list`}
        title="Back to the list (L)"
        onClick={() => commands.run('library')}
      >
        <BookOpen aria-hidden size={15} /> {place}
      </Button>
      <IconButton
        icon={ChevronRight}
        label="Next pattern"
        aria-disabled={index === list.length - 1}
        onClick={() => perform(() => actions.step(1))}
      />
    </div>
  );
}
