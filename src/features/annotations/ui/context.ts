import { createContext, useContext } from 'react';
import type { Editor } from '../../../editor/editor.ts';
import type { MarkDependencies } from '../model/edit-marks.ts';

type Annotator = Editor & MarkDependencies;

export const AnnotatorContext = createContext<Annotator | null>(null);

/** The editor together with the state of the Annotate tool. */
export function useAnnotator(): Annotator {
  const annotator = useContext(AnnotatorContext);
  if (!annotator) throw new Error('This component belongs inside an AnnotatorContext.');
  return annotator;
}
