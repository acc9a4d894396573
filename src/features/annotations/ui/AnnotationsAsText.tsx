import { useMemo } from 'react';
import { noteOf } from '../../../formats/script/notes.ts';
import { useUi } from '../../../ui/context.ts';
import { describeMark, describeRun } from '../model/descriptions.ts';
import { effectiveAnnotations } from '../model/effective-annotations.ts';

/** The annotations as text, for those who do not see the canvas. */
export function AnnotationsAsText({ id }: { id: string }) {
  const info = useUi((state) => state.info);
  const hostOverrides = useUi((state) => state.hostOverrides);
  const lines = useMemo(() => {
    const annotations = effectiveAnnotations({ info, hostOverrides });
    return [info.name, noteOf(info.comments), describeRun(annotations), ...(annotations.marks ?? []).map(describeMark)];
  }, [info, hostOverrides]);
  return (
    <ul id={id} className="lc-hidden" aria-label="Annotations">
      {lines.map((line, index) => line && <li key={index}>{line}</li>)}
    </ul>
  );
}
