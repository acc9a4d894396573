// Works out the dots that the panel's choices give.
import { useMemo } from 'react';
import type { Size } from '../../../life/geometry/geometry.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { dotsFrom, type Dots } from '../model/dots.ts';
import type { Draft } from '../model/draft.ts';
import { automaticPhotoSide, wordDots } from '../model/sizing.ts';
import { startsRightToLeft } from '../model/text-runs.ts';
import { foregroundOf, trace } from '../model/tracing.ts';
import { drawWithSystemFont } from './system-font.ts';

export const SAMPLE_WORD = 'Hi';

export interface DraftResult {
  /** The name of a stamp of it. */
  readonly name: string;
  /** Null if there are none, and undefined while there is no photo, or the drawing has not been read. */
  readonly dots?: Dots | null;
  /** The height of a word's capitals or the longer side of a photo, whether chosen or automatic. */
  readonly sizeDots?: number;
  readonly rightToLeft?: boolean;
}

/** The cells that a stamp should fit in: the board or the view, less a margin. */
function useAvailableSize(): Size {
  const editor = useEditor();
  const board = useUi((state) => state.info.board);
  return useMemo(() => {
    const showsWholeBoard = board.kind === 'bounded' && !editor.ui.getState().zoomedIn;
    const { width, height } = showsWholeBoard ? board : editor.viewport.visible;
    return { width: width - 2, height: height - 2 };
  }, [editor, board]);
}

export function useResult(draft: Draft): DraftResult {
  const { source, delivery, word, capitalDots, photo, photoSideDots, threshold, invert, shading, drawing } = draft;
  const available = useAvailableSize();

  const ofWord = useMemo(() => {
    if (source !== 'word') return null;
    const text = word.trim() || SAMPLE_WORD;
    const set = wordDots(text, { capitalDots, delivery, available, drawWithSystemFont });
    const name = `“${text.replace(/\s+/g, ' ')}”`;
    return { name, dots: set.dots, sizeDots: set.capitalDots, rightToLeft: startsRightToLeft(text) };
  }, [source, word, capitalDots, delivery, available]);

  const sizeDots = photo ? (photoSideDots ?? automaticPhotoSide(photo, delivery, available)) : 0;
  const foreground = useMemo(
    () => source === 'photo' && photo && foregroundOf(photo.sample(sizeDots)),
    [source, photo, sizeDots],
  );
  const photoDots = useMemo(
    () => (foreground ? dotsFrom(trace(foreground, { threshold: threshold / 100, invert, shading })) : undefined),
    [foreground, threshold, invert, shading],
  );

  if (ofWord) return ofWord;
  if (source === 'photo') return { name: photo?.name ?? '', dots: photoDots, sizeDots };
  return { name: 'My drawing', dots: drawing };
}
