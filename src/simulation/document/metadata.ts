import type { Annotations } from '../../life/annotations.ts';
import type { Origin } from '../protocol.ts';

/**
 * What belongs to a document as a whole. Undo states share one object, so a field that is changed in place, such as the
 * name, survives an undo. Annotating replaces the object, and so can be undone.
 */
export interface DocumentMetadata {
  readonly id: number;
  readonly comments: readonly string[];
  readonly annotations?: Annotations;
  origin: Origin;
  name: string;
  ownSize: boolean;
}

export function blankMetadata(id: number, origin: Origin): DocumentMetadata {
  return { id, origin, name: '', comments: [], ownSize: false };
}

/** Tells whether losing the document would lose something that a person drew or opened. */
export const holdsWork = ({ origin }: DocumentMetadata): boolean => origin === 'drawn' || origin === 'opened';
